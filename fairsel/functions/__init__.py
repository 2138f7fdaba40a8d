"""Plain functions as a family: a run is one call, and its metrics are what the call returns."""

from fairsel.functions._experiment import no_data

__all__ = ["no_data"]
