"""What training a model and auditing decisions share: the groups, and the measures of a run."""

from dataclasses import replace
from typing import Any

import numpy as np

from fairsel.classify._data import Dataset
from fairsel.classify.fitting._encode import MAX_CELLS, encoded_width
from fairsel.classify.measuring import _individual as individual
from fairsel.classify.measuring._assess import Decided, confusion_metrics, selection_metrics
from fairsel.classify.measuring._compared import Census
from fairsel.core import MAX_GROUPS, InputError, Outcome, listed, stream


class DecisionExperiment:
    """Yes-or-no decisions about people in groups, with one shard for each run."""

    def __init__(
        self,
        data: Dataset,
        engine: str,
        trials: int | None,
        distance: individual.Distance,
        unknown: Any,
        min_group: Any,
        reference: Any = None,
    ) -> None:
        _check_size(data)
        is_crossed = len(data.attributes) > 1
        self.census = Census(data.names, data.sizes, is_crossed, "dataset.")
        self.unknown, self.reference = unknown, self.census.named_reference(reference)
        keep = data.deprived if data.is_for_training else self.reference
        self.data = replace(data, set_aside=self.census.set_aside(unknown, min_group, keep))
        key = "deprived" if data.is_for_training else "reference"
        self.census.check_compared(key, keep, self.data.set_aside)
        self.distance = individual.check_distance(distance)
        is_given = {"trials": trials is not None, "engine": engine != "auto"}
        self.unused_keys = [key for key, given in is_given.items() if given]

    def remarks(self) -> list[str]:
        name = "Classification" if self.data.is_for_training else "An audit"
        remarks = [f"{name} does not use `{key}`." for key in self.unused_keys]
        return remarks + self.census.notes(self.unknown, self.data.set_aside)

    def outcome(self, data: Dataset, rows: Decided, scores: np.ndarray, data_seed: int) -> Outcome:
        """The measures of these decisions about `data`. `scores` are in [0, 1]."""
        metrics = confusion_metrics(rows)
        if data.X.shape[1] > 1:
            rng = stream("pairs", data_seed)
            pairs = individual.near_pairs(data.X, data.group, data.groups, self.distance, rng)
            metrics += individual.individual_metrics(pairs, scores, rows)
        metrics += selection_metrics(rows)
        details: dict[str, Any] = {
            "group": data.group,
            "groups": data.names,
            "labels": list(data.labels),
            "favourable": data.favourable,
            "deprived": data.deprived,
        }
        if data.ungrouped:
            details["ungrouped"] = data.ungrouped
        return Outcome(metrics, details)

    @staticmethod
    def merge(first: Outcome, second: Outcome) -> Outcome:
        """Two parts of one run's findings together. The run itself is never cut into shards."""
        return Outcome(
            first.metrics + second.metrics,
            first.details | second.details,
            first.warnings + second.warnings,
        )

    def measure(self, instance: Any, tally: Outcome) -> Outcome:
        return tally


def _check_size(data: Dataset) -> None:
    if not 2 <= len(data.names) <= MAX_GROUPS:
        raise InputError(
            f"Gaps need 2 to {MAX_GROUPS:,} groups, but {data.group} has "
            f"{len(data.names):,}: {listed(data.names)}."
        )
    if data.X.shape[1] > 1 or data.is_for_training:
        width = encoded_width(data.X, data.group)
        if len(data) * width > MAX_CELLS:
            raise InputError(
                f"{len(data):,} rows of {width:,} encoded columns are over the limit of "
                f"{MAX_CELLS:,} cells. Name fewer dataset.features, or sample the rows."
            )
