"""What a prophet earns who sees every value, and seats the best set that the bounds allow."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np
from scipy.special import gammaln

from fairsel.prophet.values._distribution import Distribution
from fairsel.prophet.values._slices import Cells
from fairsel.selection import Choice, Seats

_CELLS = 2**18  # in one chunk of work
_PANELS = 32  # for each standard deviation of a group's count above a value
_NODES = 0.5 + np.array([[-1], [1]]) / math.sqrt(12)  # Gauss-Legendre on [0, 1]


def prophet(seats: Seats, distributions: Sequence[Distribution]) -> Choice:
    """Sums, over all values from the top down, the chance that one who has the value is seated.

    Ties fall at random. So a *level* k + u stands for the part u of the way through the k-th
    highest value of any group. Distributions are in group order.
    """
    tables = [distribution._cells for distribution in distributions]
    values = np.unique(np.concatenate([table.means for table in tables]))[::-1]
    steep = map(_steep_levels, tables, seats.sizes, seats.most, [values] * len(tables))
    edges = np.unique(np.concatenate([np.arange(len(values) + 1.0), *steep]))
    chunk = max(_CELLS // (sum(seats.most) + len(tables) * seats.free), 16)
    total, by_group = 0.0, np.zeros(len(tables))
    for first in range(0, len(edges) - 1, chunk):
        part = edges[first : first + chunk + 1]
        whole, widths = part[:-1].astype(int), np.diff(part)
        within = part[:-1] - whole + _NODES * widths
        above, atoms = np.transpose([_split(table, values[whole]) for table in tables], (1, 0, 2))
        tops = above[:, None] + within * atoms[:, None]
        chances = _seat_chances(seats, tops.reshape(len(tables), -1)).reshape(tops.shape)
        seated = np.array(seats.sizes)[:, None] * atoms * widths * chances.mean(axis=1)
        total += seated.sum(axis=0) @ values[whole]
        by_group += seated.sum(axis=1)
        if chances[:, -1, -1].max() < 1e-15:
            break
    return Choice(float(total), by_group)


def _split(table: Cells, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chance of a cell above each value, and of one at it."""
    rising, count = table.means[::-1], len(table.means)
    above = table.tails[count - rising.searchsorted(values, "right")]
    return above, table.tails[count - rising.searchsorted(values, "left")] - above


def _steep_levels(table: Cells, size: int, most: int, values: np.ndarray) -> np.ndarray:
    """Levels close together, down to where the group surely has `most` candidates above."""
    deepest = math.asin(math.sqrt(min(1, (most + 10 * math.sqrt(most) + 40) / size)))
    tops = np.sin(np.arange(0, deepest, 1 / (2 * _PANELS * math.sqrt(size)))) ** 2
    its = table.means[table.tails[1:-1].searchsorted(tops, "right")]
    above, atoms = _split(table, its)
    whole = len(values) - 1 - values[::-1].searchsorted(its)
    return whole + np.clip((tops - above) / np.maximum(atoms, 1e-300), 0, 1)


def _binomial(count: int, size: int, chances: np.ndarray) -> np.ndarray:
    """For each chance, the law of the successes in `size` tries, from 0 to `count` − 1."""
    k = np.arange(count)
    ways = np.append(0, np.cumsum(np.log(size - k[:-1])))[:count] - gammaln(k + 1)
    chances = chances.clip(1e-300, 1 - 1e-16)[:, None]
    return np.exp(ways + k * np.log(chances) + (size - k) * np.log1p(-chances))


def _seat_chances(seats: Seats, tops: np.ndarray) -> np.ndarray:
    """The chance that one of each group is seated, when each other is better with chance `tops`.

    They are seated if their group's floor is not yet met; or if its ceiling is not, and the better
    candidates of all groups claim fewer than the free seats.
    """
    from scipy.signal import fftconvolve  # slow to import, and of no use with one seat

    chances, own_claims, claims = np.zeros(tops.shape), [], []
    for j, (size, floor, most) in enumerate(
        zip(seats.sizes, seats.floors, seats.most, strict=True)
    ):
        rivals = _binomial(most, size - 1, tops[j])
        chances[j] = rivals[:, :floor].sum(axis=1)
        own_claims.append(rivals[:, floor:])
        better = _binomial(most, size, tops[j])
        claim = np.column_stack([better[:, floor:], 1 - better.sum(axis=1)])
        claim[:, 0] += better[:, :floor].sum(axis=1)
        claims.append(claim)
    if not seats.free:
        return chances

    def add(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return fftconvolve(first, second, axes=1)[:, : seats.free]

    nothing = np.ones((tops.shape[1], 1))
    before = list(accumulate(claims[:-1], add, initial=nothing))
    after = list(accumulate(claims[:0:-1], add, initial=nothing))[::-1]
    for j, own in enumerate(own_claims):
        if own.size:
            chances[j] += add(add(before[j], after[j]), own).sum(axis=1)
    return chances


def simulate_prophet(
    seats: Seats, distributions: Sequence[Distribution], trials: int, rng: np.random.Generator
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Batches of the groups and values seated, as trials × seats. It draws only each top few."""
    groups = np.repeat(np.arange(len(seats.sizes)), seats.most)
    places = np.concatenate([np.arange(most) for most in seats.most])
    is_extra = places >= np.array(seats.floors)[groups]
    batch = max(_CELLS // len(groups), 1)
    for done in range(0, trials, batch):
        values, lots = [], []
        for distribution, size, most in zip(distributions, seats.sizes, seats.most, strict=True):
            gaps = rng.standard_exponential((min(batch, trials - done), most))
            tops = -np.expm1(-np.cumsum(gaps / (size - np.arange(most)), axis=1))
            values.append(distribution._cells.means[distribution._cell(tops)])
            above, atoms = _split(distribution._cells, values[-1])
            lots.append((tops - above) / np.maximum(atoms, 1e-300))
        drawn = np.hstack(values)
        keys = (np.hstack(lots), -drawn, np.broadcast_to(is_extra, drawn.shape))
        best = np.lexsort(keys, axis=1)[:, : seats.count]
        yield groups[best], np.take_along_axis(drawn, best, axis=1)
