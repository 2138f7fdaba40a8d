"""A run with many seats: its engines, its tallies and its exact values."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, reduce
from itertools import count
from typing import Self

import numpy as np

from fairsel import selection
from fairsel.core import Outcome
from fairsel.prophet._engines import draws
from fairsel.prophet._rule import Problem, Rule
from fairsel.prophet.seats._law import EMPTY, exact, simulate
from fairsel.prophet.seats._plan import plan_of
from fairsel.prophet.seats._prophet import prophet, simulate_prophet
from fairsel.prophet.values._population import Population
from fairsel.selection import (
    Choice,
    Law,
    Offline,
    OfflineChoices,
    Seats,
    SeatSimulation,
    Tally,
    Trial,
    TrialFigures,
    add_tallies,
    offline,
)

Batch = tuple[np.ndarray, np.ndarray, np.ndarray | int]  # groups and values seated; seats forced


class Seating(SeatSimulation):
    def __init__(
        self, source: Population, problem: Problem, rule: Rule | Offline, engine: str
    ) -> None:
        self._source, self.problem, self._rule, self._engine = source, problem, rule, engine
        self._seats, self._group_count = problem._bounds, len(problem.p)
        self._groups = np.append(problem._groups, self._group_count)  # EMPTY indexes the last

    def _tally(self, trials: int, rng: np.random.Generator) -> Tally:
        best = self._choices.offline.total_value
        batches = self._fast(trials, rng) if self._engine == "fast" else [self._stream(trials, rng)]
        tallies = (
            selection.tally(
                groups, self._group_count, TrialFigures(best - values.sum(axis=1), forced)
            )
            for groups, values, forced in batches
        )
        return reduce(add_tallies, tallies)

    def _with_seats(self, seats: Seats) -> Self:
        problem = replace(self.problem, _seats=seats, _plans={})
        return type(self)(self._source, problem, self._rule, self._engine)

    def measure(self, tally: Tally) -> Outcome:
        p = self.problem.p
        by_group: Mapping[str, float] = {} if self._source.individual else p
        return Outcome(
            selection.metrics(by_group, self._choices, tally, self.law),
            selection.details(p, self._seats, self._choices),
        )

    def _law(self) -> Law:
        best = self._choices.offline
        if isinstance(self._rule, Offline):
            return Law(best.seats, TrialFigures(shortfall=0.0, forced=0.0))
        if plan := plan_of(self._rule, self.problem):
            found = exact(plan)
            return Law(found.seats, TrialFigures(best.total_value - found.total_value, forced=0.0))
        return selection.unknown_law(self._group_count)

    def _stream(self, trials: int, rng: np.random.Generator) -> Batch:
        """The literal engine: every value is drawn, and put to the rule and the guard."""
        value_rng, rule_rng = rng.spawn(2)  # a rule must not be able to replay the values
        positions = np.full((trials, self._seats.count), EMPTY)
        values, forced = np.zeros(positions.shape), np.zeros(trials, int)
        for row, drawn in enumerate(draws(self.problem, trials, value_rng)):
            seated, forced[row] = self._one_trial(drawn, rule_rng)
            positions[row, : len(seated)], values[row, : len(seated)] = seated, drawn[seated]
        return self._groups[positions], values, forced

    def _one_trial(self, values: np.ndarray, rng: np.random.Generator) -> tuple[list[int], int]:
        """The positions seated, and how many of them were forced."""
        if isinstance(self._rule, Offline):
            ranking = np.lexsort((rng.random(len(values)), -values))
            return ranking[offline(self._seats, self._groups[ranking])].tolist(), 0
        trial = Trial(self._rule, self.problem, rng)
        return trial.run(zip(values.tolist(), self.problem.order, count())), trial.guard.forced

    def _fast(self, trials: int, rng: np.random.Generator) -> Iterator[Batch]:
        if plan := plan_of(self._rule, self.problem):
            for batch in simulate(plan, trials, rng):
                yield self._groups[batch.positions], batch.values, 0
        else:
            distributions = list(self.problem.distributions.values())
            for groups, values in simulate_prophet(self._seats, distributions, trials, rng):
                yield groups, values, 0

    @cached_property
    def _choices(self) -> OfflineChoices:
        best = self._prophet(self._seats)
        return OfflineChoices(best, best, self._prophet(self._seats.unbounded()), self._source.sign)

    def _prophet(self, seats: Seats) -> Choice:
        solved = self._source.solved
        if seats not in solved:
            solved[seats] = prophet(seats, list(self.problem.distributions.values()))
        return solved[seats]
