"""The trial of the chosen run, and all that a search comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

import numpy as np

from fairsel.classify.alternative._choose import choose
from fairsel.classify.alternative._confirm import Change, accuracy_change, gain, paired
from fairsel.classify.alternative._figures import Fairness
from fairsel.classify.alternative._halves import Halves
from fairsel.classify.measuring._assess import Decided
from fairsel.classify.measuring._metrics import COMPARED
from fairsel.core import Record, stream

_WATCHED = ("parity_gap", "odds_gap")  # narrowing one can widen the other


class Trial(NamedTuple):
    """The chosen run against the incumbent, on the fresh rows."""

    gain: Change
    accuracy: Change
    tolerance: float
    widened: dict[str, Change]  # the other gaps that surely grow, and by how much

    @property
    def is_fairer(self) -> bool:
        return self.gain.low > 0

    @property
    def is_as_accurate(self) -> bool:
        return self.accuracy.low >= -self.tolerance

    @property
    def is_confirmed(self) -> bool:
        return self.is_fairer and self.is_as_accurate


def put_to_trial(
    fairness: Fairness, searched: np.ndarray, both: Sequence[Decided], tolerance: float, seed: int
) -> Trial:
    """`searched` and `both` are of the incumbent and then of the chosen run."""
    rows, rng = paired(*both), stream("alternative", seed)
    trial = Trial(gain(fairness, rows, searched, rng), accuracy_change(rows, rng), tolerance, {})
    for metric in _WATCHED:
        if trial.is_confirmed and metric != fairness.metric:
            other = gain(replace(fairness, metric=metric), rows, searched, rng)
            if other.high < 0:
                trial.widened[metric] = Change(-other.estimate, -other.high, -other.low)
    return trial


def name_of(record: Record) -> list[Any]:
    """What tells a run from the others on its split."""
    return [record.algorithm, record.setting, record.seed]


class Found:
    """A search among some runs, which go by their places in `records`."""

    def __init__(
        self, records: list[Record], incumbent: int, metric: str, tolerance: float
    ) -> None:
        self.records, self.incumbent, self.tolerance = records, incumbent, tolerance
        first = records[incumbent]
        flags = {m.group: bool(m.value) for m in first.metrics if m.metric == COMPARED}
        compared = np.array([flags[name] for name in first.details["groups"]])
        self.fairness = Fairness(metric, compared, first.details["favourable"])
        self.halves = Halves.of(records)
        self.choice = choose(self.fairness, self.halves, incumbent, tolerance)
        self.trial: Trial | None = None  # until the chosen run has had one
        self.cautions: list[str] = []  # about a confirmed model

    def stored(self) -> dict[str, Any]:
        """What the records themselves do not hold, as plain data."""
        stored: dict[str, Any] = {
            "to": name_of(self.records[self.incumbent]),
            "metric": self.fairness.metric,
        }
        stored |= {"tolerance": self.tolerance, "cautions": self.cautions}
        if self.trial and self.choice.run is not None:
            stored |= {"chosen": name_of(self.records[self.choice.run]), **self.trial._asdict()}
        return stored

    @classmethod
    def from_stored(cls, records: list[Record], stored: Mapping[str, Any]) -> Self | None:
        """None if there was no search, or if a run that it names has been lost."""
        names = list(map(name_of, records))
        if not stored or any(stored[key] not in names for key in ("to", "chosen") if key in stored):
            return None
        found = cls(records, names.index(stored["to"]), stored["metric"], stored["tolerance"])
        if "chosen" in stored:
            found.cautions = stored.get("cautions", [])
            found.choice = found.choice._replace(run=names.index(stored["chosen"]))
            widened = {metric: Change(*x) for metric, x in stored["widened"].items()}
            changes = Change(*stored["gain"]), Change(*stored["accuracy"])
            found.trial = Trial(*changes, found.tolerance, widened)
        return found
