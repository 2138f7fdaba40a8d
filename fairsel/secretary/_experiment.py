"""The secretary family as the sweep sees it."""

from typing import Any

import numpy as np

from fairsel.core import (
    MAX_TRIALS,
    UnfitError,
    check_groups,
    flag,
    listed,
    one_of,
    positive,
    prior,
    stream,
    whole,
)
from fairsel.secretary._instance import CandidateSource, Instance, Observation
from fairsel.secretary._one_seat import OneSeat
from fairsel.secretary._rule import Problem, Rule, has_policies
from fairsel.secretary.rules._predictions import PredictionRule, needs_predictions
from fairsel.secretary.seats._rules import has_plan, plan_of
from fairsel.secretary.seats._seating import Seating
from fairsel.selection import (
    Candidates,
    ContractError,
    Offline,
    Seats,
    SelectionExperiment,
    check_fit,
    choose_engine,
    pool_sizes,
    slow_run_remarks,
    subsample_sizes,
)

_SAMPLE = 5_000  # candidates on whom a rule is tried
_HEAVY = 3  # candidates who share a group's best value


class Experiment(SelectionExperiment):
    """One rule on one source of candidates. See `fairsel.Experiment`."""

    def __init__(
        self,
        data: CandidateSource,
        algorithm: Any,
        *,
        engine: str,
        trials: int | None,
        p: Any = "equal",
        ties: str = "random",
        subsample: float = 1.0,
        shuffle: bool = False,
        pool: Any = None,
        seats: Any = None,
        floors: Any = None,
        ceilings: Any = None,
        fill: Any = True,
        score_bias: Any = None,
        score_noise: Any = None,
        shrink: Any = False,
        prediction_error: Any = None,
    ) -> None:
        if not isinstance(algorithm, Rule | Offline):
            raise UnfitError("it is not a secretary rule (a fairsel.secretary.Rule)")
        check_groups(data.sizes)
        self.source, self.p = data, p
        self.rule: Any = algorithm
        self.ties = one_of("ties", ties, ["row", "random"])
        self.subsample = positive("subsample", subsample, 1)
        self.shuffle = flag("shuffle", shuffle)
        self.pool = None if pool is None else pool_sizes(data.sizes, pool)
        self._sizes = subsample_sizes(self.pool or data.sizes, self.subsample)
        self.seats = Seats.parse(self._sizes, seats, floors, ceilings, fill)
        self.observation = Observation(data, score_bias, score_noise, shrink, prediction_error)
        check_fit(algorithm, seats)
        if isinstance(algorithm, PredictionRule) and not self.observation.has_predictions:
            raise needs_predictions(algorithm)
        is_drawn = self.subsample < 1 or self.shuffle or self.pool or self.observation.is_drawn
        self._fixed = data.fixed and self.ties == "row" and not is_drawn
        self.trials = whole("trials", trials, 1, MAX_TRIALS)

        self._guarded = bool(self.seats or self.observation.has_predictions)
        is_offline = isinstance(algorithm, Offline)
        self._built_in = is_offline or has_plan(algorithm) or has_policies(algorithm)
        by_records = isinstance(algorithm, Rule) and algorithm.records_only and not self._guarded
        self.engine = choose_engine(algorithm, engine, fast=self._built_in, records=by_records)
        self.problem = self._problem(dict(self.pool or data.sizes))
        if self._built_in and not is_offline:
            self._try_start()
        self.shard_size = MAX_TRIALS if is_offline else self._trials_in_a_shard()

    def remarks(self) -> list[str]:
        """Tries a user's rule briefly, and raises `InputError` if its declaration is false."""
        if not self._built_in and not self._guarded:
            self._try_start()
        found = []
        if isinstance(self.source, Candidates) and not self.observation.has_scores:
            found += heavy_ties(self.source, self.ties)
        if self.engine == "fast" or isinstance(self.rule, Offline):
            return found
        size = sum(self._sizes.values())
        thinning = 1 if self._guarded else min(1, _SAMPLE / size)  # bounds may fit no sample
        sample = self._simulation(0, thinning)
        if not self._built_in:
            found += breaches(self.rule, self.engine, sample.instance)
        scale = 1.0 if self.engine == "records" else size / len(sample.instance)
        return found + slow_run_remarks(self, sample, size, self._advice(), scale)

    def _advice(self) -> str:
        """How to shorten a slow run."""
        if self._guarded:
            return "To shorten it, lower `trials`, or draw fewer candidates with `pool`."
        if self.engine == "records":
            return "Lower `trials` to shorten it."
        if self.rule.records_only:
            return "Use engine=records, or lower `trials`."
        return (
            "Lower `trials` or, if only each group's records matter to the rule, declare "
            "`records_only = True` to run on the far quicker `records` engine."
        )

    def _simulation(self, data_seed: int, thinning: float = 1.0) -> OneSeat | Seating:
        kind = Seating if self.seats else OneSeat
        return kind(self._draw(data_seed, thinning), self.rule, self.engine)

    def _threshold_rows(self, simulation: OneSeat | Seating) -> list[dict[str, Any]]:
        return threshold_rows(self.rule, simulation.instance.problem)

    def _trials_in_a_shard(self) -> int:
        k, n = len(self.problem.sizes), sum(self.problem.sizes.values())
        fast = 2**20 // (self.seats.count + k) if self.seats else 2**23 // k
        by_engine = {"fast": fast, "records": 2**15 // k, "stream": 2**21 // (n + 64)}
        return max(by_engine[self.engine], 1)

    def _try_start(self) -> None:
        """Bad parameters, such as thresholds, fail here."""
        self.rule._fresh().start(self.problem, stream("check"))

    def _draw(self, data_seed: int, thinning: float) -> Instance:
        """`thinning` under 1 keeps only that part of the instance, for a quick try of a rule."""
        fraction = self.subsample * thinning
        candidates = self.source.draw(data_seed, self.problem.p)
        if self.shuffle:
            candidates = candidates.shuffled(stream("shuffle", data_seed))
        if self.pool:
            candidates = candidates.sampled(self.pool, stream("pool", data_seed))
        if fraction < 1:
            sizes = subsample_sizes(candidates.sizes, fraction)
            candidates = candidates.sampled(sizes, stream("subsample", data_seed))
        problem = self._problem(candidates.sizes)
        if self.observation.has_scores or self.observation.has_predictions:
            return self.observation.instance(candidates, problem, self.ties, data_seed)
        ranked = candidates.ranked
        if self.ties == "random":
            ranked = ranked.ties_shuffled(stream("ties", data_seed))
        return Instance(ranked, problem)

    def _problem(self, sizes: dict[str, int]) -> Problem:
        return Problem._of(sizes, prior(self.p, sizes), self.seats)


def threshold_rows(rule: object, problem: Problem) -> list[dict[str, Any]]:
    """The rows of `thresholds`, or none if the rule has no thresholds to read."""
    if has_policies(rule):
        return [
            {"group": pool or "", "wait": wait, "until": 1.0, "rank": 1}
            for policy in rule._policies(problem)
            for pool, wait in policy.thresholds.items()
        ]
    if not (plan := plan_of(rule, problem)):
        return []
    names = list(problem.p)
    return [
        {
            "group": "" if bar.group is None else names[bar.group],
            "wait": bar.wait,
            "until": bar.until,
            "rank": bar.depth,
        }
        for bar in plan.bars
    ]


def heavy_ties(candidates: Candidates, ties: str) -> list[str]:
    merits, groups, k = candidates.merits, candidates.groups, len(candidates.names)
    best = np.full(k, -np.inf)
    np.maximum.at(best, groups, merits)
    counts = np.bincount(groups[merits == best[groups]], minlength=k)
    heavy = [
        f"{count:,} in {name} share the value {candidates.sign * top:g}"
        for name, count, top in zip(candidates.names, counts, best, strict=True)
        if count >= _HEAVY
    ]
    if not heavy:
        return []
    how = "the data seed decides" if ties == "random" else "the later row wins"
    return [f"Heavy ties at the top: {listed(heavy, 5)}. With ties={ties}, {how} among them."]


def breaches(rule: Rule, engine: str, sample: Instance) -> list[str]:
    """Check the contract on a few trials, since a breach silently gives wrong results.

    A false `records_only` is an error on the engine that relies on it.
    """
    from fairsel.secretary._contract import FalseDeclarationError, check_on  # it imports pandas

    try:
        check_on(rule, sample, 10 if engine == "records" else 2, stream("look"), strict=False)
    except ContractError as error:
        if isinstance(error, FalseDeclarationError) and engine == "records":
            raise
        return [f"Warning: {error}"]
    except Exception:  # any other fault shows when the runs start, and `on_error` applies
        return []
    return []
