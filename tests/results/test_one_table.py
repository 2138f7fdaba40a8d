"""A sweep, its store and its results.csv are one table, and give the same statistics."""

import csv
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import ModuleType

import pandas as pd
import pytest

from fairsel import Family, InputError, Metric, MetricInfo
from fairsel.api._done import Done
from fairsel.cli._digest import show_results
from fairsel.core import Record, Results
from fairsel.job import sweep_and_report
from fairsel.job._job import write_files
from fairsel.report import (
    Finding,
    Runs,
    Section,
    _contents,
    compare,
    digest,
    overview,
    read_results,
    split_variance,
    summarize,
    verdicts,
)
from fairsel.report._contents import sections
from fairsel.report._results import as_table
from fairsel.results import _table, table_of_runs
from fairsel.results._columns import DESCRIPTIONS
from fairsel.sweep import Composer, read_request

FORMATS = Path(__file__).parents[1] / "store" / "formats"
HIRING = Path(__file__).parents[2] / "examples" / "hiring.csv"
FLAKY = """
def train(seed, lr=0.1):
    if lr > 1 or (lr > 0.1 and seed % 2):
        raise OverflowError("diverged")
    return {"loss": lr + seed / 10, "size": seed}
"""


def statistics(results):
    return [f(results) for f in (summarize, split_variance, verdicts)]


def assert_same(ones, others):
    for one, other in zip(ones, others, strict=True):
        pd.testing.assert_frame_equal(one, other, check_exact=True)


def run(algorithm, seed, metrics, family="functions", data_seed=None, **more):
    data_seed = seed if data_seed is None else data_seed
    return Record(
        family, "d", algorithm, seed, data_seed, "fast", 50, {}, {}, metrics, {}, {}, **more
    )


def coins(metric, family):
    """Two algorithms whose one rate has a standard error and a total, as a built-in one's does."""
    heads = {"a": [30, 25, 34, 28, 31], "b": [22, 24, 20, 27, 21]}
    return [
        run(
            name,
            seed,
            [Metric(metric, "", n / 50, (n * (50 - n) / 50**3) ** 0.5, total=50)],
            family,
        )
        for name, counts in heads.items()
        for seed, n in enumerate(counts)
    ]


@pytest.fixture
def flaky(own_folder):
    """Of three learning rates, the second fails in half its seeds, and the third in all."""
    (own_folder / "flaky.py").write_text(FLAKY)
    words = ["algorithm._target_=flaky.train", "algorithm.lr=0.1,0.5,2.0", "seed=0..3"]
    request = read_request([*words, "ray.workers=0", "report=false", "out=out"], Composer())
    return sweep_and_report(request)[1]


def test_a_sweep_its_store_and_its_file_agree_on_failed_runs_too(flaky):
    results = Done(flaky).results
    losses = results.query("metric == 'loss'")
    assert losses.groupby("algorithm.lr").value.count().tolist() == [4, 2, 0]
    assert losses.query("status == 'failed'").groupby("algorithm.lr").size().tolist() == [2, 4]
    assert set(results.metric) == {"loss", "size"}
    assert list(results.pivot(index=["setting", "seed"], columns="metric", values="value")) == [
        "loss",
        "size",
    ]
    for source in ("out", "mlflow.db", pd.read_csv("out/results.csv")):
        read = read_results(source)
        assert_same([read.drop(columns="run_id")], [results.drop(columns="run_id")])
        assert_same(statistics(source), statistics(results))
        assert Runs(as_table(source)).failures == flaky.runs.results.failures
    assert len(Done(flaky).failures) == 6 and "diverged" in results.failure.iloc[-1]
    assert "0.60±0.14 (2 of 4)" in repr(Done(flaky))


def test_a_run_that_failed_and_later_finished_counts_once():
    first, second = (run("a", seed, [Metric("loss", "", 1.0)]) for seed in (0, 1))
    before = table_of_runs([first], [replace(second, metrics=[], failure="boom")]).frame()
    joined = read_results(pd.concat([before, table_of_runs([first, second]).frame()]))
    assert joined.status.tolist() == ["finished"] * 2


