"""`done.model` and `save_model`: the model of a run, for rows as they are in the user's table."""

import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

import fairsel
from fairsel import InputError
from fairsel.classify import Blind, Private

pytestmark = pytest.mark.slow

KEYS = ("dataset=table_classify", "dataset.path=people.csv", "dataset.label=hired")
OWN_MODULE = """
import numpy as np
from sklearn.linear_model import LogisticRegression

class Jittered(LogisticRegression):
    def fit(self, X, y):
        return super().fit(X + np.random.normal(size=X.shape), y)
"""


def write_people(folder, n=400):
    """A table with an ID, untidy spellings, a word for a missing number and rows with no label."""
    rng = np.random.default_rng(0)
    skill, sex = rng.normal(size=n), rng.choice(["F", "M"], n)
    hired = np.where(skill + (sex == "M") + rng.normal(size=n) > 0.5, "yes", "no")
    table = pd.DataFrame(
        {
            "id": np.arange(n),
            "sex": np.where(np.arange(n) % 9, sex, np.char.lower(sex)),
            "age": rng.integers(18, 70, n),
            "skill": skill,
            "pay": np.where(np.arange(n) % 11, rng.integers(900, 999, n).astype(str), "unknown"),
            "degree": rng.choice(["None", "BSc", "bsc ", "MSc"], n),
            "hired": np.where(np.arange(n) % 50, hired, ""),
        }
    )
    table.to_csv(folder / "people.csv", index=False)
    return pd.read_csv(folder / "people.csv")


