"""An audit of a million rows by three attributes, beside Fairlearn's MetricFrame, in CPU time."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from fairlearn.metrics import MetricFrame

from benchmarks._harness import Figure, seconds, size
from benchmarks.classify import RATES
from fairsel.classify import measures

_ATTRIBUTES = {
    "sex": ["female", "male"],
    "race": ["Asian", "Black", "Hispanic", "White", "other"],
    "age": ["under 30", "30 to 50", "over 50"],
}


def _table(rows: int) -> tuple[np.ndarray, np.ndarray, pd.DataFrame]:
    rng = np.random.default_rng(0)
    groups = pd.DataFrame({name: rng.choice(labels, rows) for name, labels in _ATTRIBUTES.items()})
    y = rng.integers(2, size=rows)
    return y, (rng.random(rows) < 0.2 + 0.5 * y).astype(int), groups


def measure(scratch: Path) -> Iterator[Figure]:
    small, large = _table(size(100_000, 100)), _table(size(1_000_000, 1000))
    y, decisions, groups = large
    tenth, ours = seconds(
        lambda: measures(*small), lambda: measures(*large), clock=time.process_time
    )
    (theirs,) = seconds(
        lambda: MetricFrame(metrics=RATES, y_true=y, y_pred=decisions, sensitive_features=groups),
        repeats=1,
        clock=time.process_time,
    )
    yield Figure(
        "MetricFrame's point values over measures, a million rows by three attributes",
        theirs / ours,
        at_least=50,
        basis=f"{theirs:.1f} s, and {ours:.3f} s with intervals and tests",
    )
    yield Figure(
        "measures on ten times the rows",
        ours / tenth,
        at_most=12,
        basis=f"{ours:.3f} s and {tenth:.3f} s",
    )
    few, many = seconds(*(partial(_of_counts, n) for n in (10**3, 10**6)), clock=time.process_time)
    yield Figure(
        "measures on counts of a thousand times the people",
        many / few,
        at_most=10,
        basis=f"{many:.3f} s for 60 million, and {few:.3f} s for 60,000",
    )


def _of_counts(people: int) -> pd.DataFrame:
    count = np.random.default_rng(0).binomial(2 * people, 0.5, 60)
    return measures(decisions=[0, 1] * 30, groups=np.arange(60) // 2, count=count)
