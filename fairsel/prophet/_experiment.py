"""The prophet family as the sweep sees it."""

import math
from typing import Any

import numpy as np

from fairsel.core import MAX_TRIALS, UnfitError, one_of, prior, stream, whole
from fairsel.prophet._one_seat import OneSeat
from fairsel.prophet._past import check_enough, goes_by_rank, with_past_scores
from fairsel.prophet._rule import Problem, Rule, ThresholdRule, built_in
from fairsel.prophet.seats._plan import BLOCKED, SeatRule, has_plan, plan_of
from fairsel.prophet.seats._seating import Seating
from fairsel.prophet.values._offline import offline_of
from fairsel.prophet.values._population import Population
from fairsel.selection import (
    Offline,
    Seats,
    SelectionExperiment,
    check_fit,
    choose_engine,
    slow_run_remarks,
)

_MOST_SCORES = 10_000_000  # past scores of all groups together
_SAMPLE = 100_000  # candidates on whom a rule is timed


class Experiment(SelectionExperiment):
    """One rule on one set of groups. See `fairsel.Experiment`."""

    def __init__(
        self,
        data: Population,
        algorithm: Any,
        *,
        engine: str,
        trials: int | None,
        sizes: Any = None,
        p: Any = "equal",
        order: Any = "interleaved",
        atoms: str = "split",
        seats: Any = None,
        floors: Any = None,
        ceilings: Any = None,
        fill: Any = True,
        samples: Any = None,
    ) -> None:
        if not isinstance(algorithm, Rule | Offline):
            raise UnfitError("it is not a prophet rule (a fairsel.prophet.Rule)")
        self.source = data if sizes is None else data.resized(sizes)
        self.rule: Any = algorithm
        self.seats = Seats.parse(self.source.sizes, seats, floors, ceilings, fill)
        check_fit(algorithm, seats)
        self.p = prior(p, self.source.sizes)
        self.order = self.source.checked_order(order)
        self.samples = None
        if samples is not None:
            samples = whole("samples", samples, 0, _MOST_SCORES // len(self.p))
        if samples is not None and not isinstance(algorithm, Offline):
            self.samples = samples
            check_enough(algorithm, dict.fromkeys(self.p, samples), self.source.sizes)
        self._fixed = (self.order != "random" or len(self.p) == 1) and not self.samples
        self.atoms = one_of("atoms", atoms, ["split", "accept"])
        self.trials = whole("trials", trials, 1, MAX_TRIALS)
        planned = has_plan(algorithm) and self.samples is None
        fast = bool(built_in(algorithm)) or planned or isinstance(algorithm, Offline)
        self.engine = choose_engine(algorithm, engine, fast=fast)
        if isinstance(algorithm, ThresholdRule):
            algorithm._check(self.source)
        if self.seats and isinstance(algorithm, SeatRule):
            algorithm._check(self._problem(self.source, self.order, 0), self.seats)

        n = sum(self.source.sizes.values())
        fast_trials = 2**22 // (self.seats.count + len(self.p)) if self.seats else 2**24
        by_rank = self.samples is not None and goes_by_rank(algorithm)
        self._draws_all = self.engine == "stream" or by_rank  # every value of every trial
        self.shard_size = max(2**22 // (n + 64), 1) if self._draws_all else fast_trials

    def remarks(self) -> list[str]:
        metric = "total_value" if self.seats else "mean_value"
        found = [
            f"{distribution} has so heavy a tail that {metric} settles slowly and its standard "
            "error is too small."
            for distribution in dict.fromkeys(self.source.distributions.values())
            if distribution._heavy
        ]
        if not self.seats and self.source.sign < 0:
            found.append(
                "Lower values are better, yet a trial with no pick counts as 0 in mean_value, so "
                "read it with pick_rate. prophet_ratio and fair_ratio are left empty."
            )
        if not self.seats and math.isnan(offline_of(self.source, self.p).fair):
            found.append("FairOpt did not settle for this many groups, so fair_ratio is empty.")
        return found + (self._slow_run_remarks() if self._draws_all else [])

    def _slow_run_remarks(self) -> list[str]:
        n = sum(self.source.sizes.values())
        if self.seats:  # bounds may fit no sample
            return slow_run_remarks(self, self.prepare(0), n, "To shorten it, lower `trials`.")
        sizes = [min(size, math.ceil(size * _SAMPLE / n)) for size in self.source.sizes.values()]
        source = self.source.resized(sizes)
        problem = self._problem(source, "interleaved", 0)
        sample = OneSeat(source, problem, self._informed_rule(0), self.engine)
        has_faster = built_in(self.rule) and self.engine != "fast"
        advice = "Use engine=fast, or lower" if has_faster else "To shorten it, lower"
        advice += " `trials` or `n`." if source.individual else " `trials` or `sizes`."
        return slow_run_remarks(self, sample, n, advice, n / sum(sizes))

    def _problem(self, source: Population, order: Any, data_seed: int) -> Problem:
        groups = source.arrivals(order, stream("order", data_seed))
        return Problem._of(source, self.p, groups, self.atoms == "split", self.seats)

    def _simulation(self, data_seed: int) -> OneSeat | Seating:
        problem = self._problem(self.source, self.order, data_seed)
        rule = self._informed_rule(data_seed)
        return (Seating if self.seats else OneSeat)(self.source, problem, rule, self.engine)

    def _informed_rule(self, data_seed: int) -> Any:
        if self.samples is None:
            return self.rule
        return with_past_scores(self.rule, self.source, self.samples, data_seed)

    def _threshold_rows(self, simulation: OneSeat | Seating) -> list[dict[str, Any]]:
        """The thresholds of each group's first and last candidate."""
        groups = simulation.problem._groups
        firsts = np.unique(groups, return_index=True)[1]
        lasts = len(groups) - 1 - np.unique(groups[::-1], return_index=True)[1]
        found = cuts(simulation._rule, simulation.problem, np.append(firsts, lasts))
        if found is None:
            return []
        first, last = (self.source.sign * found[:, 0]).reshape(2, -1).tolist()
        return [
            {"group": group, "first": f"{a:.5g}", "last": f"{b:.5g}"}
            for group, a, b in zip(self.p, first, last, strict=True)
        ]


def cuts(rule: object, problem: Problem, positions: np.ndarray) -> np.ndarray | None:
    """For each position, its threshold and the chance that a value equal to it is taken.

    With many seats they hold while no seat is filled. None for a rule that has no thresholds.
    """
    if known := built_in(rule):
        fixed = known._plan(problem)
        return np.column_stack([fixed.thresholds[positions], fixed.ties[positions]])
    if not (plan := plan_of(rule, problem)):
        return None
    found = np.array([plan.cut(0, position) for position in positions.tolist()])
    found[plan.moves[0, problem._groups[positions]] == BLOCKED, 0] = np.inf
    return found
