"""The sections that set our results beside those of the paper and its replication."""
