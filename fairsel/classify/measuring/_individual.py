"""Individual fairness: do similar people get similar scores? (Dwork et al. 2012)"""

import math
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import MinMaxScaler

from fairsel.classify.fitting._encode import categorical_columns, encoder, numeric_columns
from fairsel.classify.measuring._assess import Decided
from fairsel.core import InputError, Metric, number

Distance = float | Callable[[pd.DataFrame, pd.DataFrame], np.ndarray]

ANCHORS = 1_000  # rows whose neighbours are sought, so the search is linear in the rows
NEIGHBOURS = 5
ROUNDING = 1e-9  # a smaller excess is no violation


class Pairs(NamedTuple):
    """Sampled rows, each with its nearest neighbours and their distances."""

    anchors: np.ndarray
    neighbours: np.ndarray  # one row for each anchor
    distances: np.ndarray
    weights: np.ndarray  # how many rows of its group an anchor stands for


def embedding(X: pd.DataFrame, group: Hashable) -> ColumnTransformer:
    """An unfitted map to points whose Euclidean distance is the default d(x, x′).

    That is the root mean square difference over the features but the group. A number differs by
    its part of the feature's range, and a category by 0 or 1.
    """
    scale = 1 / math.sqrt(len(numeric_columns(X, group) + categorical_columns(X, group)))
    weights = {"numbers": scale, "categories": scale / math.sqrt(2)}
    return encoder(X, group, blind=True, scaler=MinMaxScaler()).set_params(
        transformer_weights=weights
    )


def check_distance(distance: Distance) -> Distance:
    return distance if callable(distance) else number("distance", distance, 0)


def own_distances(metric: Callable[..., Any], first: Any, second: Any) -> np.ndarray:
    """What a user's metric gives for two aligned sets of rows."""
    returned = metric(first, second)
    with suppress(TypeError, ValueError, OverflowError):
        if not np.iscomplexobj(returned):
            distances = np.asarray(returned, dtype=float)
            if distances.shape == (len(first),) and (distances >= 0).all():
                return distances
    raise InputError("distance must return one number from 0 up for each pair.")


def near_pairs(
    X: pd.DataFrame,
    group: Hashable,
    groups: np.ndarray,
    distance: Distance,
    rng: np.random.Generator,
) -> Pairs:
    """Sample rows of each group, and pair each with its nearest neighbours.

    `distance` is a factor on the default d, or a function of two aligned tables of rows.
    """
    points = embedding(X, group).fit_transform(X)
    sizes = np.bincount(groups)
    quota = np.minimum(sizes, max(ANCHORS // len(sizes), 20))
    anchors = np.concatenate(
        [rng.choice(np.flatnonzero(groups == j), n, replace=False) for j, n in enumerate(quota)]
    )
    neighbours = _nearest(points, anchors, rng)
    first, second = np.repeat(anchors, neighbours.shape[1]), neighbours.ravel()
    if callable(distance):
        tables = (X.iloc[rows].reset_index(drop=True) for rows in (first, second))
        distances = own_distances(distance, *tables)
    else:
        distances = distance * np.linalg.norm(points[first] - points[second], axis=1)
    weights = np.repeat(sizes / quota, quota)
    return Pairs(anchors, neighbours, distances.reshape(neighbours.shape), weights)


def _nearest(points: np.ndarray, anchors: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Each anchor's nearest other rows.

    Three tiny random coordinates break ties, or identical rows would share their neighbours.
    """
    points = np.hstack([points, 1e-4 * rng.random((len(points), 3))])
    k = min(NEIGHBOURS, len(points) - 1)
    search = NearestNeighbors(n_neighbors=k + 1, algorithm="brute").fit(points)
    found = search.kneighbors(points[anchors], return_distance=False)
    self_last = np.argsort(found == anchors[:, None], axis=1, kind="stable")
    return np.take_along_axis(found, self_last[:, :k], axis=1)


def individual_metrics(pairs: Pairs, scores: np.ndarray, rows: Decided) -> list[Metric]:
    """How often |M(x) − M(x′)| exceeds d(x, x′), and by how much on average when it does."""
    excess = np.abs(scores[pairs.anchors, None] - scores[pairs.neighbours]) - pairs.distances
    broken = excess > ROUNDING
    count, total = broken.sum(axis=1), np.where(broken, excess, 0).sum(axis=1)
    everyone, groups = pairs.weights * rows.row_weights[pairs.anchors], rows.groups[pairs.anchors]
    members = {"": everyone} | {name: everyone * (groups == j) for j, name in enumerate(rows.names)}
    rates, sizes = [], []
    for name, weights in members.items():
        value, se = _ratio(weights * count, weights * broken.shape[1])
        # One row's pairs are not independent, so the rate is out of the rows.
        anchors = float(np.count_nonzero(weights))
        rates.append(Metric("violation_rate", name, value, se, total=anchors))
        sizes.append(Metric("violation_size", name, *_ratio(weights * total, weights * count)))
    return rates + sizes


def _ratio(parts: np.ndarray, wholes: np.ndarray) -> tuple[float, float]:
    """A ratio of sums, and its standard error with each anchor's pairs as one cluster."""
    if not (whole := wholes.sum()):
        return math.nan, math.nan
    value = parts.sum() / whole
    return float(value), float(np.linalg.norm(parts - value * wholes) / whole)
