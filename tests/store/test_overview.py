"""What a sweep leaves for MLflow's UI: aggregates, marks, links and the command."""

import json
import re
import shlex
import socket
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest
from mlflow import MlflowClient
from sqlalchemy import make_url

from fairsel.core import InputError, Metric, Results
from fairsel.report import Runs, _aggregates, overview, summarize
from fairsel.results import table_of_runs
from fairsel.store import Entry, MlflowStore, RunKey, SweepSummary
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._links import Links, sqlite_address
from fairsel.store.layout._overview import aggregate_run
from fairsel.store.layout._swept import short_names, swept_keys
from fairsel.store.layout._views import Views

COMPARISON = "fairsel (comparison)"


@pytest.fixture(scope="module")
def results(compute):
    return compute("algorithm=fair,sa", "seed=0..3", "trials=50")


class Swept:
    """A store, and MLflow's client on it."""

    def __init__(self, folder):
        address = f"sqlite:///{folder}/mlflow.db"
        self.store, self.client = MlflowStore(address, "fairsel"), MlflowClient(address)

    def add(self, sweep, records, code="", reused=()):
        keys = [RunKey(r.algorithm + code, r.seed, r.data_seed) for r in records]
        entries = [Entry(k, "a run", r, sweep, 7200) for k, r in zip(keys, records, strict=True)]
        run_ids = self.store.add(entries)
        stored = [replace(r, run_id=id_) for r, id_ in zip(records, run_ids, strict=True)]
        used = {RunKey(r.algorithm + code, r.seed, r.data_seed): r for r in [*reused, *stored]}
        self.store.make_current(used)
        self.store.add_summary(
            SweepSummary(
                sweep,
                "all",
                Results([*reused, *stored]),
                {},
                partial(overview, Runs(Results([*reused, *stored]))),
            )
        )
        return stored

    def runs(self, wanted="", experiment="fairsel"):
        number = self.client.get_experiment_by_name(experiment).experiment_id
        return self.client.search_runs([number], wanted)

    def ids(self, wanted):
        return {run.info.run_id for run in self.runs(f"tags.`fairsel.kind` = 'run' AND {wanted}")}


@pytest.fixture
def swept(tmp_path):
    return Swept(tmp_path)


def ids(records):
    return {record.run_id for record in records}


def test_each_setting_has_one_aggregate_apart_from_the_runs(swept, results):
    stored = swept.add("1d", results.records)
    swept.add("1d", [], reused=stored)
    theirs = swept.runs("", COMPARISON)[0]  # a copy of the sweep ends at the same moment
    copy = swept.client.create_run(theirs.info.experiment_id, tags=theirs.data.tags).info
    swept.client.set_terminated(copy.run_id, end_time=theirs.info.end_time + 1)
    swept.client.delete_run(swept.runs("tags.`fairsel.kind` = 'summary'")[0].info.run_id)
    swept.add("1d", [], reused=stored)
    assert len(swept.runs()) == 9 and len(swept.runs("params.algorithm = 'sa'")) == 4
    aggregates = {run.data.params["algorithm"]: run for run in swept.runs("", COMPARISON)}
    assert len(swept.runs("", COMPARISON)) == 2
    for row in (
        summarize(table_of_runs(stored).frame())
        .query("metric in ['pick_rate', 'share_gap']")
        .itertuples()
    ):
        shown = aggregates[row.algorithm].data.metrics
        for figure in "mean", "low", "high", "sd", "exact":
            key = f"{row.metric}.{figure}/{row.group}".rstrip("/")
            assert shown[key] == pytest.approx(getattr(row, figure))
    series = swept.client.get_metric_history(aggregates["sa"].info.run_id, "by_seed/share_gap")
    gaps = table_of_runs(stored).frame().query("algorithm == 'sa' and metric == 'share_gap'")
    assert {m.step: m.value for m in series} == dict(zip(gaps.seed, gaps.value, strict=True))

    run = swept.client.get_run(stored[0].run_id)
    rate = next(m for m in stored[0].metrics if m[:2] == ("pick_rate", ""))
    assert [run.data.metrics[f"pick_rate.{x}"] for x in ("se", "exact")] == [rate.se, rate.exact]
    assert run.info.end_time - run.info.start_time == 7_200_000
    assert run.inputs.dataset_inputs[0].dataset.name == "synthetic_equal"
    assert run.data.params["setting"] == "trials=50"


