"""The classic secretary rule, on everyone or on one group, and the fair rules."""

import math
from functools import lru_cache
from itertools import accumulate

from fairsel.core import number
from fairsel.secretary._rule import CLASSIC, EVERYONE, Policy, Problem, ThresholdRule
from fairsel.secretary.rules._target_shares import share_thresholds


class SA(ThresholdRule):
    """Ignores groups: takes the first candidate after time 1/e who is the best so far.

    Parameters
    ----------
    thresholds : float, optional
        A time from 0 to 1 to use instead of 1/e.

    Examples
    --------
    >>> from fairsel.secretary import exact
    >>> found = exact(SA(), [3, 1, 4, 2], ["a", "a", "b", "b"])
    >>> found.query("metric == 'pick_share'").exact.round(2).tolist()
    [0.29, 0.71]
    """

    def _policies(self, problem: Problem) -> list[Policy]:
        given = CLASSIC if self.thresholds is None else self.thresholds
        return [Policy(1.0, {EVERYONE: number("The one threshold of sa", given, 0, 1)})]


class SCSA(ThresholdRule):
    """Draws one group with probabilities p, and runs the classic rule on that group alone.

    Parameters
    ----------
    thresholds : float, list or mapping, optional
        Times from 0 to 1 to use instead of 1/e: one, or one for each group.

    Examples
    --------
    >>> from fairsel.secretary import exact
    >>> found = exact(SCSA(), [3, 1, 4, 2], ["a", "a", "b", "b"])
    >>> found.query("metric == 'pick_share'").exact.round(2).tolist()
    [0.5, 0.5]
    """

    def _policies(self, problem: Problem) -> list[Policy]:
        classic = dict.fromkeys(problem.p, CLASSIC)
        thresholds = classic if self.thresholds is None else self._given_thresholds(problem)
        return [Policy(problem.p[group], {group: t}) for group, t in thresholds.items()]


class Fair(ThresholdRule):
    """Takes the first candidate after their group's threshold who is that group's best so far.

    From Correa, Cristi, Dütting and Norouzi-Fard, "Fairness and Bias in Online Selection" (2021).
    It reads p as a prior, so the groups' shares of the picks differ from p: see `FairShares`.

    Parameters
    ----------
    thresholds : float, list or mapping, optional
        Times from 0 to 1 to use instead of the optimal ones: one, or one for each group.

    Examples
    --------
    >>> from fairsel.secretary import exact
    >>> found = exact(Fair(), [3, 1, 4, 2], ["a", "a", "b", "b"])
    >>> found.query("metric == 'pick_share'").exact.round(2).tolist()
    [0.5, 0.5]
    """

    def _policies(self, problem: Problem) -> list[Policy]:
        if self.thresholds is not None:
            return [Policy(1.0, dict(self._given_thresholds(problem).items()))]
        optimal = optimal_thresholds(tuple(problem.p.values()))
        return [Policy(1.0, dict(zip(problem.p, optimal, strict=True)))]


class FairShares(ThresholdRule):
    """`Fair`, with the thresholds that give each group exactly its share p of the picks.

    Parameters
    ----------
    rate : float, optional
        How often it picks anyone, above 0 and below 1. By default, the rate at which it most often
        picks the best of a group, with the groups weighted by p.

    Examples
    --------
    >>> from fairsel.secretary import exact
    >>> found = exact(FairShares(), sizes={"women": 400, "men": 600}, p=[0.45, 0.55])
    >>> found.query("metric == 'pick_share'").exact.round(4).tolist()
    [0.45, 0.55]
    """

    def __init__(self, *, rate: float | None = None) -> None:
        self.rate = rate

    def _policies(self, problem: Problem) -> list[Policy]:
        sizes, p = tuple(problem.sizes.values()), tuple(problem.p.values())
        return [
            Policy(1.0, dict(zip(problem.p, share_thresholds(sizes, p, self.rate), strict=True)))
        ]


@lru_cache(maxsize=64)
def optimal_thresholds(p: tuple[float, ...]) -> tuple[float, ...]:
    """The thresholds that maximise Σ p_j · P(pick the best of group j) for large groups.

    >>> [round(t, 4) for t in optimal_thresholds((0.2, 0.3, 0.25, 0.25))]
    [0.7368, 0.5401, 0.6381, 0.6381]
    """
    falling = sorted((share for share in p if share > 0), reverse=True)
    k = len(falling)
    q = [math.nan, *falling]  # q[j] and t[j] count from 1, as the paper does
    t = [CLASSIC] * (k + 1)
    if k > 1:
        sums = [0.0, *accumulate(falling)]
        t[k] = (1 - (k - 1) * q[k]) ** (1 / (k - 1))
        for j in range(k - 1, 1, -1):
            m = sums[j] / (j - 1)
            t[j] = t[j + 1] * ((m - q[j]) / (m - q[j + 1])) ** (1 / (j - 1))
        t[1] = t[2] * math.exp(q[2] / q[1] - 1)
    by_share = dict(zip(falling, t[1:], strict=True))
    return tuple(by_share.get(share, 1.0) for share in p)
