"""What an audit found. Nothing here draws, so the terminal can use it."""