def test_a_sweep_is_summarised_where_no_experiment_may_be_made(swept, results, tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "mlflow.db")) as connection:
        connection.execute(
            "CREATE TRIGGER refuse BEFORE INSERT ON experiments "
            "BEGIN SELECT RAISE(ABORT, 'not allowed'); END"
        )
    swept.add("aaaa", results.records)
    assert "has no comparison" in caplog.text and "not allowed" in caplog.text
    assert len(swept.runs("tags.`fairsel.kind` = 'summary'")) == 1
    assert "Compare" not in swept.store.how_to_view


def test_runs_are_marked_with_their_sweeps_and_state(swept, results):
    fair, sa = results.records[:4], results.records[4:]
    first = swept.add("1d", fair[:2] + sa[:2])
    grown = swept.add("2d", fair[2:], reused=first[:2])
    assert swept.ids("tags.`fairsel.sweeps` LIKE '%2d%'") == ids(first[:2] + grown)
    assert swept.ids("tags.`fairsel.sweeps` LIKE '%1d%'") == ids(first)
    again, newer = swept.add("3d", fair[:1]), swept.add("4d", sa[:1], code="2")
    assert swept.ids("tags.`fairsel.state` = 'repeated'") == ids(first[:1])
    assert swept.ids("tags.`fairsel.state` = 'superseded'") == ids(first[2:])
    assert swept.ids("tags.`fairsel.state` = 'current'") == ids([first[1], *grown, *again, *newer])
    current = swept.runs("tags.`fairsel.state` = 'current'", COMPARISON)
    assert [run.data.tags["fairsel.sweeps"] for run in current] == ["4d", "2d"]
    assert len({run.info.run_name for run in swept.runs("tags.`fairsel.kind` = 'summary'")}) == 4

    swept.add("4d", sa[1:2], code="2", reused=newer)  # a run that had failed
    (whole,) = swept.runs("tags.`fairsel.sweeps` = '4d'", COMPARISON)
    assert whole.data.params["runs"] == "2"
    swept.client.delete_experiment(whole.info.experiment_id)
    swept.add("5d", sa[2:], code="2")
    assert len(swept.runs("tags.`fairsel.kind` = 'summary'")) == 6


@pytest.mark.parametrize(
    ("seeds", "name", "series"),
    [
        ([(5, 0), (2, 0)], "by_seed", {2: 1, 5: 0}),
        ([(0, 3), (0, 4)], "by_data_seed", {3: 0, 4: 1}),
        ([(0, 0), (0, 1), (1, 0), (1, 1)], "mean_by_data_seed", {0: 1, 1: 2}),
        ([(0, 0)], "by_seed", None),
    ],
)
def test_a_series_has_one_value_at_each_step(results, seeds, name, series):
    plain = partial(replace, results.records[0], family="functions", trials=1)
    records = [
        plain(seed=seed, data_seed=data_seed, metrics=[Metric("loss", "", value)])
        for value, (seed, data_seed) in enumerate(seeds)
    ]
    (aggregate,) = overview(Runs(Results(records))).aggregates
    assert (aggregate.series_name, aggregate.series.get(("loss", ""))) == (name, series)


def test_what_is_thinned_is_shared_out_and_said(results, monkeypatch):
    for name, most in {"SETTINGS": 4, "FIGURES": 20, "SERIES": 8, "POINTS": 16}.items():
        monkeypatch.setattr(_aggregates, f"MOST_{name}", most)
    fair, sa = results.records[:4], results.records[4:]
    many = [replace(r, changed={"algorithm.x": x}) for x in range(9) for r in fair]
    aggregates, (note,), _ = overview(Runs(Results(many + sa)))
    assert [a.first.algorithm for a in aggregates] == ["fair", "fair", "fair", "sa"]
    assert "4 of the 10 settings" in note
    for aggregate in aggregates:
        assert [list(values) for values in aggregate.series.values()] == [[0, 3], [0, 3]]
        assert len(aggregate.summaries) == 5 and ("share_gap", "") in aggregate.summaries
        description = aggregate_run(aggregate, "", "", "1d", 4).tags["mlflow.note.content"]
        assert all(words in description for words in ("to 5 of", "to 2 of", "2 of 4 seeds"))


@pytest.mark.parametrize(
    ("family", "metrics", "headline"),
    [
        ("classify", "rows accuracy parity_gap impact_ratio", "accuracy parity_gap"),
        ("audit", "rows parity_gap impact_ratio", "impact_ratio parity_gap"),
        ("secretary", "seats value_ratio total_value", "total_value value_ratio"),
        ("functions", "loss time", "loss time"),
    ],
)
def test_a_run_shows_the_errors_of_its_own_headline(results, family, metrics, headline):
    figures = [Metric(name, "", 0.5, se=0.1) for name in metrics.split()]
    record = replace(results.records[0], family=family, metrics=figures)
    keys = [key for key, *_ in layout.points_of(record)]
    assert keys == metrics.split() + [f"{name}.se" for name in headline.split()]


