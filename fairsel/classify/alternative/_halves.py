"""The two halves of the test rows: one to search on, and one to confirm on."""

from typing import Any, NamedTuple, Self

import numpy as np

from fairsel.classify._data import pack, rank_within, unpack
from fairsel.classify.measuring._assess import Decided
from fairsel.classify.measuring._confusion import CELLS, confusion
from fairsel.core import InputError, Record

SAMPLE = 1200  # searched rows whose decisions are stored, to tell how often two runs disagree


def is_searched(groups: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Every second row of each group and label. Test rows are in random order."""
    return rank_within(2 * groups + y) % 2 == 0


def searched_half(test: Decided) -> dict[str, Any]:
    """What every run keeps of that half, so that stored runs can be searched."""
    y = np.asarray(test.y)
    rows = is_searched(test.groups, y)
    decisions, weights = test.decisions[rows], test.row_weights[rows]
    counts = confusion(y[rows], decisions, test.groups[rows], len(test.names), weights)
    sample = decisions[:SAMPLE]
    return {
        "counts": counts.tolist(),
        "rows": int(rows.sum()),
        "sample": pack(sample, np.zeros(len(sample), int)),
    }


class Halves(NamedTuple):
    """Some runs on one split. Counts are by run, group and confusion cell."""

    searched: np.ndarray
    fresh: np.ndarray
    samples: np.ndarray  # each run's decisions on the first searched rows
    rows: int  # that were searched

    @classmethod
    def of(cls, records: list[Record]) -> Self:
        if not all("searched_half" in record.details for record in records):
            raise InputError("Some stored runs are too old to be searched. Set resume=false once.")
        halves = [record.details["searched_half"] for record in records]
        searched = np.array([half["counts"] for half in halves], float)
        samples = np.array([unpack(half["sample"])[0] for half in halves])
        fresh = np.array([_counts(record) for record in records]) - searched
        return cls(searched, fresh, samples, halves[0]["rows"])


def _counts(record: Record) -> list[list[float]]:
    values = {(m.metric, m.group): m.value for m in record.metrics}
    return [[values[cell, group] for cell in CELLS] for group in record.details["groups"]]
