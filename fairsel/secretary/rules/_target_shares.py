"""Thresholds at which the fair rule gives each group a target share of the picks."""

from functools import lru_cache

import numpy as np

from fairsel.core import InputError, is_number
from fairsel.secretary.engines._law import rank_law

_HIGHEST_RATE = 0.999  # where the search ends; only groups of one or two would gain from more
_ROUNDS = 2000


def share_thresholds(
    sizes: tuple[int, ...], p: tuple[float, ...], rate: float | None = None
) -> tuple[float, ...]:
    """The thresholds at which group j is picked in exactly `rate`·p[j] of trials.

    With no rate, it takes `best_rate`.

    >>> [round(t, 6) for t in share_thresholds((3, 2), (0.5, 0.5), 0.75)]
    [0.503121, 0.496898]
    """
    if rate is None:
        rate = best_rate(sizes, p)
    if not (is_number(rate) and 0 < rate < 1):
        raise InputError(f"rate must be a number above 0 and below 1, not {rate!r}.")
    return _solve(sizes, p, rate)


@lru_cache(maxsize=64)
def best_rate(sizes: tuple[int, ...], p: tuple[float, ...]) -> float:
    """The pick rate with the highest `success` at the shares p."""
    from scipy.optimize import minimize_scalar  # slow to import, and only this rule needs it

    found = minimize_scalar(
        lambda rate: -success(sizes, p, _solve(sizes, p, rate)),
        bounds=(0, _HIGHEST_RATE),
        options={"xatol": 1e-5},
    )
    return float(found.x)


def success(sizes: tuple[int, ...], p: tuple[float, ...], thresholds: tuple[float, ...]) -> float:
    """Σ p[j] · P(the best of group j is picked)."""
    law = rank_law(tuple(zip(sizes, thresholds, strict=True)))
    return float(sum(share * by_rank[:1].sum() for share, by_rank in zip(p, law, strict=True)))


@lru_cache(maxsize=256)
def _solve(sizes: tuple[int, ...], p: tuple[float, ...], rate: float) -> tuple[float, ...]:
    """Finds the shares at which to aim the formula for large groups, so that these groups get p.

    That formula gives the right total rate at any sizes. Each round scales a group's aim by how far
    its rate falls short. With small groups and a high rate that can overshoot, so steps shrink.
    """
    owed = np.flatnonzero(p)
    shares = np.array(p)[owed]
    aim, thresholds = shares, np.ones(len(p))
    step, last_misses = 1.0, np.zeros(len(owed))
    for _ in range(_ROUNDS):
        thresholds[owed] = _for_large_groups(aim / aim.sum(), rate)
        law = rank_law(tuple(zip(sizes, thresholds.tolist(), strict=True)))
        rates = np.array([law[group].sum() for group in owed])
        if np.allclose(rates, rate * shares, rtol=1e-9, atol=1e-14):
            return tuple(thresholds.tolist())
        misses = np.log(np.divide(rate * shares, rates, out=np.ones(len(aim)), where=rates > 0))
        overshot = misses @ last_misses < -(last_misses @ last_misses) / 2
        if overshot:
            step /= 2
        aim, last_misses = aim * np.exp(step * misses), misses
    raise InputError(f"No thresholds can be computed for rate {rate:.12g}. Choose a lower one.")


def _for_large_groups(shares: np.ndarray, rate: float) -> np.ndarray:
    order = np.argsort(-shares, kind="stable")
    falling, places = shares[order], np.arange(1, len(shares) + 1)
    later = falling[::-1].cumsum()[::-1] - falling
    unpicked = np.append(1 - rate + rate * (places * falling + later), 1 - rate)
    steps = (unpicked[1:] / unpicked[:-1]) ** (1 / places)
    thresholds = np.empty(len(shares))
    thresholds[order] = steps[::-1].cumprod()[::-1]
    return thresholds