@pytest.fixture
def people(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_people(tmp_path)


def run(*overrides, **keys):
    return fairsel.run(*KEYS, *overrides, ray={"workers": 0}, report=False, **keys)


def accuracy(results, **keys):
    rows = results[(results.metric == "accuracy") & (results.group.fillna("") == "")]
    return rows[(rows[list(keys)] == pd.Series(keys)).all(axis=1)].value.item()


@pytest.mark.parametrize(
    "group", [["dataset.group=sex"], ["dataset.group=[sex,age]", "dataset.edges={age:[40]}"]]
)
def test_a_model_gives_the_measured_decisions_for_the_tables_own_rows(people, group):
    names = ["repair", "equalized_odds"]
    done = run(*group, algorithm=names, seed=[2, 3])
    for name in names:
        model = done.model(name, seed=3)
        tested = people.iloc[model.test_rows]
        decisions = model.predict(tested.drop(columns="hired"))
        measured = accuracy(done.results, algorithm=name, seed=3)
        assert (decisions == tested.hired).mean() == pytest.approx(measured, abs=1e-12)
        assert (model.predict(people)[model.test_rows] == decisions).all()
        assert [model.predict(tested[i : i + 1])[0] for i in range(8)] == list(decisions[:8])


def test_two_own_models_are_compared_on_parity_too(people):
    methods = {"plain": LogisticRegression(), "fair": Blind()}
    found = run("dataset.group=sex", algorithm=methods, seed=range(5)).findings
    parity = found.query("metric == 'parity_gap' and verdict == 'smaller'")
    assert parity.subject.tolist() == ["fair"]


def test_a_randomised_model_draws_for_new_rows_with_the_chances_that_it_states(people):
    model = run("dataset.group=sex", algorithm="equalized_odds").model()
    new = people.sample(4000, replace=True, random_state=0)
    new["skill"] += np.linspace(0.001, 0.1, len(new))
    chances = model.predict_proba(new)[:, 1]
    variance = (chances * (1 - chances)).sum()
    assert variance > 20
    assert abs((model.predict(new) == "yes").sum() - chances.sum()) < 4 * variance**0.5


def test_keys_name_one_run_and_rows_must_suit_its_model(people):
    done = run("dataset.group=sex", "algorithm.amount=0.5,1", algorithm="repair", seed=[0, 1])
    model = done.model(seed=1, amount=0.5)
    assert model.estimator.amount == 0.5
    for keys, message in [
        ({}, r"4 runs\. Name one by seed \(0, 1\) and algorithm.amount \(0.5, 1"),
        ({"seed": 7}, r"No run has seed=7\. Its values are: 0, 1"),
        ({"algorithm": "blind"}, "No run has algorithm=blind"),
        ({"sead": 1}, "No run has a key sead.*seed"),
    ]:
        with pytest.raises(InputError, match=message):
            done.model(**keys)
    for rows, message in [
        (people.drop(columns="skill"), "columns that the rows lack: skill"),
        (people.drop(columns="sex"), "columns that the rows lack: sex"),
        (people.assign(sex="X"), "No training row was in group X"),
        (people.to_numpy(), "takes a DataFrame"),
    ]:
        with pytest.raises(InputError, match=message):
            model.predict(rows)
    with pytest.warns(UserWarning, match="no sex is decided as if"):
        model.predict(people.assign(sex=None))


def test_a_model_that_does_not_repeat_is_refused(people):
    class Unseeded(LogisticRegression):
        def fit(self, X, y):
            return super().fit(X + 3 * np.random.default_rng().normal(size=X.shape), y)

    class Restless(LogisticRegression):
        def predict(self, X):
            return np.random.randint(2, size=len(X))  # noqa: NPY002

    done = run("dataset.group=sex", algorithm={"unseeded": Unseeded(), "restless": Restless()})
    for name in ("unseeded", "restless"):
        with pytest.raises(InputError, match=f"{name}.* does not repeat"):
            done.model(name)


def test_save_model_is_refused_before_any_run(cli):
    for words, message in [
        (["algorithm=sa"], "fits none"),
        (["-m", "dataset=synthetic_classify", "algorithm=blind", "seed=0,1"], "this sweep has 2"),
        (["dataset=synthetic_classify", "algorithm=blind"], "model.pkl is in the way"),
    ]:
        (cli.folder / "model.pkl").write_text("mine")
        with pytest.raises(InputError, match=message):
            cli.here(*words, "save_model=true", "out=.")
        assert (cli.folder / "model.pkl").read_text() == "mine"
        assert not (cli.folder / "mlflow.db").exists()


def test_the_saved_model_of_a_users_class_loads_where_its_module_is_not(cli, tmp_path):
    people = write_people(cli.folder)
    (cli.folder / "mine.py").write_text(OWN_MODULE)
    own = ["algorithm=custom", "algorithm._target_=mine.Jittered", "seed=3", "report=false"]
    cli(*KEYS, "dataset.group=sex", *own, "save_model=true", "out=kept")
    (cli.folder / "mine.py").unlink()
    people.to_pickle(tmp_path / "people.pkl")
    code = (
        "import pickle, sys, pandas as pd; model = pickle.load(open(sys.argv[1], 'rb'));"
        "rows = pd.read_pickle('people.pkl').iloc[model.test_rows];"
        "print((model.predict(rows) == rows.hired).mean())"
    )
    command = [sys.executable, "-c", code, cli.folder / "kept/model.pkl"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    measured = accuracy(pd.read_csv(cli.folder / "kept/results.csv"), seed=3)
    assert float(printed) == pytest.approx(measured, abs=1e-12)


def test_a_private_model_is_not_handed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = "dataset=synthetic_classify", "dataset.sizes=[100,100]", "ray.workers=0", "report=false"
    methods = {"alone": "private", "searched": GridSearchCV(Private(), {"C": [1]}, cv=2)}
    done = fairsel.run(*words, algorithm=methods)
    for name in methods:
        with pytest.raises(InputError, match="Private yourself"):
            done.model(name)
    with pytest.raises(InputError, match="Private yourself"):
        fairsel.run(*words, algorithm="private", save_model=True)
    assert not list(tmp_path.rglob("*.pkl"))


@pytest.mark.parametrize(
    "group", [["dataset.group=sex"], ["dataset.group=[sex,age]", "dataset.edges={age:[40]}"]]
)
def test_a_model_that_does_not_read_the_group_does_not_ask_for_it(people, group):
    columns = make_column_transformer(("passthrough", ["skill"]))
    methods = {"blind": "blind", "own": make_pipeline(columns, LogisticRegression())}
    done = run(*group, algorithm=methods)
    for name in methods:
        model = done.model(name)
        tested = people.iloc[model.test_rows]
        decisions = model.predict(tested.drop(columns="sex"))
        assert (decisions == tested.hired).mean() == pytest.approx(
            accuracy(done.results, algorithm=name)
        )
        assert (model.predict(tested.assign(sex="X")) == decisions).all()


def test_a_built_in_dataset_cuts_the_group_from_raw_rows(tmp_path, monkeypatch, data_dir):
    from fairsel.classify.datasets._public import _GERMAN_COLUMNS

    monkeypatch.chdir(tmp_path)
    done = fairsel.run(dataset="german", algorithm="reweighing", ray={"workers": 0}, report=False)
    model = pickle.loads(pickle.dumps(done.model()))
    table = pd.read_csv(data_dir / "german.data", sep=" ", names=_GERMAN_COLUMNS)
    right = model.predict(table) == (table.risk == 1)
    assert right[model.test_rows].mean() == pytest.approx(accuracy(done.results, seed=0))
