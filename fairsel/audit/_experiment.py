"""An audit as the sweep sees it, and what it records for the report."""

import math
from typing import Any

import numpy as np

from fairsel.audit._curves import score_curves
from fairsel.audit._data import Decisions
from fairsel.audit._other_columns import other_columns
from fairsel.audit._tally import Tally
from fairsel.classify import (
    Decided,
    DecisionExperiment,
    Distance,
    Rates,
    are_chances,
    audit_metrics,
)
from fairsel.core import InputError, Metric, OtherKindError, Outcome, rate

MAX_CELLS = 100_000  # groups times strata, at all the stages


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
        reference: Any = None,
    ) -> None:
        super().__init__(data, engine, trials, distance, unknown, min_group, reference)
        if not isinstance(algorithm, Audit):
            raise OtherKindError("it trains, but these decisions exist: use algorithm=audit")
        cells = len(data.strata_names) * len(data.names) * (len(data.stages) + 1)
        if cells > MAX_CELLS:
            raise InputError(
                f"{len(data.strata_names):,} values of {data.within} give {cells:,} counts by "
                f"group, over the limit of {MAX_CELLS:,}. Name a coarser dataset.within."
            )
        self.trials = self.shard_size = int(data.sizes.sum())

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
            median=data.cut.median if data.cut else None,
            are_counts=data.are_counts,
            named_reference=self.reference,
        )
        chances = data.decisions.astype(float)
        if data.scores is not None and are_chances(data.scores):
            chances = data.scores
        outcome = self.outcome(data, rows, chances, data_seed=0)
        tables = len(data.stages) + 1 if len(data.stages) > 1 else 1
        overall = Rates.of(rows.compared_rates, tables).compare(rows.reference)
        metrics = audit_metrics(rows, overall, data.set_aside, data.ungrouped)
        facts = _facts(data, rows) | {"tables": tables}
        facts["other_columns"] = other_columns(data, rows, overall, tables)
        if data.within:
            pooled = Tally.of(rows, rows.decisions == rows.favourable, True, data.strata, tables)
            metrics += _pooled_metrics(pooled)
            facts |= {
                "within": data.within,
                "strata": list(data.strata_names),
                "pooled": pooled.stored(),
            }
        if data.passed is not None:
            stages = {
                name: Tally.of(rows, data.passed > at, data.passed >= at, data.strata, tables)
                for at, name in enumerate(data.stages)
            }
            metrics += [x for name, tally in stages.items() for x in _stage_metrics(name, tally)]
            facts["stages"] = [[name, tally.stored()] for name, tally in stages.items()]
        return self.merge(outcome, Outcome(metrics, {"audit": facts}))


def _facts(data: Decisions, rows: Decided) -> dict[str, Any]:
    """Head counts by group, whatever the weights, and how the table was read."""
    heads = Tally.of(rows, rows.decisions == rows.favourable)
    facts: dict[str, Any] = {
        "attributes": list(data.attributes or [data.group]),
        "people": heads.people[0].tolist(),
        "selected": heads.selected[0].tolist(),
        "set_aside": data.set_aside,
        "weighted": data.weights is not None and not data.are_counts,
        "counted": data.are_counts,
        "reference": rows.reference,
        "named_reference": rows.named_reference,
        "excluded": data.excluded,
        "repeated": data.repeated,
        "source": data.source,
    }
    if data.scores is not None:
        facts["curves"] = score_curves(rows, data.scores)
    if data.cut and np.isfinite(data.cut.lowest):
        facts["threshold"] = data.cut.lowest
    if data.cut and data.cut.is_at_median:
        facts["median"] = data.cut.median
    return facts


def _ratios(tally: Tally) -> dict[str, float]:
    comparison = tally.comparison
    ratios = {x.group: x.ratio for x in comparison.impacts if math.isfinite(x.ratio)}
    ratios |= {comparison.reference: 1.0} if ratios else {}
    return {group: ratios.get(group, math.nan) for group in tally.names}


def _pooled_metrics(tally: Tally) -> list[Metric]:
    lowest = tally.comparison.lowest()
    ratios = {"": lowest.ratio if lowest else math.nan} | _ratios(tally)
    return [Metric("pooled_ratio", group, ratio) for group, ratio in ratios.items()]


def _stage_metrics(stage: str, tally: Tally) -> list[Metric]:
    parts, totals = tally.parts.sum(axis=0), tally.totals.sum(axis=0)
    names = [f"{stage}: {group}" for group in tally.names]
    rates = [rate("stage_rate", *row) for row in zip(names, parts, totals, strict=True)]
    ratios = zip(names, _ratios(tally).values(), strict=True)
    return rates + [Metric("stage_ratio", name, ratio) for name, ratio in ratios]
