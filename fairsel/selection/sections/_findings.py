"""Findings on one figure of a case, and whether it surely leads its rivals in that."""

from collections.abc import Callable

from fairsel.report._runs import Case
from fairsel.report.page._finding import Finding
from fairsel.stats._ranking import rank
from fairsel.stats._scores import Scores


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


def level_with(leader: Case, rivals: list[Case], metric: str, sign: int) -> list[str]:
    """The names of the other `rivals` that none surely beats. `sign` is −1 if lower is better."""
    beaten = rank(Scores.of([(case.sample, (metric, "")) for case in rivals]), sign).is_beaten()
    return [case.name for j, case in enumerate(rivals) if case is not leader and not beaten[j]]
