"""Statistics over seeds as DataFrames, and the HTML page."""

from fairsel.report._frames import compare, split_variance, summarize, verdicts
from fairsel.report._sources import read_results, write_report

__all__ = ["compare", "read_results", "split_variance", "summarize", "verdicts", "write_report"]
