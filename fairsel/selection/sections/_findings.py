"""Findings on one figure of a case."""

from collections.abc import Callable

from fairsel.report._runs import Case
from fairsel.report.page._finding import Finding


def finding_of(
    case: Case, metric: str, wording: Callable[[Finding], str], group: str = "", verdict: str = ""
) -> Finding:
    """The figure's mean over the seeds, with its interval."""
    summary = case.summary(metric, group)
    return Finding(
        "mean",
        wording,
        subject=case.name,
        where=case.scene,
        metric=metric,
        group=group,
        runs=summary.runs,
        estimate=summary.mean,
        low=summary.low,
        high=summary.high,
        verdict=verdict,
    )
