"""One ratio as a finding, and its sentences."""

import math
from dataclasses import dataclass, replace

from fairsel.audit.findings._words import ABOVE, BELOW, UNCERTAIN, judged, ratio_text, verdict
from fairsel.classify import Impact, is_under
from fairsel.report import Finding


@dataclass(frozen=True)
class RatioWording:
    verb: str
    counts: str
    more: tuple[str, ...]  # sentences that follow
    is_brief: bool = False

    def __call__(self, f: Finding) -> str:
        opening = (
            f"By {f.where}: {f.subject} {self.verb} at {ratio_text(f.estimate)} times the rate of "
            f"{f.against}{self.counts}."
        )
        return " ".join([opening, _brief(f) if self.is_brief else _in_full(f), *self.more])


def ratio_finding(
    kind: str, impact: Impact, where: str, metric: str, wording: RatioWording | str
) -> Finding:
    """A sentence that lists several ratios has the figures of its first."""
    impact = judged(impact)
    return Finding(
        kind,
        wording if isinstance(wording, RatioWording) else lambda _: wording,
        subject=impact.group,
        against=impact.against,
        where=where,
        metric=metric,
        group=impact.group,
        runs=1,
        estimate=impact.ratio,
        low=impact.low,
        high=impact.high,
        verdict=verdict(impact),
    )


def side_by_side(findings: list[Finding]) -> list[Finding]:
    """Beside a ratio that is surely below, another's "could be chance" reads as taking it back."""
    if not any(x.verdict == BELOW and isinstance(x.wording, RatioWording) for x in findings):
        return findings
    return [
        replace(x, wording=replace(x.wording, is_brief=True))
        if x.kind == "ratio" and isinstance(x.wording, RatioWording)
        else x
        for x in findings
    ]


def _in_full(f: Finding) -> str:
    chance = "The difference between these two could be chance."
    if f.kind == "difference":
        chance = "The difference is too large to be put down to chance."
    rule = f"{_side(f)} the four-fifths line (0.80)"
    if f.verdict == UNCERTAIN:
        rule += ", but too uncertain to be sure of that"
    return f"{chance} The ratio is {rule}: it could be {_span(f)}."


def _brief(f: Finding) -> str:
    link = "but" if is_under(f.estimate) else "and"
    return (
        f"That is {_side(f)} four-fifths, {link} does not prove a difference between these two: "
        f"the ratio could be {_span(f)}."
    )


def _side(f: Finding) -> str:
    if f.verdict in (BELOW, ABOVE):
        return f"surely {f.verdict}"
    return "under" if is_under(f.estimate) else "not under"


def _span(f: Finding) -> str:
    if math.isinf(f.high):
        return f"anything from {ratio_text(f.low)} up"
    return f"from {ratio_text(f.low)} to {ratio_text(f.high)}"
