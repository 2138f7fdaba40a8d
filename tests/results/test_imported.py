"""Tables from elsewhere: which column is which, and what each then says."""

import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel import InputError
from fairsel.report import Runs, compare, read_results, summarize
from fairsel.report._results import as_table

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
OAK, ELM = [0.8, 0.84, 0.83], [0.75, 0.77, 0.78]
RUNS = pd.DataFrame(
    {"algorithm": ["oak"] * 3 + ["elm"] * 3, "seed": [0, 1, 2] * 2, "f1": OAK + ELM}
)


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "runs.csv").write_text(text, encoding="utf-8")
        return tmp_path / "runs.csv"

    return write


def duel(source, **columns):
    return compare(read_results(source, columns=columns), "oak", "elm").iloc[0]


@pytest.mark.parametrize(
    "table",
    [
        RUNS.rename(columns={"algorithm": "Model Name", "seed": "train.seed"}),
        RUNS.rename(columns={"algorithm": "optimizer"}),
        RUNS.set_axis(["Params.model", "Params.seed", "Metrics.f1"], axis=1),
        RUNS.assign(Group=RUNS.algorithm + "-batch"),
        RUNS.assign(minutes=[5, 6, 5, 9, 11, 9], passes=[10] * 3 + [20] * 3).iloc[:, ::-1],
        RUNS.pivot(index="seed", columns="algorithm", values="f1"),
        pd.concat([RUNS.assign(epoch=2), RUNS.assign(epoch=1, f1=0.1)]),
        RUNS.melt(["algorithm", "seed"], var_name="metric").rename(columns={"algorithm": "method"}),
    ],
)
def test_each_layout_gives_the_paired_difference(table, file):
    for source in (table, file("My runs\n\n" + table.to_csv(sep="\t"))):
        found = duel(source)
        assert found.difference == pytest.approx(np.mean(OAK) - np.mean(ELM))
        assert found.p_value == pytest.approx(stats.ttest_rel(OAK, ELM).pvalue)


def test_runs_without_seeds_are_not_paired():
    welch = stats.ttest_ind(OAK, ELM, equal_var=False).pvalue
    log = pd.concat([RUNS.assign(epoch=1, f1=0.1), RUNS.assign(epoch=2)]).drop(columns="seed")
    wide = pd.DataFrame({"oak": OAK, "elm": ELM})
    for table in (RUNS.drop(columns="seed"), wide, log, log.sort_index(kind="stable")):
        with pytest.warns(UserWarning, match="not paired"):
            found = duel(table)
        assert not found.paired and found.p_value == pytest.approx(welch)
    assert duel(RUNS, seed=[], metrics="f1").p_value == pytest.approx(welch)


def test_one_run_on_each_dataset_gets_no_warning_about_pairing():
    table = pd.DataFrame({"dataset": ["iris", "wine", "bank"], "oak": OAK, "elm": ELM})
    assert as_table(table).cautions == []


@pytest.mark.parametrize("seed", range(5))
def test_settings_are_told_from_metrics_in_a_shuffled_grid(seed):
    rng = np.random.default_rng(seed)
    levels = {"model": ["oak", "elm"], "gamma": [0.1, 1], "kernel": ["a", "b"], "seed": range(6)}
    grid = pd.MultiIndex.from_product(levels.values(), names=levels).to_frame(index=False)
    grid = grid.assign(
        solved=rng.integers(0, 2, 48), hits=rng.integers(5, 8, 48), top=rng.random(48)
    )
    table = as_table(grid.sample(44, random_state=seed).sample(frac=1, axis=1, random_state=seed))
    assert sorted(table.key_columns) == ["algorithm.gamma", "algorithm.kernel"]
    assert set(table.settings[0].metrics) == {"solved", "hits", "top"}


def test_a_setting_that_follows_the_algorithm_parts_no_rivals():
    three = pd.concat([RUNS.assign(lr=0.1), RUNS[:3].assign(algorithm="ash", lr=0.2)])
    with pytest.warns(UserWarning, match="Read lr as settings"):
        runs = Runs(as_table(three))
    assert [x.members for x in runs.comparer.conditions] == [[0, 1, 2]]
    assert set(read_results(three, columns={"metrics": ["lr", "f1"]}).metric) == {"lr", "f1"}


