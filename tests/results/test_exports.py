"""What other tools save. But for Weights & Biases, which needs a server, the tools make it here."""

import math
import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel import InputError
from fairsel.report import Runs, compare, read_results, summarize
from fairsel.report._results import as_table
from fairsel.store import MlflowStore

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SCORES = {"oak": [0.8, 0.84, 0.83], "elm": [0.75, 0.77, 0.78]}


def check(source, failed=0):
    (found,) = compare(source, "oak", "elm").query("metric == 'f1'").itertuples()
    assert found.p_value == pytest.approx(stats.ttest_rel(*SCORES.values()).pvalue)
    assert summarize(source).query("metric == 'f1'").undefined.sum() == failed
    assert set(read_results(source).setting) == {""}


def log_runs(client):
    """With a parent, a rerun, a failure, a run under way, and a param that names each run."""
    experiment = client.create_experiment("mine")
    parent = client.create_run(experiment, 1).info.run_id
    client.set_terminated(parent)
    runs = [("oak", 0, 0.1, "FINISHED"), ("elm", 3, 0.9, "FAILED"), ("elm", 4, 0.9, "RUNNING")]
    runs += [(name, *run, "FINISHED") for name in SCORES for run in enumerate(SCORES[name])]
    for began, (name, seed, score, status) in enumerate(runs, 2):
        run = client.create_run(experiment, began, {"mlflow.parentRunId": parent}).info.run_id
        for key, value in {"model": name, "seed": seed, "lr": 0.1, "out": f"/{began}"}.items():
            client.log_param(run, key, value)
        client.log_metric(run, "f1", score)
        for step, loss in enumerate([1.0, math.nan if score == 0.75 else 0.5]):
            client.log_metric(run, "train_loss", loss, step=step)
        if status != "RUNNING":
            client.set_terminated(run, status)
    return experiment


