"""The prophet family as the sweep sees it."""

import math
from dataclasses import dataclass
from functools import cached_property
from operator import add
from types import MappingProxyType
from typing import Any, ClassVar

import numpy as np

from fairsel import _checks as checks
from fairsel._family import Outcome, stream
from fairsel.prophet import _measures as measures
from fairsel.prophet._fast import Sampler
from fairsel.prophet._law import exact_picks
from fairsel.prophet._measures import Tally
from fairsel.prophet._offline import Offline, offline
from fairsel.prophet._rule import Problem, Rule, ThresholdRule
from fairsel.prophet._source import Source
from fairsel.prophet._walk import walk_picks


@dataclass(frozen=True, eq=False)
class Instance:
    """An arrival order, with all that a built-in rule's runs on it can share."""

    source: Source
    problem: Problem
    rule: ThresholdRule | None  # None for a rule whose law is unknown

    @cached_property
    def sampler(self) -> Sampler:
        assert self.rule
        return Sampler(self.problem, self.rule._plan(self.problem))

    @cached_property
    def exact(self) -> Tally:
        if self.rule:
            chances, value = exact_picks(self.problem, self.rule._plan(self.problem))
        else:
            chances, value = np.full(len(self.problem), math.nan), math.nan
        return measures.tally(self.source, self.problem, 1, chances, value, math.nan)


class Experiment:
    """One rule on one set of groups. See `fairsel._family.Experiment`."""

    headline: ClassVar[tuple[str, ...]] = ("pick_rate", "mean_value", "share_gap")

    def __init__(
        self,
        data: Source,
        algorithm: Any,
        *,
        engine: str,
        trials: int | None,
        sizes: Any = None,
        p: Any = "equal",
        order: Any = "interleaved",
        atoms: str = "split",
    ) -> None:
        if not isinstance(algorithm, Rule):
            raise checks.UnfitError("it is not a prophet rule (a fairsel.prophet.Rule)")
        self.source, self.rule = data if sizes is None else data.resized(sizes), algorithm
        self.p = checks.prior(p, self.source.sizes)
        self.order = self.source.checked(order)
        self.atoms = checks.one_of("atoms", atoms, ["split", "accept"])
        self.trials = checks.whole("trials", trials, 1, checks.MAX_TRIALS)
        self.engine = _choose_engine(algorithm, engine)
        if isinstance(algorithm, ThresholdRule):
            algorithm._check(self.source.distributions)

        n = sum(self.source.sizes.values())
        self.shard_size = 2**24 if self.engine == "fast" else max(2**22 // (n + 64), 1)

    def remarks(self) -> list[str]:
        found = [
            f"{distribution} has so heavy a tail that mean_value settles slowly and its standard "
            "error is too small. Rely on the exact value."
            for distribution in dict.fromkeys(self.source.distributions.values())
            if distribution._heavy
        ]
        if self.source.sign < 0:
            found.append(
                "Lower values are better, yet a trial with no pick counts as 0 in mean_value, so "
                "read it with pick_rate. prophet_ratio and fair_ratio are left empty."
            )
        if math.isnan(self.offline.fair):
            found.append("FairOpt did not settle for this many groups, so fair_ratio is empty.")
        return found

    def prepare(self, data_seed: int) -> Instance:
        return self._only_instance if self._fixed else self._draw(data_seed)

    def run_shard(self, instance: Instance, trials: int, rng: np.random.Generator) -> Tally:
        if self.engine == "fast":
            picks = instance.sampler.picks(trials, rng)
        else:
            picks = walk_picks(instance.problem, self.rule, trials, rng)
        return measures.tally(self.source, instance.problem, trials, *picks)

    def merge(self, first: Tally, second: Tally) -> Tally:
        return Tally(*map(add, first, second))

    def measure(self, instance: Instance, tally: Tally) -> Outcome:
        found = (self.source, instance.problem, self.offline, tally, instance.exact)
        return Outcome(measures.metrics(*found), measures.details(*found) | {"fixed": self._fixed})

    @property
    def offline(self) -> Offline:
        source = self.source
        if (key := (*source.sizes.values(), *self.p.values())) not in source.solved:
            source.solved[key] = offline(source.sizes, self.p, source.distributions)
        return source.solved[key]

    @property
    def _fixed(self) -> bool:
        """Whether every data seed gives the same instance."""
        return self.order != "random" or len(self.p) == 1

    @cached_property
    def _only_instance(self) -> Instance:
        return self._draw(0)

    def _draw(self, data_seed: int) -> Instance:
        source = self.source
        problem = Problem(
            MappingProxyType(source.sizes),
            MappingProxyType(self.p),
            MappingProxyType(source.distributions),
            source.arrivals(self.order, stream("order", data_seed)),
            self.atoms == "split",
        )
        return Instance(source, problem, _built_in(self.rule))


def _built_in(rule: Rule) -> ThresholdRule | None:
    """A subclass that decides for itself no longer follows its parent's law."""
    same = (type(rule).start, type(rule).offer) == (ThresholdRule.start, ThresholdRule.offer)
    return rule if same and isinstance(rule, ThresholdRule) else None


def _choose_engine(rule: Rule, asked: str) -> str:
    valid = ["fast", "stream"] if _built_in(rule) else ["stream"]
    if checks.one_of("engine", asked, ["auto", "fast", "records", "stream"]) == "auto":
        return valid[0]
    if asked not in valid:
        raise checks.InputError(
            f"{type(rule).__name__} cannot run on engine={asked}, only on {' or '.join(valid)}. "
            "`fast` is for the built-in rules, and `records` for secretary rules."
        )
    return asked
