"""Whether claims hold: one-sided limits in each condition, with Holm's correction over claims."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fairsel.core import InputError
from fairsel.stats._contests import Comparer, Goal, as_typed
from fairsel.stats._difference import compare_columns
from fairsel.stats._frames import pairs_to_compare
from fairsel.stats._intervals import quantile
from fairsel.stats._needed import seeds_for_power
from fairsel.stats._scores import Scores
from fairsel.stats._verdict import ALPHA

HOLDS, REFUTED, UNDECIDED = "holds", "refuted", "undecided"


class Claim(NamedTuple):
    """That the first, less the second if there is one, lies beyond `bound`."""

    goal: Goal
    first: set[int]  # places of settings
    second: set[int]  # empty for a claim against a number
    side: int  # 1 for above, and -1 for below
    bound: float
    or_equal: bool


class Judged(NamedTuple):
    """A claim in one condition. `low` and `high` are one-sided limits."""

    first: int
    second: int | None
    estimate: float
    low: float
    high: float
    seeds: int
    undefined: int  # runs without a value
    verdict: str
    seeds_needed: float  # in all, to decide it 4 times in 5 if the estimate is right


@dataclass(frozen=True, eq=False)
class _Test:
    claim: Claim
    first: int
    second: int | None
    one: Scores
    two: Scores  # zero in each of the first's seeds, for a claim against a number
    picks: float  # the settings that tuning chose among, times the looks that `until` took

    def _limits(self, alpha: float) -> tuple[float, float, float]:
        if self.second is not None:
            (found,) = compare_columns(self.one, self.two, 1, 2 * alpha)
            return found.difference, found.difference_low, found.difference_high
        low, high = self.one.interval(2 * alpha)[:, 0].tolist()
        if low == high and self.one.units[0] < 3:  # two equal values can be luck
            low = high = math.nan
        return float(self.one.mean[0]), low, high

    def _stands(self, side: int, alpha: float) -> bool:
        """Whether a result on this side of the bound stands with the lost runs counted in.

        They count against whichever the result favours, which must then win by the sign test too.
        """
        better = self.claim.goal.sign if self.claim.goal.better else self.claim.side
        favoured = 1 if side == better else -1
        if favoured * (self.one.share_lost[0] - self.two.share_lost[0]) <= 0:
            return True
        shifted = replace(self.two, values=self.two.values + self.claim.bound)
        (found,) = compare_columns(self.one, shifted, better)
        return favoured * (found.win_chance - 0.5) > 0 and found.p_wins < 2 * alpha

    def judge(self, to_hold: float, to_refute: float) -> Judged:
        """The verdict, with one significance level for holding and another for refuting."""
        side, bound, to_hold = self.claim.side, self.claim.bound, to_hold / self.picks
        to_refute /= self.picks
        estimate, *for_holding = self._limits(to_hold)
        for_refuting = self._limits(to_refute)[1:]
        near, far = for_holding[::side][0], for_refuting[::side][1]
        is_beyond = side * near > side * bound or (self.claim.or_equal and near == bound)
        verdict, needed = UNDECIDED, math.nan
        seeds = int(min(self.one.units[0], self.two.units[0]))
        if is_beyond and self._stands(side, to_hold):
            verdict = HOLDS
        elif side * far < side * bound and self._stands(-side, to_refute):
            verdict = REFUTED
        elif side * near < side * bound < side * far and seeds > 1:
            limit, level = (near, to_hold) if side * (estimate - bound) > 0 else (far, to_refute)
            error = abs(limit - estimate) / quantile(np.array([seeds - 1]), 2 * level)
            effect = abs(estimate - bound) / (error * math.sqrt(seeds))
            needed = float(np.maximum(seeds_for_power(effect, 2 * level)[0], seeds + 1))
        low, high = (near, far)[::side]
        undefined = int(self.one.undefined[0] + self.two.undefined[0])
        return Judged(
            self.first, self.second, estimate, low, high, seeds, undefined, verdict, needed
        )


def _tests(comparer: Comparer, claim: Claim) -> list[_Test]:
    """A test for each setting, or for each pair. A tuned algorithm enters with its best."""
    picks = {
        place: float(n) * comparer.looks
        for contest in comparer.contests(claim.goal, with_unranked=True)
        for place, n in zip(contest.entrants, contest.ranking.chosen_among, strict=True)
    }
    ones, twos, key = claim.first & picks.keys(), claim.second & picks.keys(), claim.goal.key
    tests = []
    for i, j in pairs_to_compare(comparer, ones, twos) if claim.second else ():
        both = comparer.scores([i, j], key)
        tests.append(_Test(claim, i, j, both.take([0]), both.take([1]), max(picks[i], picks[j])))
    for i in () if claim.second else sorted(ones):
        one = comparer.scores([i], key)
        zero = replace(one, values=0 * one.lost, lost=0 * one.lost, undefined=0 * one.undefined)
        zero = replace(zero, runs=one.runs + one.undefined)
        one, zero = (replace(x, can_pair=np.ones_like(x.can_pair)) for x in (one, zero))
        tests.append(_Test(claim, i, None, one, zero, picks[i]))
    if not tests:
        raise InputError(f"No condition has {as_typed(key)} for all that the claim names.")
    return tests


def overall(verdicts: Sequence[str]) -> str:
    """All must hold, and one is enough to refute."""
    return next((x for x in (REFUTED, UNDECIDED) if x in verdicts), HOLDS)


def judge_claims(comparer: Comparer, claims: Sequence[Claim]) -> list[list[Judged]]:
    """Holm's steps: each claim that holds frees its share of α for the others, and so for refuting.

    A claim must hold in every condition, which needs no correction for their number. Any one of
    them can refute it, which does.
    """
    tests = [_tests(comparer, claim) for claim in claims]
    found: list[list[Judged]] = [[] for _ in claims]
    verdicts = [UNDECIDED] * len(claims)
    while True:
        before = list(verdicts)
        for i in (i for i, verdict in enumerate(before) if verdict == UNDECIDED):
            to_hold, to_refute = (ALPHA / (len(claims) - before.count(x)) for x in (HOLDS, REFUTED))
            found[i] = [test.judge(to_hold, to_refute / len(tests[i])) for test in tests[i]]
            verdicts[i] = overall([x.verdict for x in found[i]])
        if verdicts == before:
            return found
