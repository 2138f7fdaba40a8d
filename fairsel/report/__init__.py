"""Statistics over seeds as DataFrames, the HTML page, and what a family's sections are made of."""

import lazy_loader

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = [
    "Case",
    "Finding",
    "Number",
    "Plot",
    "Runs",
    "Section",
    "Table",
    "aggregate",
    "check",
    "compare",
    "curves",
    "rank",
    "read_results",
    "split_variance",
    "summarize",
    "verdicts",
    "write_report",
]
