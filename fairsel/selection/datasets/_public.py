"""The real datasets of the paper and of its replication."""

import pickle
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import one_of, rising, whole
from fairsel.selection._candidates import Candidates
from fairsel.tables import Files, Remote, bank_table, expect_rows

_REPLICATION = (
    "https://raw.githubusercontent.com/Di-ayy-go/fact-ai/"
    "d341756b86135589156983b27fdd547683848827/python/data"
)
POKEC = Remote(
    f"{_REPLICATION}/pokec_instance.dat",
    "d5022528b62f8a3e4d4a80e069139bfa2810f4620cf4d31e75eed3654c504da9",
)
UFRGS = Remote(
    f"{_REPLICATION}/data-UFRGS.csv",
    "2b0bc4f780d4b6d26b753e7c8327320a0abdfbaeb7c8dcb52496bb64fb404b81",
)
BMI_CLASSES = ("under", "normal", "over", "obese1", "obese2")


def bank(files: Files, *, edges: Any = (30, 40, 50, 60)) -> Candidates:
    """Call durations, grouped by age. Each edge is the last age of its group."""
    edges = [whole("An age edge", e, 0, 150) for e in rising("dataset.edges", edges)]
    between = [f"{low + 1}-{high}" for low, high in pairwise(edges)]
    table = bank_table(files)
    return Candidates(
        names=(f"upto{edges[0]}", *between, f"over{edges[-1]}"),
        groups=np.searchsorted(edges, table["age"]),
        values=table["duration"].to_numpy(float),
    )


def ufrgs(
    files: Files, *, value: Any = "gpa", score: Any = None, prediction: Any = None
) -> Candidates:
    """`gpa` is the later grade average, and `exams` the mean of the nine entrance exams."""
    with files.public(UFRGS) as path:
        table = pd.read_csv(path, header=None, usecols=range(11), dtype=float).dropna()
        table = table[table[0].isin([0, 1])]
        expect_rows(len(table), 43_303)
    columns = {"gpa": table[10], "exams": table.loc[:, 1:9].mean(axis=1)}

    def column(key: str, name: Any) -> np.ndarray:
        return columns[one_of(f"dataset.{key}", name, columns)].to_numpy()

    return Candidates(
        names=("female", "male"),
        groups=table[0].to_numpy(int),
        values=column("value", value),
        scores=None if score is None else column("score", score),
        predictions=None if prediction is None else column("prediction", prediction),
    )


class _Profile(SimpleNamespace):
    """Takes the place of the replication's class."""


class _ProfilesOnly(pickle.Unpickler):
    """Can reach no class or function but `_Profile`, whatever the file holds."""

    def find_class(self, module: str, name: str) -> type:
        if (module, name) != ("utils", "SecretaryInstance"):
            raise pickle.UnpicklingError(f"it asks for {module}.{name}")
        return _Profile


def pokec(files: Files) -> Candidates:
    """Followers, grouped by BMI class. The decimals only break ties, which `ties` does here."""
    with files.public(POKEC) as path, path.open("rb") as file:
        profiles = [p for p in _ProfilesOnly(file).load() if p.color in range(len(BMI_CLASSES))]
        expect_rows(len(profiles), 40_000)
        groups = np.array([profile.color for profile in profiles], dtype=int)
        values = np.floor([profile.value for profile in profiles])
    return Candidates(BMI_CLASSES, groups, values)
