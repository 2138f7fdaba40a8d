"""An audit as the sweep sees it, and what it records for the report."""

from dataclasses import replace
from typing import Any

import numpy as np

from fairsel.audit._curves import score_curves
from fairsel.audit._data import Decisions
from fairsel.classify._base import DecisionExperiment
from fairsel.classify.measuring._assess import Decided
from fairsel.classify.measuring._cautions import why_no_ratio
from fairsel.classify.measuring._individual import Distance
from fairsel.classify.measuring._scores import are_chances
from fairsel.core._checks import OtherKindError
from fairsel.core._metric import Outcome


class Audit:
    """Trains nothing: the dataset's own decisions are measured, on all its rows."""

    audits = True


class AuditExperiment(DecisionExperiment):
    """One table of decisions. See `fairsel.core._family.Experiment`."""

    engine = "audit"
    data: Decisions

    def __init__(
        self,
        data: Decisions,
        algorithm: Any,
        *,
        engine: str = "auto",
        trials: int | None = None,
        distance: Distance = 1.0,
        unknown: Any = None,
        min_group: Any = None,
    ) -> None:
        super().__init__(data, engine, trials, distance, unknown, min_group)
        if not isinstance(algorithm, Audit):
            raise OtherKindError("it trains, but these decisions exist: use algorithm=audit")
        self.trials = self.shard_size = len(data)

    def prepare(self, data_seed: int) -> Decisions:
        return self.data

    def run_shard(self, data: Decisions, trials: int, rng: np.random.Generator) -> Outcome:
        rows = Decided(
            data.names,
            data.groups,
            data.compared,
            data.decisions,
            data.favourable,
            y=data.y if data.has_labels else None,
            weights=data.weights,
            scores=data.scores,
            is_cut=data.threshold is not None,
        )
        chances = data.decisions.astype(float)
        if data.scores is not None and are_chances(data.scores):
            chances = data.scores
        outcome = self.outcome(data, rows, chances, data_seed=0)
        outcome.details["audit"] |= _details(data, rows)
        reason = why_no_ratio(outcome.metrics)
        return replace(outcome, warnings=[reason]) if reason else outcome


def _details(data: Decisions, rows: Decided) -> dict[str, Any]:
    """Head counts by group, whatever the weights, and how the table was read."""
    selected = rows.groups[rows.decisions == rows.favourable]
    details: dict[str, Any] = {
        "attributes": list(data.attributes or [data.group]),
        "people": np.bincount(rows.groups).tolist(),
        "selected": np.bincount(selected, minlength=len(rows.names)).tolist(),
        "set_aside": data.set_aside,
        "weighted": data.weights is not None,
    }
    if data.scores is not None:
        details["curves"] = score_curves(rows, data.scores)
    if data.threshold is not None and np.isfinite(data.threshold):
        details["threshold"] = data.threshold
    return details
