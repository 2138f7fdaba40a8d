"""A run with one seat: its engines, its tallies and its exact values."""

import math
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fairsel.core import Metric, Outcome, mean, rate, rates, ratio
from fairsel.prophet._engines import Sampler, walk_picks
from fairsel.prophet._past import FromPastScores
from fairsel.prophet._plans import backwards, exact_picks, optimal_step
from fairsel.prophet._rule import Problem, Rule, built_in
from fairsel.prophet._rules import DPFair
from fairsel.prophet.values._offline import OfflineValues, offline_of
from fairsel.prophet.values._population import Population
from fairsel.selection import Simulation, share_gap, shares

BINS = 100  # picks by position are kept in at most this many runs of neighbours


class Tally(NamedTuple):
    """Sums over trials. The exact law is the tally of one trial, with chances for counts."""

    trials: int
    picks: np.ndarray  # by group, or by position if each candidate is a group
    bins: np.ndarray  # by run of positions
    value: float
    square: float


class OneSeat(Simulation):
    def __init__(self, source: Population, problem: Problem, rule: Rule, engine: str) -> None:
        self._source, self.problem, self._rule, self._engine = source, problem, rule, engine
        self._known = built_in(rule)

    def tally(self, trials: int, rng: np.random.Generator) -> Tally:
        if self._engine == "fast" and isinstance(self._rule, FromPastScores):
            return self._tally(trials, *self._rule.picks(self.problem, trials, rng))
        if self._engine == "fast":
            return self._tally(trials, *self._sampler.picks(trials, rng))
        return self._tally(trials, *walk_picks(self.problem, self._rule, trials, rng))

    @cached_property
    def exact(self) -> Tally:
        if self._known:
            fractions = self._known._plan(self.problem).fractions
            return self._tally(1, *exact_picks(self.problem, fractions))
        return self._tally(1, np.full(len(self.problem), math.nan), math.nan)

    def measure(self, tally: Tally) -> Outcome:
        offline = offline_of(self._source, self.problem.p)
        return Outcome(self._metrics(tally, offline), self._details(tally, offline))

    @cached_property
    def _sampler(self) -> Sampler:
        assert self._known
        return Sampler(self.problem, self._known._plan(self.problem))

    def _tally(
        self, trials: int, counts: np.ndarray, value: float, square: float = math.nan
    ) -> Tally:
        picks = counts if self._source.individual else np.bincount(self.problem._groups, counts)
        return Tally(trials, picks, _binned(counts), float(value), float(square))

    def _metrics(self, seen: Tally, offline: OfflineValues) -> list[Metric]:
        sign, groups, exact = self._source.sign, list(self.problem.p), self.exact
        value = mean("mean_value", sign * seen.value, seen.square, seen.trials, sign * exact.value)

        def value_over(name: str, divisor: float) -> Metric:
            if sign < 0:
                return Metric(name, "", math.nan)
            return Metric(
                name, "", *(ratio(x, divisor) for x in (value.value, value.se, value.exact))
            )

        if self._source.individual:
            picks = [rate("pick_rate", "", seen.picks.sum(), seen.trials, exact.picks.sum())]
        else:
            picks = rates("pick_rate", groups, seen.picks, seen.trials, exact.picks)
            picks += shares(groups, seen.picks, exact.picks)
        ratios = [
            value_over("prophet_ratio", offline.prophet),
            value_over("fair_ratio", offline.fair),
        ]
        return [*picks, value, *ratios, share_gap(self._owed, seen.picks, exact.picks)]

    @cached_property
    def _online_opt(self) -> float:
        """The most that any online rule earns, fair or not."""
        plan = backwards(self.problem, optimal_step, takes_last=False)
        return exact_picks(self.problem, plan.fractions)[1]

    @cached_property
    def _owed(self) -> np.ndarray:
        """The fair share of each group, or of each position if each candidate is a group."""
        if self._source.individual:
            return self.problem._fair_chances()
        return np.array(list(self.problem.p.values()))

    def _details(self, seen: Tally, offline: OfflineValues) -> dict[str, Any]:
        """The offline values, and the picks by arrival position.

        `share_range` holds the least and the most that any group exactly gets, over its fair share.
        """
        source, problem, exact = self._source, self.problem, self.exact
        relative = exact.picks[self._owed > 0] / self._owed[self._owed > 0]
        groups = {} if source.individual else {"sizes": dict(problem.sizes), "p": dict(problem.p)}
        best = {"online_opt": self._online_opt} if isinstance(self._known, DPFair) else {}
        return (
            groups
            | best
            | {
                "lower_is_better": source.sign < 0,
                "expected_max": source.sign * offline.prophet,
                "fair_opt": source.sign * offline.fair,
                "share_range": [
                    ratio(x, exact.picks.sum()) for x in (relative.min(), relative.max())
                ],
                "positions": {
                    "edges": _edges(len(problem)).tolist(),
                    "picks": seen.bins.tolist(),
                    "exact": _to_six_digits(exact.bins),
                    "fair": _to_six_digits(_binned(problem._fair_chances())),
                },
            }
        )


def _edges(n: int) -> np.ndarray:
    bins = min(n, BINS)
    return np.arange(bins + 1) * n // bins


def _binned(by_position: np.ndarray) -> np.ndarray:
    return np.add.reduceat(by_position, _edges(len(by_position))[:-1])


def _to_six_digits(chances: np.ndarray) -> list[float]:
    return [float(f"{chance:.6g}") for chance in chances.tolist()]
