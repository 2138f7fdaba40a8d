"""What a pooled ratio leaves unsaid: strata that disagree, and people with nobody to compare."""

import math
from typing import NamedTuple

import numpy as np

from fairsel.audit._strata import AGREEMENT_LEVEL, StratifiedRates
from fairsel.audit._tally import Tally
from fairsel.audit.findings._audited import Audited
from fairsel.audit.findings._ratio import Caveat
from fairsel.audit.findings._words import counts_text, ratio_text
from fairsel.classify import ALPHA, Impact, fisher
from fairsel.report import joined

_MOST_STRATA = 3  # that a sentence names


class Agreement(NamedTuple):
    statistic: float
    p_value: float  # corrected for all pairs of groups; NaN if the strata are too small to tell

    @property
    def word(self) -> str:
        return (
            "too few to tell"
            if math.isnan(self.p_value)
            else "no"
            if self.p_value < AGREEMENT_LEVEL
            else "yes"
        )


def agreement(tally: Tally, impact: Impact) -> Agreement:
    if not isinstance(rates := tally.rates, StratifiedRates):
        return Agreement(math.nan, math.nan)
    statistic, p = rates.agreement(impact.group, impact.against)
    return Agreement(statistic, float(np.minimum(p * rates.tests, 1)))


def strata_caveats(audit: Audited, tally: Tally, impact: Impact, verb: str) -> list[Caveat]:
    """On this pair. The lowest pair also speaks for any other on which the strata disagree."""
    comparison, caveats = tally.comparison, []
    pairs = [impact]
    if not comparison.sure or impact == min(comparison.sure, key=lambda x: (x.high, x.ratio)):
        pair = {impact.group, impact.against}
        pairs += [
            x
            for x in comparison.impacts
            if {x.group, x.against} != pair and x not in comparison.sure
        ]
    for x in [x for x in pairs if agreement(tally, x).word == "no"][:_MOST_STRATA]:
        between = "" if x == impact else f" for {x.group} and {x.against}"
        differs = f"is not the same in every {audit.within}{between}"
        full = f"The ratio {differs}: {_extremes(audit, tally, x, verb)}."
        caveats.append(Caveat(f"But it {differs}.", full))
    people = tally.people[:, [tally.names.index(name) for name in (impact.group, impact.against)]]
    if (alone := np.flatnonzero((people > 0).sum(axis=1) == 1)).size:
        strata = joined((audit.strata[at] for at in alone), _MOST_STRATA)
        full = (
            f"The ratio leaves out {people[alone].sum():,} of these groups' {people.sum():,} "
            f"people, whose {audit.within} has only one of the two ({strata})."
        )
        caveats.append(Caveat(f"That leaves out {people[alone].sum():,} people.", full))
    return caveats


def _extremes(audit: Audited, tally: Tally, impact: Impact, verb: str) -> str:
    """The strata in which the pair differs beyond chance, or else the one where it differs most."""
    pair = impact.group, impact.against
    i, j = map(tally.names.index, pair)
    p = fisher(tally.parts[:, i], tally.totals[:, i], tally.parts[:, j], tally.totals[:, j])
    p *= np.isfinite(p).sum() * tally.rates.tests
    order = np.argsort(p, kind="stable").tolist()
    sure = [stratum for stratum in order if p[stratum] < ALPHA]
    parts = []
    for stratum in sure[:_MOST_STRATA] or order[:1]:
        low, high = sorted(pair, key=lambda group: tally.rate(group, stratum))
        ratio = ratio_text(tally.rate(low, stratum) / tally.rate(high, stratum))
        counts = f"{counts_text(tally, low, stratum)} against {counts_text(tally, high, stratum)}"
        parts.append(
            f"in {audit.strata[stratum]}, {low} {verb} at {ratio} times the rate of {high} "
            f"({counts}{', beyond chance' if sure else ''})"
        )
    if len(sure) > _MOST_STRATA:
        parts.append(f"{len(sure) - _MOST_STRATA:,} more differ beyond chance")
    return "; ".join(parts)
