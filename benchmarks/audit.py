"""An audit of a million rows by three attributes, beside Fairlearn's MetricFrame, in CPU time."""

import time
from collections.abc import Iterator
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
