"""Tallies of many seats, and their metrics.

The seats of one trial are dependent, so every standard error is taken over trials.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from fairsel import core
from fairsel.core import Metric
from fairsel.selection._shares import share_gap
from fairsel.selection.seats._bounds import Seats


class Choice(NamedTuple):
    """What `offline` seats."""

    total_value: float  # signed, so that higher is better
    seats: np.ndarray  # by group


class OfflineChoices(NamedTuple):
    """What can be had by seeing everyone first."""

    best: Choice  # by the true values, within the bounds
    offline: Choice  # by what a rule sees, within the bounds
    unbounded: Choice  # by what a rule sees, with no bounds
    sign: int  # −1 if lower values are better


class TrialFigures(NamedTuple):
    """Arrays with an entry for each trial of a batch, or their exact means. NaN is unknown."""

    shortfall: Any = math.nan  # of the total value, below that of `OfflineChoices.offline`
    forced: Any = math.nan
    recall: Any = math.nan  # the part of the best allowed set that is seated
    has_best: Any = math.nan


class Law(NamedTuple):
    seats: np.ndarray  # the exact mean of each group
    figures: TrialFigures
    unbounded: float | None = None  # the shortfall without the bounds, if there are any


class Tally(NamedTuple):
    """Sums over trials."""

    trials: int
    seats: np.ndarray  # by group
    products: np.ndarray  # of the seats of each two groups
    sums: np.ndarray  # of each of the `TrialFigures`
    squares: np.ndarray
    unbounded: np.ndarray = np.zeros(3)  # without the bounds: trials, shortfall and its squares


def unknown_law(groups: int) -> Law:
    return Law(np.full(groups, math.nan), TrialFigures())


def tally(groups: np.ndarray, group_count: int, figures: TrialFigures) -> Tally:
    """`groups` is trials × seats, with `group_count` for an empty seat."""
    trials, width = len(groups), group_count + 1
    cells = groups + np.arange(0, trials * width, width)[:, None]
    counts = np.bincount(cells.ravel(), minlength=trials * width).reshape(trials, width)
    seats = counts[:, :-1].T.astype(float, order="C")
    rows = np.array([np.broadcast_to(figure, trials) for figure in figures], float)
    squares = (rows * rows).sum(axis=1)
    return Tally(trials, seats.sum(axis=1), seats @ seats.T, rows.sum(axis=1), squares)


def repeated(law: Law, trials: int) -> Tally:
    """The tally of a rule that seats the same candidates in every trial."""
    figures, products = np.array(law.figures, float), np.outer(law.seats, law.seats)
    return Tally(
        trials, trials * law.seats, trials * products, trials * figures, trials * figures**2
    )


def metrics(p: Mapping[str, float], choices: OfflineChoices, seen: Tally, law: Law) -> list[Metric]:
    """All the metrics of a run. An empty `p` leaves out those by group."""
    sums, squares = TrialFigures(*seen.sums), TrialFigures(*seen.squares)

    def mean(name: str, figure: str) -> Metric:
        total, square, exact = (getattr(each, figure) for each in (sums, squares, law.figures))
        return core.mean(name, total, square, seen.trials, exact)

    cost, sign = mean("online_cost", "shortfall"), choices.sign
    offline, best = choices.offline.total_value, choices.best.total_value
    value, exact = offline - cost.value, offline - cost.exact
    bounds_cost = choices.unbounded.total_value - offline
    filled = core.mean("seats", seen.seats.sum(), seen.products.sum(), seen.trials, law.seats.sum())
    found = [
        filled,
        *_by_group(p, seen, law),
        Metric("total_value", "", sign * value, cost.se, sign * exact),
        Metric("value_ratio", "", *(core.ratio(x, best) for x in (value, cost.se, exact))),
        cost,
        Metric("bounds_cost", "", bounds_cost, 0.0, bounds_cost),
        mean("forced_seats", "forced"),
    ]
    if law.unbounded is not None:
        trials, total, square = seen.unbounded
        loss = core.mean("value_without_bounds", total, square, trials, law.unbounded)
        most = choices.unbounded.total_value
        found.append(
            loss._replace(value=sign * (most - loss.value), exact=sign * (most - loss.exact))
        )
    if not math.isnan(sums.recall):
        found.append(mean("top_recall", "recall"))
        found.append(core.rate("best_rate", "", sums.has_best, seen.trials, law.figures.has_best))
    return found


def _by_group(p: Mapping[str, float], seen: Tally, law: Law) -> list[Metric]:
    if not p:
        return []
    filled, with_all = seen.seats.sum(), seen.products.sum(axis=1)
    all_squared = with_all.sum()

    def share_error(part: float, square: float, product: float) -> float:
        """The standard error of some groups' share of all seats, by the delta method."""
        share = core.ratio(part, filled)
        residual = max(square - 2 * share * product + share**2 * all_squared, 0)
        residual = residual if residual > 1e-14 * square else 0  # what rounding leaves
        return core.ratio(math.sqrt(core.ratio(residual * seen.trials, seen.trials - 1)), filled)

    seats, shares = [], []
    for j, group in enumerate(p):
        part, square = seen.seats[j], seen.products[j, j]
        its_seats = core.mean("seats", part, square, seen.trials, law.seats[j])
        seats.append(its_seats._replace(group=group))
        share, exact = core.ratio(part, filled), core.ratio(law.seats[j], law.seats.sum())
        error = share_error(part, square, with_all[j])
        shares.append(Metric("pick_share", group, share, error, exact))
    over = seen.seats > np.array(list(p.values())) * filled  # the gap moves with their share
    error = share_error(
        seen.seats[over].sum(), seen.products[np.ix_(over, over)].sum(), with_all[over].sum()
    )
    return [*seats, *shares, share_gap(p, seen.seats, law.seats)._replace(se=error)]


def details(p: Mapping[str, float], seats: Seats, choices: OfflineChoices) -> dict[str, Any]:
    """The bounds that were set, and what `offline` does with and without them."""
    loose = seats.unbounded().ceilings
    ceilings = zip(p, seats.ceilings, loose, strict=True)

    def chosen(by: Choice) -> dict[str, Any]:
        split = dict(zip(p, by.seats.tolist(), strict=True))
        return {"total_value": choices.sign * by.total_value, "seats": split}

    return {
        "sizes": dict(zip(p, seats.sizes, strict=True)),
        "p": dict(p),
        "seats": seats.count,
        "floors": {group: floor for group, floor in zip(p, seats.floors, strict=True) if floor},
        "ceilings": {group: ceiling for group, ceiling, most in ceilings if ceiling < most},
        "lower_is_better": choices.sign < 0,
        "best": chosen(choices.best),
        "offline": chosen(choices.offline),
        "unbounded": chosen(choices.unbounded),
    }
