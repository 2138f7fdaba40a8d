"""Whether another column of the table reverses or removes a finding, or hides one."""

import math
from typing import Any

import numpy as np

from fairsel.audit._data import Decisions
from fairsel.audit._strata import StratifiedRates
from fairsel.audit._tally import Tally
from fairsel.classify import ALPHA, Comparison, Decided, Impact, is_under

REVERSES, REMOVES, HIDES = "reverses", "removes", "hides"
_MOST_FINDINGS = 20
_MOST_GROUPS = 100  # among which a hidden difference is sought
_LEAST_LEFT = 0.3  # of a test's spread; with less, the column copies the group or the decision
_SEARCH = ALPHA / 10  # the chance that any column seems to hide a difference that is not there


def other_columns(
    data: Decisions, rows: Decided, overall: Comparison, tables: int
) -> list[dict[str, Any]]:
    """Plain JSON: each pair of groups whose ratio another column changes, and how."""
    if data.others is None or not overall.reference:
        return []
    found, chosen = [], rows.decisions == rows.favourable
    for column, codes in zip(data.other_names, data.others.T, strict=True):
        tally = Tally.of(rows, chosen, strata=codes, tables=tables)
        if not isinstance(rates := tally.rates, StratifiedRates):
            continue
        changes = [
            (_change(x, y), y) for x in overall.sure[:_MOST_FINDINGS] if (y := _within(rates, x))
        ]
        if not overall.sure and len(rates.names) <= _MOST_GROUPS:
            least = _SEARCH / len(data.other_names)
            hidden = [x for x in tally.comparison.sure if x.p_value < least and _within(rates, x)]
            changes = [(HIDES, x) for x in sorted(hidden, key=lambda x: x.high)[:1]]
        found += [
            {
                "column": column,
                "change": change,
                "group": x.group,
                "against": x.against,
                "ratio": x.ratio,
            }
            for change, x in changes
            if change and math.isfinite(x.ratio)
        ]
    return found


def _within(rates: StratifiedRates, impact: Impact) -> Impact | None:
    """The same pair within the strata, unless they leave too little to compare."""
    pair = [np.array([rates.names.index(name)]) for name in (impact.group, impact.against)]
    together = (x.sum(axis=0, keepdims=True) for x in (rates.parts, rates.totals))
    spread = StratifiedRates(rates.names, *together).shortfall(*pair)[1]
    return rates.pairs(*pair)[0] if rates.shortfall(*pair)[1] >= _LEAST_LEFT * spread else None


def _change(overall: Impact, within: Impact) -> str:
    """A finding is removed only if the ratio also moves halfway to 1, not by a loss of power."""
    if within.ratio > 1 and within.is_beyond_chance:
        return REVERSES
    has_moved = within.ratio >= (1 + overall.ratio) / 2
    is_cleared = is_under(overall.ratio) and not is_under(within.low)
    return REMOVES if is_cleared or (has_moved and not within.is_beyond_chance) else ""