@pytest.mark.slow
def test_a_plain_mlflow_store_and_its_exports(tmp_path, monkeypatch):
    import mlflow

    uri = f"sqlite:///{tmp_path}/mlflow.db"
    MlflowStore(uri, "empty")  # much quicker than MLflow's own making of the tables
    client = mlflow.MlflowClient(uri)
    experiment = log_runs(client)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    exported = mlflow.search_runs([experiment])
    exported.to_csv(tmp_path / "runs.csv")
    with monkeypatch.context() as patched:
        patched.setenv("MLFLOW_ALLOW_FILE_STORE", "true")
        log_runs(mlflow.MlflowClient((tmp_path / "files").as_uri()))
    for source in (exported, tmp_path / "runs.csv", tmp_path / "mlflow.db", tmp_path / "files"):
        check(source, failed=1)

    client.create_run(client.create_experiment("other"))
    with closing(sqlite3.connect(tmp_path / "mlflow.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'of another version'")
    with pytest.raises(InputError, match="has the experiments mine, other"):
        read_results(uri)
    elm, oak = sorted(as_table(uri, "mine").settings, key=lambda setting: setting.algorithm)
    assert oak.curves["train_loss", ""][0].values.tolist() == [1, 0.5]
    assert np.isnan(elm.value[:, 1]).tolist() == [True, False, False]


def test_the_downloads_of_mlflow_and_of_weights_and_biases(tmp_path):
    rows = [(name, *run) for name in SCORES for run in enumerate(SCORES[name])]
    runs = pd.DataFrame([*rows, ("elm", 3, 0.99)], columns=["model", "seed", "f1"])
    names, has_failed = [f"calm-owl-{i}" for i in range(7)], runs.seed == 3
    mlflow = {"Start Time": "2026-01-05 10:00:00", "Duration": "1.2s", "Run ID": names}
    mlflow |= {"Name": names, "Source Type": "LOCAL", "Source Name": "train.py", "User": "me"}
    mlflow |= {"Status": np.where(has_failed, "FAILED", "FINISHED")}
    wandb = {"Name": names, "State": np.where(has_failed, "crashed", "finished"), "Notes": "-"}
    wandb |= {"Created": "2026-01-05T10:00:00.000Z", "Runtime": range(7), "Sweep": "", "lr": 0.1}
    wandb |= {"epoch": [9, 7, 8, 9, 9, 6, 2], "_step": 100}
    for bookkeeping in (mlflow, wandb):
        pd.DataFrame(bookkeeping).join(runs).to_csv(tmp_path / "runs.csv", index=False)
        check(tmp_path / "runs.csv", failed=1)
        assert set(read_results(tmp_path / "runs.csv").metric) == {"f1"}
    summaries = [
        {"f1": f1, "_runtime": 3, "_wandb": {"runtime": 3}, "x": math.nan} for *_, f1 in rows
    ]
    configs = [{"model": name, "train": {"seed": seed}} for name, seed, _ in rows]
    of_api = pd.DataFrame({"summary": summaries, "config": configs, "name": names[:6]})
    of_api.to_csv(tmp_path / "project.csv")
    check(of_api)
    check(tmp_path / "project.csv")


def test_optuna(tmp_path):
    optuna = pytest.importorskip("optuna")
    grid = {"model": list(SCORES), "seed": [0, 1, 2, 3]}

    def objective(trial):
        name, seed = (trial.suggest_categorical(key, values) for key, values in grid.items())
        trial.set_user_attr("f1", SCORES[name][seed])
        return 1 - SCORES[name][seed]

    study = optuna.create_study(sampler=optuna.samplers.GridSampler(grid, seed=0))
    study.optimize(objective, 8, catch=IndexError)
    study.trials_dataframe().to_csv(tmp_path / "trials.csv")
    for source in (study.trials_dataframe(), tmp_path / "trials.csv"):
        check(source, failed=2)

    study = optuna.create_study(directions=["minimize"] * 2)
    study.optimize(lambda trial: (trial.suggest_float("x", 0, 1), 2), 3)
    read = read_results(study.trials_dataframe())
    assert read.query("metric == 'value_0'").eval("value == `algorithm.x`").tolist() == [True] * 3


def test_folds_are_not_taken_to_be_independent(tmp_path):
    from sklearn.datasets import make_classification
    from sklearn.model_selection import GridSearchCV
    from sklearn.tree import DecisionTreeClassifier

    search = GridSearchCV(DecisionTreeClassifier(random_state=0), {"max_depth": [1, None]})
    results = search.fit(*make_classification(200, n_informative=6, random_state=1)).cv_results_
    pd.DataFrame(results).to_csv(tmp_path / "cv.csv")
    gaps = np.array([np.subtract(*results[f"split{k}_test_score"]) for k in range(5)])
    t = gaps.mean() / (gaps.std(ddof=1) * math.sqrt(1 / 5 + 1 / 4))  # Nadeau and Bengio (2003)
    for source in (results, tmp_path / "cv.csv", read_results(results)):
        assert set(read_results(source).better) == {"higher"}
        assert summarize(source)["mean"].tolist() == pytest.approx(results["mean_test_score"])
        (found,) = (
            Runs(as_table(source)).cases()[0].against(Runs(as_table(source)).cases()[1]).values()
        )
        assert found.p_value == pytest.approx(2 * stats.t.sf(abs(t), 4))


def test_the_figures_of_a_method_without_randomness_stay_metrics():
    runs = pd.DataFrame({"algorithm": list("aabb"), "seed": [0, 1] * 2, "loss": [1, 2, 3, 5]})
    runs = runs.assign(solved=[1, 1, 0, 0], sharpe=[1.2345] * 2 + [0.5] * 2, passes=[5, 5, 9, 9])
    with pytest.warns(UserWarning, match="Read passes as settings"):
        assert set(read_results(runs).metric) == {"loss", "solved", "sharpe"}