@pytest.mark.parametrize(
    ("table", "columns", "message"),
    [
        (RUNS.rename(columns={"seed": "iteration"}), {}, "columns.seed=iteration or columns.step"),
        (pd.concat([RUNS, RUNS.assign(f1=0.5)]), {}, "two values of f1 for oak with seed 0"),
        (
            RUNS.drop(columns="seed").assign(k=1).merge(pd.DataFrame({"k": 1, "c": [1, 2]})),
            {},
            "c c",
        ),
        (RUNS, {"metrics": "f2"}, "no column 'f2'"),
        (RUNS, {"seed": "sed"}, "Did you mean seed"),
        (RUNS, {"seed": "seed", "metrics": "seed"}, "has another role"),
        (RUNS, {"step": ["a", "b"]}, "takes one column"),
        (RUNS, ["seed"], "columns is a mapping"),
    ],
)
def test_what_is_ambiguous_is_asked(table, columns, message):
    with pytest.raises(InputError, match=message):
        read_results(table, columns=columns)


def test_a_name_in_two_spellings_is_pointed_out():
    with pytest.warns(UserWarning, match="'Oak' and 'oak' look alike"):
        read_results(RUNS.assign(algorithm=["Oak", *RUNS.algorithm[1:]]))


def test_an_infinite_value_is_no_value(file):
    table = RUNS.assign(f1=[np.inf, *OAK[1:], -np.inf, *ELM[1:]])
    ours = read_results(RUNS).assign(value=table.f1)
    for text in (table.to_csv(), table.to_csv().replace("inf", "Infinity"), ours.to_csv()):
        assert summarize(file(text)).undefined.tolist() == [1, 1]


def test_a_log_tells_a_run_that_diverged_from_a_metric_that_is_logged_seldom(file):
    rows = ["oak,0,1,0.9,", "oak,0,2,0.5,0.7", "oak,0,3,0.4,"]
    rows += ["oak,1,1,0.9,", "oak,1,2,0.6,0.8", "oak,1,3,nan,"]
    setting = as_table(file("\n".join(["algorithm,seed,epoch,loss,acc", *rows]))).settings[0]
    np.testing.assert_array_equal(setting.value, [[0.4, 0.7], [np.nan, 0.8]])
    assert setting.curves["loss", ""][0].values.tolist() == [0.9, 0.5, 0.4]


def test_a_papers_table_has_a_column_for_each_method(file):
    path = file(",oak,elm\niris,12.1(0.3),13.0 ± 0.4\nwine,5.5 (0.1),-\nAverage,8.8,13.0\n")
    with pytest.warns(UserWarning, match="read as a standard error"):
        read = read_results(path, columns={"metrics": "error"}).dropna(subset="value")
    assert read[["dataset", "algorithm", "metric", "value", "se"]].values.tolist() == [
        ["iris", "oak", "error", 12.1, 0.3],
        ["iris", "elm", "error", 13.0, 0.4],
        ["wine", "oak", "error", 5.5, 0.1],
    ]
    turned = file("method,iris,wine\noak,1,2\nelm,3,4\n")
    read = read_results(turned, columns={"dataset": ["iris", "wine"]})
    assert read.set_index(["algorithm", "dataset"]).value["elm", "iris"] == 3


@pytest.mark.parametrize("seed", range(4))
def test_any_table_gives_results_or_a_message(seed, file):
    rng = np.random.default_rng(seed)
    names = "algorithm seed step metric value group status lr x name state params.a metrics.b"
    names = [*names.split(), "", "split0_test_a", "dataset", "run", "number", "params_c", "se"]
    kinds = [["a", "b"], ["0", "1", "2"], ["0.5", "inf", "", "2"], ["1(2)", "failed", ""], [""]]
    for _ in range(15):
        header = rng.choice(names, rng.integers(1, 7), replace=False)
        cells = {
            name: rng.choice(kinds[rng.choice(5, p=[0.2, 0.4, 0.3, 0.05, 0.05])], 6)
            for name in header
        }
        try:
            assert as_table(file(pd.DataFrame(cells).to_csv(index=False))).settings
        except InputError as error:
            assert "\n" not in str(error)


@pytest.mark.slow
@pytest.mark.skipif("FAIRSEL_DATA_DIR" not in os.environ, reason="needs the published results")
def test_published_results_need_only_columns():
    folder = Path(os.environ["FAIRSEL_DATA_DIR"])
    ucr = read_results(folder / "ucr85.csv", columns={"seed": "iteration"})
    means = pd.read_csv(folder / "ucr85.csv").groupby("classifier_name").accuracy.mean()
    assert ucr.groupby("algorithm").value.mean().to_dict() == pytest.approx(means.to_dict())
    log = pd.read_csv(folder / "atari100k-curves.csv.gz").sort_values("step", kind="stable")
    last = log.groupby(["method", "task", "seed"]).score.last()
    read = read_results(folder / "atari100k-curves.csv.gz")
    assert read.set_index(["algorithm", "dataset", "seed"]).value.to_dict() == last.to_dict()
