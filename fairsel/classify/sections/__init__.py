"""The sections of the classification family."""
