"""The fast engine: a trial of a threshold rule in O(groups), however many candidates there are."""

import numpy as np

from fairsel.secretary._instance import Instance
from fairsel.secretary._law import depth
from fairsel.secretary._rule import Policy

_CELLS = 2**15  # pools × trials in one chunk, small enough to stay in the processor's cache


def fast_picks(
    instance: Instance, policies: list[Policy], trials: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The ranks overall that can be picked, and in how many trials each was."""
    ranks, counts = [np.empty(0, int)], [np.empty(0, int)]
    drawn = rng.multinomial(trials, [policy.chance for policy in policies])
    for (_, thresholds), its_trials in zip(policies, drawn, strict=True):
        if pools := {pool: t for pool, t in thresholds.items() if t < 1}:
            depths = [depth(instance.size(pool), t) for pool, t in pools.items()]
            ranks += map(instance.leaders, pools, depths)
            counts.append(_race(np.array(depths), np.array([*pools.values()]), its_trials, rng))
    return np.concatenate(ranks), np.concatenate(counts)


@np.errstate(divide="ignore", over="ignore")
def _race(
    depths: np.ndarray, thresholds: np.ndarray, trials: int, rng: np.random.Generator
) -> np.ndarray:
    """Count the picks of each rank of each pool, laid end to end.

    Going down a pool in rank order, a geometric number of *contenders* come before the first
    candidate who arrived ahead of the threshold. The pool offers the earliest contender, whose
    rank is uniform among them, and the earliest offer is the pick.
    """
    k = len(depths)
    counts = np.zeros(depths.sum(), int)
    log_window = np.log1p(-thresholds)[:, None]
    scale = -1 / np.abs(log_window)
    cap = depths[:, None].astype(float)
    first_cell = np.cumsum(depths) - depths
    chunk = max(_CELLS // k, 1)
    buffer = np.empty(2 * k * min(chunk, trials))
    for done in range(0, trials, chunk):
        size = min(chunk, trials - done)
        draws = rng.random(out=buffer[: 2 * k * size])
        contenders, time_left = np.log(draws, out=draws).reshape(2, k, size)

        contenders *= scale
        np.minimum(np.floor(contenders, out=contenders), cap, out=contenders)
        time_left /= contenders  # the log of 1 − the offer's time; −inf where there is no offer
        time_left += log_window

        winners = np.flatnonzero(time_left == time_left.max(axis=0, initial=-1e300))
        rank = contenders.take(winners)
        rank *= rng.random(len(winners))
        np.add.at(counts, first_cell.take(winners // size) + rank.astype(int), 1)
    return counts
