"""What each run really reads, so that it is reused only while that is unchanged."""
