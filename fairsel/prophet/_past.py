"""How each rule decides when it has past scores in place of the distributions.

A rule that asks only whether a value is in a top fraction of its group gets the value's standing,
which is uniform, so its shares stay exact. Any other takes the scores for the distribution.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from types import MappingProxyType

import numpy as np

from fairsel.core import UnfitError, stream
from fairsel.prophet._engines import batches
from fairsel.prophet._rule import Plan, Problem, Rule, ThresholdRule, built_in
from fairsel.prophet._rules import DPFair, FairIID, FairProphet
from fairsel.prophet.seats._fixed import FairSeats
from fairsel.prophet.seats._plan import has_plan
from fairsel.prophet.values._distribution import Distribution
from fairsel.prophet.values._past_scores import PastScores, Ranks, standing
from fairsel.prophet.values._population import Population
from fairsel.selection import Seats, SelectionProblem

# A threshold lets in up to one past score too many. Summed over a group's candidates, that moves
# its share by about a point at this many scores for each candidate.
SCORES_PER_CANDIDATE = 50


def goes_by_rank(rule: object) -> bool:
    if isinstance(rule, FairSeats):
        return not rule.common and has_plan(rule)
    return isinstance(built_in(rule), FairProphet | FairIID)


def check_enough(rule: object, counts: Mapping[str, int], sizes: Mapping[str, int]) -> None:
    """Refuse these numbers of past scores if the rule cannot keep its promise from them."""
    if goes_by_rank(rule):
        return
    is_fair = isinstance(rule, DPFair | FairSeats)
    for group in sorted(counts, key=lambda group: -sizes[group]):  # the greatest need first
        needed = SCORES_PER_CANDIDATE * sizes[group] if is_fair else 1
        if (count := counts[group]) < needed:
            why = f" to be fair, {SCORES_PER_CANDIDATE} for each candidate" if is_fair else ""
            whose = f" of {group}" if len(sizes) > 1 else ""
            other = "FairSeats()" if isinstance(rule, FairSeats) else "FairProphet"
            raise UnfitError(
                f"{type(rule).__name__} needs at least {needed:,} past score{'s' * is_fair}"
                f"{whose}{why}, but has {count:,}. {other} keeps its shares with any number."
            )


def shown_to(rule: object, known: Mapping[str, Distribution]) -> dict[str, Distribution]:
    """The distributions that the rule plans with."""
    by_rank = goes_by_rank(rule)
    return {g: _uniform() if by_rank and isinstance(d, PastScores) else d for g, d in known.items()}


@cache
def _uniform() -> Distribution:
    return Distribution("uniform")


def with_past_scores(rule: Rule, source: Population, samples: int, data_seed: int) -> Rule:
    """The rule, knowing only `samples` draws from each group."""
    drawn = {
        group: distribution._draw((samples,), stream("samples", data_seed, j))
        for j, (group, distribution) in enumerate(source.distributions.items())
    }
    if isinstance(rule, ThresholdRule) and rule._identical_only:
        past = dict.fromkeys(drawn, PastScores(np.concatenate(list(drawn.values()))))
    else:
        past = {group: PastScores(scores) for group, scores in drawn.items()}
    if (known := built_in(rule)) and not goes_by_rank(rule):
        return _EstimatedThresholds(known, past)
    return FromPastScores(rule, past)


def _as_shown(problem: Problem, rule: Rule, past: Mapping[str, Distribution]) -> Problem:
    if "shown" not in problem._plans:
        shown = replace(problem, distributions=MappingProxyType(shown_to(rule, past)), _plans={})
        object.__setattr__(shown, "_trial_state", problem._trial_state)  # for `seated`
        problem._plans["shown"] = shown
    return problem._plans["shown"]


class _EstimatedThresholds(ThresholdRule):
    """The thresholds that the past scores give, with the true chances of passing them."""

    def __init__(self, rule: ThresholdRule, past: Mapping[str, PastScores]) -> None:
        self._rule, self._past = rule, past

    def _make_plan(self, problem: Problem) -> Plan:
        thresholds, ties, _ = self._rule._plan(_as_shown(problem, self._rule, self._past))
        fractions = np.empty(len(problem))
        for truth, positions in problem._parts():
            cuts = thresholds[positions]
            fractions[positions] = truth.sf(cuts) + ties[positions] * truth.pmf(cuts)
        return Plan(thresholds, ties, fractions)


class FromPastScores(Rule):
    """Stands between a rule and the candidates, so that it never meets the true distributions."""

    def __init__(self, rule: Rule, past: Mapping[str, PastScores]) -> None:
        self._rule, self._past = rule, past

    def _enforced(self, problem: SelectionProblem) -> Seats:
        return self._rule._enforced(problem)

    def start(self, problem: Problem, rng: np.random.Generator) -> None:
        self._ranks = Ranks(self._past, problem._split, rng) if goes_by_rank(self._rule) else None
        self._trial = self._rule._fresh()
        self._trial.start(_as_shown(problem, self._rule, self._past), rng)

    def offer(self, value: float, group: str, position: int) -> bool:
        seen = self._ranks(value, group) if self._ranks else value
        return self._trial.offer(seen, group, position)

    def picks(
        self, problem: Problem, trials: int, rng: np.random.Generator
    ) -> tuple[np.ndarray, float, float]:
        """The fast engine of a rule for one seat that goes by rank: many trials at each step."""
        assert isinstance(self._rule, ThresholdRule)
        plan = self._rule._plan(_as_shown(problem, self._rule, self._past))
        counts, total, squares = np.zeros(len(problem), int), 0.0, 0.0
        for values in batches(problem, trials, rng, cells=2**21):
            going_on = np.arange(len(values))
            came: dict[int, list[int]] = {id(past): [] for past in self._past.values()}
            for i, group in enumerate(problem.order):
                scores, earlier = self._past[group].scores, came[id(self._past[group])]
                others = len(scores) + len(earlier)
                higher = len(scores) - scores.searchsorted(values[going_on, i], "right")
                hopeful = np.flatnonzero(standing(higher, 0, others, 0) > plan.thresholds[i])
                rows = going_on[hopeful]
                own, before = values[rows, i], values[rows[:, None], np.array(earlier, int)]
                equal = scores.searchsorted(own, "right") - scores.searchsorted(own)
                equal += (before == own[:, None]).sum(axis=1)
                higher = higher[hopeful] + (before > own[:, None]).sum(axis=1)
                seen = standing(higher, equal * problem._split, others, rng.random(len(own)))
                taken = seen > plan.thresholds[i]
                counts[i] += taken.sum()
                total, squares = total + own[taken].sum(), squares + own[taken] @ own[taken]
                going_on = np.delete(going_on, hopeful[taken])
                earlier.append(i)
        return counts, total, squares
