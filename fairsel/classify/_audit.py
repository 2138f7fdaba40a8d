"""The algorithm for decisions that already exist."""


class Audit:
    """Trains nothing: the dataset's own decisions are measured, on all its rows."""
