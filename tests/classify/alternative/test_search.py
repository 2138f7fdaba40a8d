"""The `alternative.*` keys, from the command to the page and the model."""

import pickle
import re

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin

import fairsel
from fairsel.classify import Private
from fairsel.classify.alternative._choose import choose
from fairsel.classify.alternative._figures import Fairness
from fairsel.classify.alternative._halves import Halves
from fairsel.core import InputError

TABLE = "dataset=table_classify dataset.path=t.csv dataset.label=y dataset.group=g data_seed=0"
TWO = "dataset=synthetic_classify algorithm=baseline,blind"


class Cut(ClassifierMixin, BaseEstimator):
    """Says yes above a cut-off of 0, which it moves by `bias` for each group."""

    def __init__(self, bias=0.0, shift=0.0, group=None):
        self.bias, self.shift, self.group = bias, shift, group

    def fit(self, X, y, sample_weight=None):
        self.classes_ = np.array([0, 1])
        return self

    def predict(self, X):
        return (X["x"] + np.where(X["g"] == "a", self.bias, -self.bias) > self.shift).to_numpy(int)


@pytest.fixture
def table(cli, monkeypatch):
    """Two groups that are alike, so the fair cut-off is also the most accurate."""
    rng = np.random.default_rng(0)
    x = rng.normal(size=4000)
    columns = {"x": x, "g": rng.choice(["a", "b"], 4000), "w": rng.integers(1, 4, 4000)}
    table = pd.DataFrame(columns | {"y": (x + rng.normal(size=4000) > 0).astype(int)})
    table.to_csv(cli.folder / "t.csv", index=False)
    monkeypatch.chdir(cli.folder)
    return table


def run(algorithm, *words, **keys):
    keys = {"ray": {"workers": 0}, "out": "out", "report": False} | keys
    return fairsel.run(*TABLE.split(), *words, algorithm=algorithm, **keys)


@pytest.mark.parametrize("words", [[], ["dataset.weight=w"]])
@pytest.mark.slow
def test_a_planted_model_is_confirmed_and_written(table, words):
    models = {"old": Cut(0.5), "new": Cut(), "never": Cut(shift=9), "worse": Cut(0.7)}
    done = run(models, *words, alternative={"to": "old", "tolerance": 0.4})
    answer = done.findings.iloc[0]
    assert (answer.role, answer.verdict, answer.subject) == ("answer", "confirmed", "new")
    assert answer.low < 0.383 < answer.high  # 2Φ(0.5) − 1
    said = " ".join(done.findings.sentence)
    assert "left out 1 model that gave nearly everyone the same decision" in said
    assert {"luck", "more seeds"} <= set(done.findings.kind)
    assert "model.pkl" in repr(done)
    model = pickle.loads((done.out / "model.pkl").read_bytes())
    assert (model.predict(table) == (table.x > 0)).all()

    again = run(models, *words, alternative={"to": "new", "tolerance": 0})
    assert again.findings.verdict[0] == "none found"
    assert "A fairer model may still exist" in again.findings.caution[0]
    assert not (again.out / "model.pkl").exists()


@pytest.mark.slow
def test_the_answer_names_a_near_miss_and_a_model_that_reads_the_group(table):
    models = {"old": Cut(0.5), "less": Cut(0.1, shift=0.9), "worst": Cut(shift=1.2)}
    miss = run(models, alternative={"to": "old"}).findings.query("role == 'doubt'").iloc[0]
    assert miss.subject == "less"
    assert re.search("nearest miss is less: .* fairer, but .* less accurate", miss.sentence)
    for bias in (0, 0.1):
        done = run({"old": Cut(0.7), "new": Cut(bias)}, alternative={"to": "old"})
        assert done.findings.verdict[0] == "confirmed"
        assert ("reads each person's g" in done.findings.caution[0]) == (bias > 0)


