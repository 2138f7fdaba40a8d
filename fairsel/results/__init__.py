"""The table of results: built from records, written, read back, and checked."""
