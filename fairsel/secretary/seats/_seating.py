"""A run with many seats: its engine, its tallies and its exact values."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, reduce
from typing import Self

import numpy as np

from fairsel import selection
from fairsel.core import Outcome
from fairsel.secretary._instance import Instance
from fairsel.secretary._rule import Rule
from fairsel.secretary.engines._guarded import Seated, guarded_trials
from fairsel.secretary.seats._fast import FastEngine
from fairsel.secretary.seats._law import exact_chances
from fairsel.secretary.seats._rules import plan_of
from fairsel.selection import (
    Choice,
    Law,
    Offline,
    OfflineChoices,
    Seats,
    SeatSimulation,
    Tally,
    TrialFigures,
    add_tallies,
    offline,
)


class Seating(SeatSimulation):
    def __init__(self, instance: Instance, rule: Rule | Offline, engine: str) -> None:
        self.instance, self._rule, self._engine = instance, rule, engine
        self._plan = plan_of(rule, instance.problem)
        candidates, self._seats = instance.candidates, instance.problem._bounds
        self._group_count = len(candidates.names)
        # A last entry, which EMPTY indexes, stands for nobody.
        self._merits = np.append(candidates.merits, 0.0)
        self._groups = np.append(candidates.groups, self._group_count).astype(np.int16)
        by_value = instance.by_value
        self._best_of_all = by_value[0]
        self._best_set = by_value[offline(self._seats, candidates.groups[by_value])]
        self._in_best_set = np.zeros(len(self._merits), np.uint8)
        self._in_best_set[self._best_set] = 1
        self._choices = OfflineChoices(
            best=self._chosen(self._best_set),
            offline=self._chosen(self._offline(self._seats)),
            unbounded=self._chosen(self._offline(self._seats.unbounded())),
            sign=candidates.sign,
        )

    def _tally(self, trials: int, rng: np.random.Generator) -> Tally:
        if isinstance(self._rule, Offline):
            return selection.repeated(self.law, trials)
        batches: Iterator[Seated]
        if self._engine == "fast":
            batches = self._fast.trials(trials, rng)
        else:
            batches = guarded_trials(self.instance, self._rule, trials, rng)
        return reduce(add_tallies, map(self._tally_batch, batches))

    def _with_seats(self, seats: Seats) -> Self:
        problem = replace(self.instance.problem, _seats=seats)
        return type(self)(replace(self.instance, problem=problem), self._rule, self._engine)

    def measure(self, tally: Tally) -> Outcome:
        p = self.instance.problem.p
        details = selection.details(p, self._seats, self._choices)
        details["sees_scores"] = self.instance.standing is not None
        metrics = selection.metrics(p, self._choices, tally, self.law)
        return Outcome(metrics, details, list(self.instance.candidates.warnings))

    def _law(self) -> Law:
        if isinstance(self._rule, Offline):
            ranks = self._offline(self._seats)
            chances = np.ones(len(ranks))
        elif self._plan and (found := exact_chances(self._plan, self._groups[:-1])) is not None:
            ranks, chances = np.arange(len(found)), found
        else:
            return selection.unknown_law(self._group_count)
        total = (chances * self._merits[ranks]).sum()
        figures = TrialFigures(
            shortfall=self._choices.offline.total_value - total,
            forced=0.0,
            recall=chances @ self._in_best_set[ranks] / self._seats.count,
            has_best=chances[ranks == self._best_of_all].sum(),
        )
        return Law(np.bincount(self._groups[ranks], chances, self._group_count), figures)

    @cached_property
    def _fast(self) -> FastEngine:
        assert self._plan
        return FastEngine(self._plan, self._groups[:-1])

    def _offline(self, seats: Seats) -> np.ndarray:
        return offline(seats, self.instance.candidates.groups)

    def _chosen(self, ranks: np.ndarray) -> Choice:
        seats = np.bincount(self._groups[ranks], minlength=self._group_count)
        return Choice(float(self._merits[ranks].sum()), seats)

    def _tally_batch(self, batch: Seated) -> Tally:
        ranks, ones = batch.ranks, np.ones(self._seats.count)  # a product sums short rows quickest
        has_best = np.zeros(len(ranks))
        has_best[np.flatnonzero(ranks == self._best_of_all) // len(ones)] = 1
        figures = TrialFigures(
            shortfall=self._choices.offline.total_value - self._merits.take(ranks) @ ones,
            forced=batch.forced,
            recall=self._in_best_set.take(ranks) @ ones / len(ones),
            has_best=has_best,
        )
        return selection.tally(self._groups.take(ranks), self._group_count, figures)
