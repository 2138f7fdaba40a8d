"""Statistics over seeds as DataFrames, the HTML page, and what a family's sections are made of."""

from fairsel.report._across_datasets import aggregate
from fairsel.report._claims import check
from fairsel.report._curves import curves
from fairsel.report._results import read_results, write_report
from fairsel.report._runs import Case, Runs
from fairsel.report._statistics import compare, rank, split_variance, summarize, verdicts
from fairsel.report.page._blocks import Plot, Section, Table
from fairsel.report.page._cells import Number
from fairsel.report.page._finding import Finding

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