@pytest.mark.parametrize(
    "words",
    [
        "algorithm=fair,sa dataset.sizes=[5,5],[5,9] trials=50 seed=0..2",
        "dataset=uniform algorithm=sc,fair_iid trials=50 seed=0,1 data_seed=0,1",
        "dataset=synthetic_classify dataset.sizes=[60,40] algorithm=baseline,blind seed=0..2",
        f"dataset=table_audit dataset.path={HIRING} dataset.decision=Outcome dataset.group=Race "
        "dataset.positive_decision=Hired dataset.min_group=2%",
    ],
    ids=["secretary", "prophet", "classify", "audit"],
)
def test_a_familys_file_stands_alone_and_so_did_that_of_format_2(compute, tmp_path, words):
    results = compute(*words.split())
    runs = Runs(results)
    runs.table.write(tmp_path / "results.csv")
    frame = runs.table.frame()
    assert_same([read_results(tmp_path)], [frame])
    for case, read in zip(runs.cases(), Runs(as_table(tmp_path)).cases(), strict=True):
        assert (read.title, read.setting.params) == (case.title, case.setting.params)
        assert repr((read.summaries, read.verdicts)) == repr((case.summaries, case.verdicts))
    assert_same(statistics(frame.drop(columns=DESCRIPTIONS)), statistics(frame))


@pytest.mark.parametrize("family", ["functions", "coins.FAMILY"])
def test_the_name_of_a_users_metric_changes_no_statistic(family):
    def found(metric):
        frame = table_of_runs(coins(metric, family)).frame()
        assumed = ["better", "win_chance", "win_low", "win_high"]
        tables = [*statistics(frame), compare(frame, "a", "b").drop(columns=assumed)]
        return [table.drop(columns="metric") for table in tables]

    heads = found("heads")
    for name in ("accuracy", "pick_rate"):
        assert_same(found(name), heads)
    assert heads[-1].corrected_low.isna().all()


def test_an_outside_familys_file_needs_no_family_to_be_read(monkeypatch, tmp_path):
    module = ModuleType("coins")
    metrics = {"heads": MetricInfo("Heads.", 0, 0.7, "lower")}
    module.FAMILY = Family(object, (), metrics, ("heads",), 1, test_size=0.2)
    with monkeypatch.context() as patched:
        patched.setitem(sys.modules, "coins", module)
        table_of_runs(coins("heads", "coins.FAMILY")).write(tmp_path / "results.csv")
    setting = as_table(tmp_path).settings[0]
    assert setting.metrics == {"heads": MetricInfo("", 0, 0.7, "lower")}
    assert (setting.headline, setting.held_out) == ([("heads", "")], 0.2)
    (row,) = compare(tmp_path, "a", "b").itertuples()
    assert (row.better, row.win_chance) == ("lower", 0) and row.corrected_low < row.difference_low


@pytest.mark.parametrize("version", [1, 2])
def test_the_file_of_each_released_format_opens_whole(version):
    path = FORMATS / f"v{version}" / "results.csv"
    written = pd.read_csv(path).fillna({"group": ""})
    read = read_results(path)
    same = [name for name in written if name not in ("setting", "dataset.sizes")]
    pd.testing.assert_frame_equal(read[same], written[same], check_exact=True)
    assert set(read.family) >= {"secretary", "prophet", "classify"}
    assert set(read.query("metric == 'accuracy' and family == 'classify'").held_out) == {0.3}
    assert read.query("metric == 'pick_rate'").total.notna().all()