def test_a_view_of_long_names_fits_its_tag(results):
    metrics = [Metric(letter * 240, "", 1) for letter in "abcdefgh"]
    record = replace(results.records[0], family="functions", metrics=metrics)
    view = Views("1d", "b" * 6000).comparison([record])
    assert len(view) <= 5000 and "a" * 240 in view and json.loads(view)


@pytest.mark.parametrize("folder", ["it's mine", "100%25?"])
def test_the_printed_command_names_the_store_in_full(tmp_path, folder):
    file = tmp_path / folder / "mlflow.db"
    words = shlex.split(Links(sqlite_address(file)).command)
    assert words[:2] == ["fairsel", "ui"] and make_url(words[2]).database == str(file)


def test_a_deleted_aggregate_comes_back(swept, results):
    stored = swept.add("1d", results.records)
    swept.client.delete_run(swept.runs("", COMPARISON)[0].info.run_id)
    swept.add("1d", [], reused=stored)
    assert sorted(run.info.run_name for run in swept.runs("", COMPARISON)) == ["fair", "sa"]


def test_a_quick_look_supersedes_a_larger_sweep_only_with_other_code(swept, results):
    def states():
        tags = (run.data.tags for run in swept.runs("", COMPARISON))
        return {x["fairsel.sweeps"]: x["fairsel.state"] for x in tags}

    fair = results.records[:4]
    stored = swept.add("1d", fair[:3])
    swept.add("2d", [], reused=stored[:2])
    assert states() == {"1d": "current", "2d": "partial"}
    swept.add("3d", fair[:1])  # as with resume=false
    assert states() == {"1d": "current", "2d": "superseded", "3d": "partial"}
    swept.add("4d", fair[:1], code="2")
    assert [sweep for sweep, state in states().items() if state == "current"] == ["4d"]
    swept.add("2d", [], reused=stored[:2])  # back to the first code
    assert [sweep for sweep, state in states().items() if state == "current"] == ["1d"]
    swept.add("5d", fair[3:], reused=stored)
    assert [sweep for sweep, state in states().items() if state == "current"] == ["5d"]


@pytest.mark.parametrize("code", ["", "mended"])
def test_a_failure_is_replaced_once_its_case_and_seed_finish(swept, results, code):
    fair, sa = results.records[:4], results.records[4:]
    failures = [
        swept.store.add_failure(
            Entry(RunKey(r.algorithm, r.seed, r.data_seed), "", replace(r, failure="no"), "1d"), ""
        )
        for r in (fair[0], fair[1], sa[0])
    ]
    swept.add("2d", fair[:1], code=code)
    assert swept.ids("tags.`fairsel.state` = 'replaced'") == {failures[0]}


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ([{"algorithm.lr": 0.01}, {}], ["fair lr=0.01", "fair lr=0.1"]),
        ([{"trials": 9, "algorithm.a": x} for x in (1, True)], ["fair a=1", "fair a=true"]),
        ([{"dataset.path": f"/a/b/{x}.csv"} for x in "cd"], ["fair path=c.csv", "fair path=d.csv"]),
        ([{"algorithm.n": 1}, {"dataset.n": 1}], ["fair algorithm.n=1", "fair dataset.n=1"]),
    ],
)
def test_a_setting_is_named_by_what_differs(results, changes, names):
    first = replace(results.records[0], params={"algorithm.lr": 0.1})
    settings = [replace(first, changed=changed) for changed in changes]
    assert short_names(settings) == names and "trials" not in swept_keys(settings)


def test_links_are_printed_when_every_run_fails(cli):
    (cli.folder / "mine.py").write_text("def train(seed): raise ValueError('no')")
    done = cli.here("algorithm._target_=mine.train", check=False)
    assert done.returncode == 1 and "MLflow   fairsel ui " in done.stdout
    (sweep,) = re.findall(r"^Runs .*viewStateShareKey=(\w+)$", done.stdout, re.MULTILINE)
    tags = Swept(cli.folder).client.get_experiment_by_name("fairsel").tags
    assert "fairsel.error" in tags[f"mlflow.sharedViewState.{sweep}"]


def test_the_ui_refuses_what_it_cannot_serve(cli):
    with pytest.raises(InputError, match="Cannot open the MLflow store"):
        cli.here("ui")
    assert not list(cli.folder.iterdir())
    Swept(cli.folder)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        problems = {
            f"port={port}": "Cannot use port",
            "port=0": "whole number",
            f"http://127.0.0.1:{port}": "a UI of its own",
        }
        for word, problem in problems.items():
            with pytest.raises(InputError, match=problem):
                cli.here("ui", word)
