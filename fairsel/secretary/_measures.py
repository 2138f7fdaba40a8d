"""Tallies of picks, and the metrics and details made from them."""

from typing import Any, NamedTuple

import numpy as np

from fairsel.core import _estimates as estimates
from fairsel.core._metric import Metric
from fairsel.secretary._instance import Instance
from fairsel.selection._shares import share_gap, shares

TOP = 5  # the best candidates overall, whose picks are counted one by one
_LEVELS = np.linspace(0, 1, 21)


class Tally(NamedTuple):
    """Sums over trials. The exact law is the tally of one trial, with chances for counts."""

    trials: int
    picks: np.ndarray  # by group
    maxima: np.ndarray  # by group
    favourable: np.ndarray  # by group
    top: np.ndarray  # by rank overall
    best: float  # picks of the truly best, who is not the first if rules see scores
    value: float
    square: float


def tally(instance: Instance, ranks: np.ndarray, counts: np.ndarray, trials: int) -> Tally:
    candidates = instance.candidates
    groups, values = candidates.groups[ranks], candidates.values[ranks]
    bests = np.array([rows[0] for rows in instance.members_by_value.values()])
    best_of_all = 0 if instance.standing is None else instance.by_value[0]
    favourable = False if candidates.favourable is None else candidates.favourable[ranks]

    def by_group(chosen: np.ndarray | bool) -> np.ndarray:
        return np.bincount(groups, counts * chosen, minlength=len(bests))

    return Tally(
        trials,
        picks=by_group(True),
        maxima=by_group(ranks == bests[groups]),
        favourable=by_group(favourable),
        top=np.bincount(np.minimum(ranks, TOP), counts, minlength=TOP)[:TOP],
        best=float(counts[ranks == best_of_all].sum()),
        value=float((counts * values).sum()),
        square=float((counts * values * values).sum()),
    )


def unknown_law(instance: Instance) -> Tally:
    """A tally of NaN, for a rule whose exact law is not known."""
    by_group = np.full(len(instance.problem.p), np.nan)
    return Tally(1, by_group, by_group, by_group, np.full(TOP, np.nan), np.nan, np.nan, np.nan)


def metrics(instance: Instance, seen: Tally, exact: Tally) -> list[Metric]:
    groups = list(instance.problem.p)
    found = [
        *estimates.rates("pick_rate", groups, seen.picks, seen.trials, exact.picks),
        *estimates.rates("max_rate", groups, seen.maxima, seen.trials, exact.maxima),
        *shares(groups, seen.picks, exact.picks),
        estimates.rate("best_rate", "", seen.best, seen.trials, exact.best),
        estimates.mean("mean_value", seen.value, seen.square, seen.trials, exact.value),
        share_gap(instance.problem.p, seen.picks, exact.picks),
    ]
    if instance.candidates.favourable is not None:
        law = estimates.ratio(exact.favourable.sum(), exact.picks.sum())
        share = estimates.rate("favourable_share", "", seen.favourable.sum(), seen.picks.sum(), law)
        found.append(share)
    return found


def details(instance: Instance, seen: Tally, exact: Tally) -> dict[str, Any]:
    """The groups, their values at every twentieth rank, and who the best candidates are."""
    candidates = instance.candidates
    return {
        "sizes": dict(instance.problem.sizes),
        "p": dict(instance.problem.p),
        "quantiles": {
            group: sorted(
                candidates.values[rows[np.rint(_LEVELS * (len(rows) - 1)).astype(int)]].tolist()
            )
            for group, rows in instance.members_by_value.items()
        },
        "top": [
            {
                "group": candidates.names[candidates.groups[rank]],
                "value": float(candidates.values[rank]),
                "share": estimates.ratio(seen.top[rank], seen.picks.sum()),
                "exact_share": estimates.ratio(exact.top[rank], exact.picks.sum()),
            }
            for rank in range(min(TOP, len(instance)))
        ],
    }
