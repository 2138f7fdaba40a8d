"""Stored runs are reused until `results_version` rises, so results may not change before it does.

After raising it, `python -m tests.sweep.test_pinned_values` pins the values of the new version.
"""

import json
import math
import random
from pathlib import Path

import pytest

from benchmarks._compute import compute
from fairsel.core import built_in_families, family_named

PINNED = Path(__file__).with_name("pinned_values.json")
HIRING = Path(__file__).parents[2] / "examples/hiring.csv"
AUDIT = ["dataset=table_audit", f"dataset.path='{HIRING}'", "dataset.group=Race"]
SWEEPS = {
    "secretary": [
        ["dataset=synthetic_general", "trials=500"],
        ["dataset=synthetic_general", "trials=500", "dataset.seats=6", "dataset.floors=1"],
    ],
    "prophet": [
        ["dataset=uniform", "trials=500"],
        ["dataset=uniform", "trials=500", "dataset.seats=3"],
    ],
    "classify": [["dataset=synthetic_classify"]],
    "audit": [
        [*AUDIT, "dataset.score=Score", "dataset.weight=Weight"],
        [
            *AUDIT,
            "dataset.decision=Outcome",
            "dataset.positive_decision=Hired",
            "dataset.within=Sex",
        ],
    ],
    "functions": [["algorithm._target_=tests.sweep.test_pinned_values.draws"]],
}


def draws(rng):
    return {"own": rng.random(), "python": random.random()}


def version_of(family):
    return f"{family} {family_named(family).results_version}"


def values_of(family):
    """For each algorithm and metric, a sum over groups that is weighted by their places."""
    values = {}
    for record in [run for words in SWEEPS[family] for run in compute(*words).records]:
        for name in dict.fromkeys(m.metric for m in record.metrics):
            known = [m.value for m in record.metrics if m.metric == name and math.isfinite(m.value)]
            total = sum(place * value for place, value in enumerate(known, 1))
            values[f"{record.algorithm} {name}"] = round(total, 9)
    return values


@pytest.mark.parametrize("family", built_in_families())
def test_results_change_only_with_the_results_version(family):
    # Another version of a solver may stop a little sooner or later.
    tolerance = 1e-3 if family == "classify" else 1e-6
    pinned = json.loads(PINNED.read_text())[version_of(family)]
    assert values_of(family) == pytest.approx(pinned, rel=tolerance, abs=tolerance), __doc__


if __name__ == "__main__":
    old = json.loads(PINNED.read_text())
    new = {version_of(f): values_of(f) | old.get(version_of(f), {}) for f in SWEEPS}
    PINNED.write_text(json.dumps(new, indent=1) + "\n")