def test_every_outlet_shows_one_mean_and_the_same_findings(compute, tmp_path, capsys):
    """With three seeds on one instance and one on another, the mean of the runs is not it."""
    keys = ("dataset.sizes=[9,9]", "dataset.seats=3", "algorithm=virtual", "trials=20")
    results = compute(*keys, "seed=0..2", "data_seed=0,1")
    results = replace(results, records=[r for r in results.records if 0 in (r.seed, r.data_seed)])
    report = write_files(results, tmp_path, report=False)
    done, stored = Done(report), overview(report.runs)
    show_results(report, {})
    printed = " ".join(capsys.readouterr().out.split())

    mean = summarize(tmp_path).query("metric == 'total_value' and group == ''")["mean"].item()
    (case,) = report.runs.cases()
    s = case.summary("total_value")
    shown = partial(case.measure("total_value").value, error=min(s.sd, (s.high - s.low) / 2))
    assert shown(mean) != shown(case.values("total_value").mean())
    assert f"{shown(mean)}±" in printed and f"{shown(mean)}±" in repr(done)
    assert stored.aggregates[0].summaries["total_value", ""].mean == mean
    assert stored.answers == list(map(str, report.findings)) != []
    assert all(
        sentence in printed and sentence in repr(done) for sentence in done.findings.sentence
    )
    (answer,) = done.findings.query("role == 'answer'").sentence
    assert printed.endswith(answer) and repr(done).endswith(answer)


def test_the_findings_are_exported_as_numbers(tmp_path):
    records = [replace(r, algorithm=f"={r.algorithm}") for r in coins("heads", "functions")]
    report = write_files(Results(records), tmp_path, report=True)
    on_page = {x.sentence for section in sections(report.runs) for x in section.findings}
    assert set(Done(report).findings.sentence) >= on_page != set()
    with (tmp_path / "tables/findings.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for part in ("sentence", "caution", "detail"):
        texts = [getattr(found, part) for found in report.findings]
        assert [row[part].removeprefix("'") for row in rows] == texts
    assert not [cell for row in rows for cell in row.values() if cell.startswith("=")]
    estimates = [float(row["estimate"] or "nan") for row in rows]
    assert repr(estimates) == repr([float(found.estimate) for found in report.findings])


def test_writing_in_pieces_gives_the_same_bytes(tmp_path, monkeypatch):
    table = table_of_runs(coins("heads", "functions"))
    table.write(tmp_path / "whole.csv")
    monkeypatch.setattr(_table, "_ROWS_AT_ONCE", 3)
    table.write(tmp_path / "pieces.csv")
    assert (tmp_path / "pieces.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()


@pytest.mark.parametrize(
    ("column", "cell"),
    [("changed", "{lr"), ("definition", "[1]"), ("better", "up"), ("held_out", "x")],
)
def test_a_damaged_description_is_named(column, cell):
    frame = table_of_runs(coins("heads", "functions")).frame()
    with pytest.raises(InputError, match=column):
        summarize(frame.assign(**{column: cell}))


def test_another_tools_columns_are_not_taken_for_ours():
    table = pd.DataFrame({"algorithm": "a", "seed": [0, 1], "metric": "m", "value": [1.0, 2.0]})
    read = read_results(table.assign(family="cnn", status="draft"))
    assert (set(read.family), set(read.status)) == ({"external"}, {"finished"})
    assert digest(Runs(as_table(read)))[0][0].rows == [["a", "1.5±0.7"]]


@pytest.mark.parametrize("dropped", ["failure", "changed", "better", "held_out"])
def test_a_built_in_familys_table_can_spare_a_column(dropped):
    *finished, last = coins("max_rate", "secretary")
    frame = table_of_runs(finished, [replace(last, metrics=[])]).frame()
    assert_same([read_results(frame.drop(columns=dropped))], [frame])


def test_a_key_in_capitals_is_no_metric():
    table = pd.DataFrame({"Algorithm": "a", "Seed": 0, "Algorithm.LR": [1, 2], "loss": 0.5})
    assert read_results(table).setting.tolist() == ["algorithm.LR=1", "algorithm.LR=2"]


def test_an_answer_that_the_page_words_differently_is_listed_once(tmp_path):
    runs = Runs(Results(coins("heads", "functions")))
    found = Finding("mean", lambda f: f"It is {f.estimate}.", estimate=0.5)
    runs.answers = [
        replace(found, wording=lambda f: "In short, a half."),
        replace(found, estimate=1),
    ]
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(_contents, "sections", lambda runs: [Section("Title", [], [found])])
        listed = list(map(str, _contents.write_page(runs, tmp_path)))
    assert listed == ["In short, a half.", "It is 1."]
