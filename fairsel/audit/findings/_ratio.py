"""One ratio as a finding, and its sentences."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from fairsel.audit.findings._words import ABOVE, BELOW, UNCERTAIN, judged, ratio_text, verdict
from fairsel.classify import Impact, is_under
from fairsel.report import Finding


class Caveat(NamedTuple):
    """What qualifies a ratio. The answer says it in brief, and a doubt under it in full."""

    brief: str
    full: str


@dataclass(frozen=True)
class RatioWording:
    verb: str
    rates: str
    notes: tuple[str, ...]  # sentences that follow
    caveats: tuple[Caveat, ...]
    is_brief: bool = False

    def __call__(self, f: Finding) -> str:
        opening = (
            f"By {f.where}, {f.subject} {self.verb} at {ratio_text(f.estimate)} times the rate of "
            f"{f.against}{self.rates}."
        )
        caveats = (x.brief if f.role == "answer" else x.full for x in self.caveats)
        more = dict.fromkeys([*caveats, *self.notes])
        return " ".join([opening, _brief(f) if self.is_brief else _in_full(f), *more])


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
    line, span = "the four-fifths line (0.80)", f"could be {_span(f)}"
    chance = "The difference between these two could be chance"
    if f.kind == "difference":
        chance = "That is too large a difference to be put down to chance"
    if f.verdict == UNCERTAIN:
        link = "but" if f.kind == "difference" else "and"
        return f"{chance}, {link} the true ratio may lie on either side of {line}: it {span}."
    return f"{chance}, and the ratio is {_side(f)} {line}: it {span}."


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
