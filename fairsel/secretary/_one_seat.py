"""A run with one seat: its engines, its tallies and its exact values."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fairsel.core import Metric, Outcome, mean, rate, rates, ratio
from fairsel.secretary._instance import Instance
from fairsel.secretary._rule import EVERYONE, Rule, has_policies
from fairsel.secretary.engines._fast import fast_picks
from fairsel.secretary.engines._guarded import guarded_picks
from fairsel.secretary.engines._law import exact_picks
from fairsel.secretary.engines._walk import everyone, records, walk_picks
from fairsel.selection import Simulation, share_gap, shares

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


class OneSeat(Simulation):
    def __init__(self, instance: Instance, rule: Rule, engine: str) -> None:
        self.instance, self._rule, self._engine = instance, rule, engine
        self._policies = rule._policies(instance.problem) if has_policies(rule) else []

    def tally(self, trials: int, rng: np.random.Generator) -> Tally:
        if self._engine == "fast":
            picks = fast_picks(self.instance, self._policies, trials, rng)
        elif self.instance.problem.predictions:
            picks = guarded_picks(self.instance, self._rule, trials, rng)
        else:
            draw = records if self._engine == "records" else everyone
            picks = walk_picks(self.instance, self._rule, draw, trials, rng)
        return _tally(self.instance, *picks, trials)

    @cached_property
    def exact(self) -> Tally:
        if self._policies:
            return _tally(self.instance, *exact_picks(self.instance, self._policies), 1)
        by_group = np.full(len(self.instance.problem.p), np.nan)
        return Tally(1, by_group, by_group, by_group, np.full(TOP, np.nan), np.nan, np.nan, np.nan)

    def measure(self, tally: Tally) -> Outcome:
        found = self.instance, tally, self.exact
        details = _details(*found)
        if self._policies and EVERYONE in self._policies[0].thresholds:
            removed = range(min(4, len(self.instance)))
            details["shares_without_top"] = [self._shares_without(best) for best in removed]
        return Outcome(_metrics(*found), details, list(self.instance.candidates.warnings))

    def _shares_without(self, best: int) -> dict[str, float]:
        """The exact pick shares of a rule that ignores groups, with the best few removed."""
        rest = self.instance.candidates.take(slice(best, None))
        ranks, chances = exact_picks(Instance(rest, self.instance.problem), self._policies)
        picks = np.bincount(rest.groups[ranks], chances, minlength=len(rest.names))
        return {name: ratio(picks[j], chances.sum()) for j, name in enumerate(rest.names)}


def _tally(instance: Instance, ranks: np.ndarray, counts: np.ndarray, trials: int) -> Tally:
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


def _metrics(instance: Instance, seen: Tally, exact: Tally) -> list[Metric]:
    groups = list(instance.problem.p)
    found = [
        *rates("pick_rate", groups, seen.picks, seen.trials, exact.picks),
        *rates("max_rate", groups, seen.maxima, seen.trials, exact.maxima),
        *shares(groups, seen.picks, exact.picks),
        rate("best_rate", "", seen.best, seen.trials, exact.best),
        mean("mean_value", seen.value, seen.square, seen.trials, exact.value),
        share_gap(instance.problem.p, seen.picks, exact.picks),
    ]
    if instance.candidates.favourable is not None:
        law = ratio(exact.favourable.sum(), exact.picks.sum())
        share = rate("favourable_share", "", seen.favourable.sum(), seen.picks.sum(), law)
        found.append(share)
    return found


def _details(instance: Instance, seen: Tally, exact: Tally) -> dict[str, Any]:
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
                "share": ratio(seen.top[rank], seen.picks.sum()),
                "exact_share": ratio(exact.top[rank], exact.picks.sum()),
            }
            for rank in range(min(TOP, len(instance)))
        ],
    }
