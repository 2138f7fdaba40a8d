"""The methods of the `neural` extra."""

import pickle
import subprocess
import sys
from importlib.metadata import requires
from importlib.util import find_spec

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

from fairsel import InputError
from fairsel.classify import Adversarial, Baseline, FairGAN, _extras, measures, release_audit
from fairsel.classify.datasets._public import synthetic_classify

DATA = synthetic_classify(None, sizes=[1000, 1000], bias=2)
X, y = DATA.X, DATA.y
TOWNS = X.assign(town=np.where(X.skill > 0.5, "north", "south"))


def needs_jax(test):
    return pytest.mark.slow(pytest.mark.skipif(not find_spec("optax"), reason="no extra")(test))


def gap(name, labels, decisions, rows):
    return measures(labels, decisions, rows["group"]).set_index("metric").value[name]


def by_seed(records, metric):
    return np.array([m.value for r in records for m in r.metrics if m[:2] == (metric, "")])


def test_the_default_install_has_no_extra():
    core = [line for line in requires("fairsel") if "extra ==" not in line]
    assert core
    assert not [line for line in core if line.startswith(("jax", "optax", "opendp"))]


def test_without_an_extra_the_error_gives_the_install_command(monkeypatch, compute, tmp_path):
    monkeypatch.setattr(_extras, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install jax optax"):
        FairGAN(group="group").fit(X, y)
    with pytest.raises(InputError, match="pip install jax optax"):
        compute("dataset=synthetic_classify", "algorithm=adversarial")
    with pytest.raises(InputError, match="pip install opendp"):
        release_audit([1], [1], ["f"], names=["f"], epsilon=1, budget=tmp_path / "b", limit=1)


@needs_jax
def test_with_no_adversary_and_no_hidden_layer_it_is_the_logistic_regression():
    ours = Adversarial(alpha=0, hidden=0, group="group", random_state=0).fit(X, y)
    plain = Baseline(group="group").fit(X, y).predict_proba(X)
    assert np.abs(ours.predict_proba(X) - plain).max() < 0.5 / len(y) ** 0.5


@needs_jax
def test_the_adversary_closes_the_gap_that_it_is_told_to():
    def gaps(**options):
        decisions = Adversarial(group="group", random_state=0, **options).fit(X, y).predict(X)
        return [gap(name, y, decisions, X) for name in ("odds_gap", "parity_gap")]

    plain, odds, parity = gaps(alpha=0), gaps(alpha=5), gaps(alpha=5, gap="parity")
    assert odds[0] < min(plain[0] / 2, parity[0])
    assert parity[1] < min(plain[1] / 2, odds[1])


@needs_jax
def test_on_compas_it_halves_the_odds_gap_for_little_accuracy(compute, data_dir):
    runs = ("dataset=compas", "algorithm=adversarial", "seed=0..4")
    plain, fair = compute(*runs, "algorithm.alpha=0").records, compute(*runs).records
    assert by_seed(fair, "odds_gap").mean() <= by_seed(plain, "odds_gap").mean() / 2
    assert by_seed(fair, "accuracy").mean() >= by_seed(plain, "accuracy").mean() - 0.03


@needs_jax
def test_generated_rows_are_like_real_ones_but_for_the_gap():
    real = gap("parity_gap", y, y, X)
    plain, fair = (
        FairGAN(group="group", random_state=0, steps=1000, **options).fit(TOWNS, y)
        for options in ({"alpha": 0}, {})
    )
    rows, labels = plain.sample(5000, random_state=0)
    assert gap("parity_gap", labels, labels, rows) > real / 2
    rows, labels = fair.sample(5000, random_state=0)
    assert gap("parity_gap", labels, labels, rows) < real / 2
    assert fair.score(TOWNS, y) > max(y.mean(), 1 - y.mean()) + 0.1
    assert rows.dtypes.equals(TOWNS.dtypes)
    assert rows.skill.between(X.skill.min() - 1e-9, X.skill.max() + 1e-9).all()
    assert np.corrcoef(rows.town == "north", rows.skill > 0.5)[0, 1] > 0.5  # 1 in the real rows
    assert np.array_equal(fair.predict(TOWNS.assign(group="g1")), fair.predict(TOWNS))


@needs_jax
def test_on_adult_fairgan_halves_the_gap_and_beats_the_majority(compute, data_dir):
    records = compute("dataset=adult", "algorithm=fairgan").records
    assert by_seed(records, "label_gap") == pytest.approx([0.2], abs=0.015)
    assert by_seed(records, "generated_gap") <= by_seed(records, "label_gap") / 2
    assert by_seed(records, "accuracy") > 1 - by_seed(records, "base_rate")


@needs_jax
@pytest.mark.parametrize("method", [Adversarial(), FairGAN(steps=1000)])
def test_the_seed_fixes_the_model_which_then_predicts_without_jax(method, tmp_path):
    model = clone(method).set_params(group="group", random_state=0)
    scores = model.fit(TOWNS, y).predict_proba(TOWNS)
    assert np.array_equal(clone(model).fit(TOWNS, y).predict_proba(TOWNS), scores)
    other = clone(model).set_params(random_state=1).fit(TOWNS, y)
    assert not np.array_equal(other.predict_proba(TOWNS), scores)
    code = (
        "import pickle, sys; model, X, scores = pickle.load(sys.stdin.buffer); "
        "assert abs(model.predict_proba(X) - scores).max() < 1e-9; assert 'jax' not in sys.modules"
    )
    subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps((model, TOWNS, scores)), check=True
    )


@needs_jax
def test_fairgan_takes_only_categories_with_missing_and_rare_ones():
    rng = np.random.default_rng(0)
    rows = pd.DataFrame(
        {
            "town": TOWNS.town.mask(rng.random(len(y)) < 0.1),
            "street": rng.integers(80, size=len(y)).astype(str),
            "group": X["group"],
        }
    )
    words = np.array(["no", "yes"])[y]
    model = FairGAN(group="group", random_state=0, steps=200).fit(rows, words)
    made, labels = model.sample(500, random_state=0)
    assert set(labels) == {"no", "yes"}
    assert made.town.isna().any()
    assert set(made.street) <= set(rows.street)


@needs_jax
@pytest.mark.parametrize(
    ("method", "message"),
    [
        (Adversarial(learning_rate=1e4), "Training diverged.*Lower learning_rate"),
        (FairGAN(learning_rate=1e4, steps=1000), "Training diverged.*Lower learning_rate"),
        (Adversarial(alpha=-1), "alpha must be"),
        (Adversarial(gap="ods"), "Did you mean"),
        (Adversarial(hidden=1.5), "hidden must be"),
        (FairGAN(steps=0), "steps must be"),
        (FairGAN(learning_rate=0), "learning_rate must be"),
    ],
)
def test_bad_training_is_named(method, message):
    with pytest.raises(InputError, match=message):
        method.set_params(group="group", random_state=0).fit(TOWNS, y)
