"""One dataset, algorithm and setting over its seeds: the unit of the results table."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from fairsel.core import Curve, Family, MetricInfo, is_number

Key = tuple[str, str]  # a metric and a group, which is empty for an overall figure
EXTERNAL = "external"  # the family and the engine of results that no sweep made
FOLDS = "folds"  # the engine of those whose seeds are the folds of a cross-validation
UNDECLARED = MetricInfo("")


def is_data_key(key: str) -> bool:
    """Whether it says what an algorithm is run on, and is not one of the algorithm's own keys."""
    return key.startswith("dataset.") or key in ("trials", "engine")


class FailedRun(NamedTuple):
    seed: int
    data_seed: int
    message: str
    trials: int = 1
    run_id: str = ""


@dataclass(frozen=True, eq=False, slots=True, kw_only=True)
class Setting:
    """Each matrix has a row for each finished run and a column for each key. NaN is undefined."""

    dataset: str
    algorithm: str
    label: str  # for people to read; `changed` has the same as data
    engine: str
    changed: dict[str, Any]  # the keys that differ from their defaults
    params: dict[str, Any]  # those, and the keys that the table's other settings change

    family: str
    metrics: Mapping[str, MetricInfo]
    headline: Sequence[Key]  # what its family leads with: overall figures, then those by group
    held_out: float  # the part of one table that a data seed holds out; NaN if none is split
    same_decisions: bool  # every seed measures the same decisions, as in an audit
    looks: int = 1  # how often `until` could stop it by comparing it with a rival

    keys: list[Key]
    run_ids: Sequence[str]
    seeds: np.ndarray
    data_seeds: np.ndarray
    trials: np.ndarray
    value: np.ndarray
    se: np.ndarray
    exact: np.ndarray
    total: np.ndarray  # what each rate is out of
    given: np.ndarray  # False where a run did not give that figure at all
    failed: Sequence[FailedRun] = field(default_factory=list)
    # For each key that has steps, the curve of each finished run, or None if that run has none.
    curves: Mapping[Key, Sequence[Curve | None]] = field(default_factory=dict)

    @property
    def conditions(self) -> dict[str, Any]:
        """The changed keys that say what the algorithm met, and are not its own."""
        return {key: value for key, value in self.changed.items() if is_data_key(key)}

    @property
    def headline_keys(self) -> list[Key]:
        """The figures that one joint verdict covers: by group, if the headline has any."""
        return [key for key in self.headline if key[1]] or list(self.headline)


def matrices(shape: tuple[int, int], rows: Any, columns: Any, cells: Any) -> dict[str, Any]:
    """A setting's matrices, from the value, se, exact value and total at each row and column."""
    figures, given = np.full((4, *shape), np.nan), np.zeros(shape, bool)
    figures[:, rows, columns] = np.reshape(cells, (-1, 4)).T
    figures[np.isinf(figures)] = np.nan
    given[rows, columns] = True
    return dict(zip(["value", "se", "exact", "total"], figures, strict=True), given=given)


def declared_by(family: Family, keys: Collection[Key], params: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a setting that its family declares, which the table carries from then on."""
    names = dict.fromkeys(metric for metric, _ in keys)
    overall = [(metric, "") for metric in family.headline_of(names) if (metric, "") in keys]
    return {
        "metrics": {metric: family.metrics.get(metric, UNDECLARED) for metric in names},
        "headline": list(dict.fromkeys(overall + family.headline_keys(list(keys)))),
        "held_out": held_out_part(params, family.test_size),
        "same_decisions": family.same_decisions,
    }


def held_out_part(params: Mapping[str, Any], usual: float) -> float:
    """The key `dataset.test_size` says that seeds split one table, whatever the family."""
    size = params.get("dataset.test_size", math.nan)
    return size if is_number(size) and 0 < size < 1 else usual
