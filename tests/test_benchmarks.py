"""Every benchmark runs to its end, at a size at which its figures mean nothing."""

from importlib import import_module
from importlib.util import find_spec

import pytest

from benchmarks import topics

pytestmark = pytest.mark.slow

NEEDS = {"functions": "optuna", "further": "optax", "properties": "optax"}


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("topic", topics())
def test_it_runs_at_a_tiny_size(topic, data_dir, tmp_path):
    if topic in NEEDS and not find_spec(NEEDS[topic]):
        pytest.skip(f"{NEEDS[topic]} is not installed")
    figures = list(import_module(f"benchmarks.{topic}").measure(tmp_path))
    assert figures and all(figure.line() for figure in figures)
