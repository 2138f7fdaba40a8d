"""From scores to selection: a classifier's scores on its test rows, as secretary candidates."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from fairsel.classify import Dataset, Experiment, collect_warnings, held_out, scores_of
from fairsel.core import InputError, UnfitError, stream
from fairsel.selection import Candidates
from fairsel.tables import Files

_KEPT = 5_000_000  # candidates that a worker remembers, over all data seeds


class Scored:
    """Each data seed splits the rows and fits the model anew. All rules share that fit."""

    fixed: ClassVar[bool] = False

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        sizes = held_out(experiment.data, experiment.test_size).tolist()
        self.sizes = dict(zip(experiment.data.names, sizes, strict=True))
        self._drawn: dict[int, Candidates] = {}

    def draw(self, data_seed: int, p: Mapping[str, float]) -> Candidates:
        if data_seed in self._drawn:
            return self._drawn[data_seed]
        split = self.experiment.prepare(data_seed)
        test = split.test
        with collect_warnings() as warnings:
            model = self.experiment.fit(split, stream("scored", data_seed))
            scores = scores_of(model, test.inputs_for(split.train))
        if scores.shape != test.y.shape or not np.isfinite(scores).all():
            raise InputError("dataset.model must give one finite score for each row.")
        values = scores if test.favourable else 1 - scores
        candidates = Candidates(
            tuple(test.names),
            test.groups,
            values,
            test.y == test.favourable,
            warnings=tuple(self.experiment.left_out() + warnings),
        )
        if len(self._drawn) * len(test) < _KEPT:
            self._drawn[data_seed] = candidates
        return candidates


def scored(files: Files, *, source: tuple[Any, dict[str, Any]], model: Any) -> Scored:
    """Candidates valued by the model's score for the favourable label, and judged by the truth."""
    data, keys = source
    if not (isinstance(data, Dataset) and data.is_for_training):
        raise InputError(
            "dataset.source must be a classification dataset to train on, such as compas or "
            "table_classify."
        )
    keys = keys | {"probes": False, "graph": None, "intervene": None}
    try:
        return Scored(Experiment(data, model, **keys))
    except UnfitError as error:
        raise InputError(f"dataset.model cannot score these rows: {error}.") from error