@pytest.mark.slow
def test_a_confirmed_private_model_is_not_written(table):
    private = Private(epsilon=10, bounds={"x": [-3, 3], "w": [1, 3]}, categories={"g": ["a", "b"]})
    done = run({"old": Cut(0.7), "new": private}, alternative={"to": "old"})
    assert done.findings.verdict[0] == "confirmed"
    assert "No model is written" in done.findings.caution[0]
    assert not (done.out / "model.pkl").exists()


def test_the_choice_does_not_read_the_fresh_rows(compute):
    halves = Halves.of(compute(*TWO.split(), "data_seed=0").records)
    assert (halves.searched.sum(axis=(1, 2)) == halves.rows).all()
    assert np.abs(halves.searched - halves.fresh).sum(axis=2).min() > 0
    blind = halves._replace(fresh=None)
    assert choose(Fairness("parity_gap", np.ones(2, bool)), blind, 0, 0.1).run == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "opening"),
    [
        (
            "alternative.to=baseline alternative.tolerance=0.1",
            "(blind) at seed 0 is a less discriminatory",
        ),
        ("alternative.to=blind", "No less discriminatory alternative"),
    ],
)
def test_the_page_and_the_terminal_lead_with_it(cli, keys, opening):
    ran = cli.here("-m", *TWO.split(), "data_seed=0", "seed=0,1", "out=out", *keys.split())
    first = pd.read_csv(cli.folder / "out/tables/findings.csv").query("role == 'answer'").iloc[0]
    assert opening in first.sentence
    assert first.sentence in " ".join(ran.stdout.split())
    assert "too few to show" not in ran.stdout
    assert "More seeds are unlikely to help" in ran.stdout
    assert (cli.folder / "out/figures/alternative.png").exists()
    sweep = re.search(r"\b[0-9a-f]{8}\b", cli.here("list").stdout)[0]
    assert first.sentence in " ".join(cli.here("report", sweep, "out=again").stdout.split())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (f"{TWO} alternative.to=repair", "Unknown alternative.to 'repair'"),
        (f"{TWO} alternative.to='blind@seed=3'", "names seed 3, which is not run"),
        (f"{TWO} alternative.to='seed=0'", "must name one setting"),
        (f"{TWO} alternative.to=blind seed=0,1", "data_seed varies. Set data_seed=0"),
        (f"{TWO} alternative.to=blind dataset.bias=1,2", "dataset.bias varies"),
        (f"{TWO} alternative.to=blind alternative.metric=accuracy", "must be a fairness figure"),
        (f"{TWO} alternative.to=blind alternative.tolerance=1", "alternative.tolerance must"),
        (f"{TWO} alternative.to=blind dataset.sizes=[900,90]", "Too few rows.* g2 has 13"),
        (
            f"{TWO} alternative.to=blind until.metric=accuracy until.precision=0.1 seed=0..9",
            "until",
        ),
        (f"{TWO} alternative.metric=odds_gap", "needs alternative.to"),
        ("dataset=synthetic_classify algorithm=blind alternative.to=blind", "needs other runs"),
        ("algorithm=sa,fair alternative.to=sa", "sa on synthetic_equal fits none"),
    ],
)
def test_bad_input_is_refused_before_any_run(cli, words, message):
    with pytest.raises(InputError, match=message) as refused:
        cli.here("-m", *(word.replace("@", " ") for word in words.split()))
    assert "\n" not in str(refused.value)
    assert not list(cli.folder.iterdir())


class Unsteady(Cut):
    def fit(self, X, y):
        self.noise_ = np.random.default_rng().normal(size=len(X)) / 4
        return super().fit(X, y)

    def predict(self, X):
        return super().predict(X.assign(x=X["x"] + self.noise_[: len(X)]))


def test_a_model_that_does_not_repeat_is_refused_and_the_runs_are_kept(table, cli):
    with pytest.raises(InputError, match="does not repeat"):
        run({"old": Cut(0.5), "new": Unsteady()}, alternative={"to": "old", "tolerance": 0.4})
    assert (cli.folder / "out/results.csv").exists()
    assert not (cli.folder / "out/model.pkl").exists()
