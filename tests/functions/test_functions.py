"""Plain functions as a family, named on the command line."""

import math
import random
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

from fairsel import InputError
from fairsel.functions import outcome_of
from fairsel.report import Runs, digest

STUDY = """
import random, threading
from pathlib import Path
import numpy as np

def train(seed, data_seed, rng, lr=0.1, layers=(1, 2)):
    return {"lr": lr, "seeds": 100 * seed + data_seed, "draw/north": rng.random()}

def careless(seed=0):
    Path("called").touch()
    return {"python": random.random(), "numpy": np.random.rand()}

def needs(width): return width
def load(scale=1): return [scale * float(Path("rows.txt").read_text())]
def locked(): return threading.Lock()
def spoil(data, seen=[], names=None):
    data.append(1)
    names.append("x")
    return {"sum": sum(data), "names": len(names)}
"""
MAKERS = """
from fairsel import secretary

def rule(wait, seed=0): return secretary.Fair(thresholds=wait)
def late():
    from fairsel.secretary import SA
    return SA()
def measured(seed=0):
    return secretary.simulate(secretary.SA(), [1, 2], ["a", "b"], trials=9, seed=seed).value[0]
"""


@pytest.fixture
def study(own_folder):
    (own_folder / "study.py").write_text(STUDY)
    (own_folder / "makers.py").write_text(MAKERS)
    (own_folder / "rows.txt").write_text("5")
    return own_folder


def values(results, metric):
    return [m.value for record in results.records for m in record.metrics if m.metric == metric]


def test_a_function_gets_its_keys_and_the_seeds_that_it_names(study, compute):
    words = ("algorithm._target_=study.train", "algorithm.lr=0.1,0.01", "seed=1,2", "data_seed=7")
    results = compute(*words)
    assert values(results, "lr") == [0.1, 0.1, 0.01, 0.01]
    assert values(results, "seeds") == [107, 207] * 2
    assert len(set(values(results, "draw/north"))) == 2  # settings share their streams
    first = results.records[0]
    assert (first.dataset, first.algorithm, first.metrics[2].group) == ("none", "train", "")
    (brief,), _ = digest(Runs(results))
    assert brief.columns == ["algorithm", "lr", "seeds", "draw/north"]
    assert brief.rows[0][:3] == ["train lr=0.1", "0.1000±0", "157±71"]


def test_global_generators_are_seeded_for_a_run_and_then_put_back(study, compute, plan):
    plan("algorithm._target_=study.careless")
    assert not (study / "called").exists()
    before = random.getstate()
    results = compute("algorithm._target_=study.careless", f"seed=3,4,{2**40}")
    assert values(results, "python") == [random.Random(s).random() for s in (3, 4, 2**40)]
    assert values(results, "numpy")[:2] == [np.random.RandomState(s).rand() for s in (3, 4)]
    assert random.getstate() == before


def test_a_run_cannot_change_the_inputs_of_the_next(study, compute):
    words = ("algorithm._target_=study.spoil", "algorithm.names=[a]", "dataset._target_=study.load")
    results = compute(*words, "dataset=custom", "dataset.scale=1,2", "seed=0,1")
    assert values(results, "sum") == [6, 6, 11, 11] and values(results, "names") == [2] * 4


def test_a_loader_counts_by_what_it_returns(study, plan):
    def identity(text):
        (study / "rows.txt").write_text(text)
        return (
            plan("algorithm._target_=study.train", "dataset._target_=study.load").runs[0].identity
        )

    assert identity("1") == identity("1.0") != identity("2")


@pytest.mark.parametrize(
    ("words", "dataset", "runs"),
    [
        ("makers.rule algorithm.wait=0.3", "synthetic_equal", 4),
        ("makers.late", "synthetic_equal", 4),
        ("makers.measured", "none", 1),
    ],
)
def test_a_function_that_makes_a_rule_keeps_its_meaning(study, plan, words, dataset, runs):
    made = plan(*f"algorithm._target_={words}".split())
    assert [run.setting.recipe.dataset for run in made.runs] == [dataset] * runs


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("study.trian", "Cannot import study.trian"),
        ("study.train algorithm.lrr=1", "Unknown key algorithm.lrr for train. Did you mean"),
        ("study.train +algorithm.depth=1", "unexpected keyword argument 'depth'"),
        ("study.train algorithm.seed=1", "Unknown key algorithm.seed"),
        ("study.needs", "needs needs a value for: algorithm.width="),
        ("study.spoil", "name a loader: dataset._target_="),
        ("study.train dataset=custom", "Name your loader"),
        ("study.train dataset._target_=study.load dataset.size=1", "Unknown key dataset.size"),
        ("study.train dataset._target_=study.locked", "locked: what it returns cannot be pickled"),
        ("study.train dataset=none algorithm=sa", "sa does not fit none: it is a class"),
    ],
)
def test_bad_input_is_named_before_the_sweep(study, plan, words, message):
    with pytest.raises(InputError, match=message):
        plan(*f"algorithm._target_={words}".split())


@given(st.floats(allow_nan=False, width=32))
def test_every_kind_of_number_gives_the_same_metric(x):
    kinds = [x, np.float32(x), np.array(x), Decimal(x), {"value": x}, pd.Series({"value": x})]
    assert {outcome_of(kind).metrics[0][:3] for kind in kinds} == {("value", "", x)}


def test_truth_is_one_and_nan_is_undefined():
    truth, undefined = outcome_of({"a/b/c": np.True_, "a": math.nan}).metrics
    assert truth[:3] == ("a", "b/c", 1.0) and math.isnan(undefined.value)


def test_none_is_undefined_text_is_left_out_and_a_slash_needs_an_overall_metric():
    found = outcome_of({"val/loss": np.ones((1, 1)), "stopped_at": None, "model": "cnn", "n": [3]})
    assert [metric[:2] for metric in found.metrics] == [
        ("val/loss", ""),
        ("stopped_at", ""),
        ("n", ""),
    ]
    np.testing.assert_array_equal([metric.value for metric in found.metrics], [1, np.nan, 3])
    assert found.warnings == ["Text is no metric, and was left out: model."]


@pytest.mark.parametrize(
    "returned",
    [
        None,
        "0.5",
        (1, 2),
        [1, "a"],
        np.ones((2, 2)),
        1j,
        {},
        {"a": "1"},
        {"a": {"b": 1}},
        {1: 1},
        {"a/": 1},
        {"": 1},
    ],
    ids=repr,
)
def test_what_is_not_numbers_is_refused(returned):
    with pytest.raises(InputError, match="it returned"):
        outcome_of(returned)
