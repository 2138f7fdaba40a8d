"""The built-in prophet rules for one seat."""

from functools import cache

import numpy as np
from scipy.integrate import OdeSolution, solve_ivp
from scipy.special import xlogy

from fairsel.core import UnfitError
from fairsel.prophet._best_fair import MAX_CANDIDATES, MAX_GROUPS, best_fair_plan
from fairsel.prophet._plans import (
    backwards,
    fair_fractions,
    one_threshold,
    optimal_step,
    top_fractions,
)
from fairsel.prophet._rule import Plan, Problem, ThresholdRule
from fairsel.prophet.values._population import Population

BETA = 1.341  # of CFHOV, rounded as its authors did, which leaves y(1) just above 0


class FairProphet(ThresholdRule):
    """Picks each candidate half as often as FairOpt does, and earns at least half of its value.

    From Correa, Cristi, Dütting and Norouzi-Fard, "Fairness and Bias in Online Selection" (2021).

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(FairProphet(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [0.5, 2.0]
    """

    def _make_plan(self, problem: Problem) -> Plan:
        return top_fractions(problem, fair_fractions(problem, 1 / 2))


class FairIID(ThresholdRule):
    """Picks each candidate two thirds as often as FairOpt does.

    It earns at least two thirds of FairOpt when all candidates are owed the same chance. From
    Correa, Cristi, Dütting and Norouzi-Fard, "Fairness and Bias in Online Selection" (2021).

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(FairIID(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [0.67, 2.65]
    """

    _identical_only = True

    def _make_plan(self, problem: Problem) -> Plan:
        return top_fractions(problem, fair_fractions(problem, 2 / 3))


class SC(ThresholdRule):
    """One threshold for all: the median of the maximum. From Samuel-Cahn (1984).

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(SC(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [0.5, 2.0]
    """

    def _make_plan(self, problem: Problem) -> Plan:
        return one_threshold(problem, _pick_rate_over_half)


@np.errstate(divide="ignore")
def _pick_rate_over_half(fractions: np.ndarray, counts: np.ndarray) -> float:
    return 0.5 - np.exp(counts @ np.log1p(-np.minimum(fractions, 1)))


class EHKS(ThresholdRule):
    """One threshold for all, with one candidate above it on average.

    From Ehsani, Hajiaghayi, Kesselheim and Singla (2018).

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(EHKS(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [0.67, 2.69]
    """

    def _make_plan(self, problem: Problem) -> Plan:
        return one_threshold(problem, lambda fractions, counts: counts @ fractions - 1)


class CFHOV(ThresholdRule):
    """Falling thresholds for identical distributions, read from a differential equation.

    From Correa, Foncea, Hoeksma, Oosterwijk and Vredeveld (2021).

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(CFHOV(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [0.95, 3.2]
    """

    _identical_only = True

    def _make_plan(self, problem: Problem) -> Plan:
        if (n := len(problem)) == 1:
            return top_fractions(problem, np.ones(1))
        y = _solution()(np.linspace(0, 1, n))[0]
        return top_fractions(problem, np.abs(np.expm1(np.log(y) / (n - 1))))


@cache
def _solution() -> OdeSolution:
    """y′ = y(ln y − 1) − (β − 1) on [0, 1], with y(0) = 1."""

    def slope(_: float, y: np.ndarray) -> np.ndarray:
        return xlogy(y, np.abs(y)) - y - (BETA - 1)

    return solve_ivp(slope, (0, 1), [1], "DOP853", dense_output=True, rtol=1e-12, atol=1e-15).sol


class DPOptimal(ThresholdRule):
    """Takes a value that is at least the worth of going on, W[i] = E[max(v[i], W[i + 1])].

    It always takes the last candidate. On values that are not negative, no rule earns more.

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(DPOptimal(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [1.0, 3.58]
    """

    _plans_ahead = True

    def _make_plan(self, problem: Problem) -> Plan:
        return backwards(problem, optimal_step)


class DPFair(ThresholdRule):
    """The best online rule whose picks fall in the shares p: optimal stopping with group bonuses.

    Without groups, it picks every position equally often. It may end with no pick. But if picking
    nobody would be best, as when lower values are better, it is the best that always picks.

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> uniform = [{"name": "uniform", "scale": top} for top in (1, 2)]
    >>> found = exact(DPFair(), distributions=uniform, sizes=[5, 5]).set_index("metric")
    >>> found.exact[["pick_share", "mean_value"]].round(3).tolist()
    [0.5, 0.5, 1.286]
    """

    _plans_ahead = True

    def _check(self, source: Population | Problem) -> None:
        groups, candidates = len(source.sizes), sum(source.sizes.values())
        if groups > MAX_GROUPS or (groups > 1 and candidates > MAX_CANDIDATES):
            raise UnfitError(
                f"DPFair plans for at most {MAX_GROUPS} groups and {MAX_CANDIDATES:,} candidates, "
                f"not {groups:,} and {candidates:,}. Lower sizes, or use FairProphet."
            )

    def _make_plan(self, problem: Problem) -> Plan:
        return best_fair_plan(problem)


class DPPublished(ThresholdRule):
    """`DPOptimal` with W[i] = E[v[i] given v[i] ≥ W[i + 1]], which is not optimal.

    It explains the figures for DP in "Fairness and Bias in Online Selection" (2021). A candidate
    who cannot reach W[i + 1] leaves it as it is.

    Examples
    --------
    >>> from fairsel.prophet import exact
    >>> found = exact(DPPublished(), distributions=[1, 2, 3, 4], n=5).set_index("metric")
    >>> found.exact[["pick_rate", "mean_value"]].round(2).tolist()
    [1.0, 3.58]
    """

    _plans_ahead = True

    def _make_plan(self, problem: Problem) -> Plan:
        return backwards(problem, lambda later, chance, gain: gain / chance if chance else later)
