"""The sections of the prophet family."""
