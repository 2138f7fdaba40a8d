"""The sections of the secretary family."""
