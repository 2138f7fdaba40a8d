"""Mitigations that change the rows before a model is trained."""
