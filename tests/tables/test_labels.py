"""Awkward names of groups, from the user's file to everything that a sweep leaves behind."""

import csv
import html
import re

import pytest
from matplotlib.backends.backend_agg import RendererAgg
from mlflow import MlflowClient

from fairsel.report import Runs, write_page
from fairsel.report.page._fonts import can_draw
from fairsel.results import read_csv
from fairsel.store import load

pytestmark = pytest.mark.slow

LABELS = ["<script>", "=1+1", "$x$", "${oops}", "a'b", "≤30", "女性", "a.b", "a/b", "[red]", "01"]
SIZES = {label: size for size, label in enumerate(LABELS, 2)}


@pytest.fixture(scope="module")
def swept(new_cli):
    cli = new_cli()
    members = [label for label, size in SIZES.items() for _ in range(size)]
    with (cli.folder / "people.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("score", "who"), *enumerate(members)])
    table = ("dataset=table", "dataset.path=people.csv", "dataset.value=score", "dataset.group=who")
    cli.said = cli(*table, "dataset.p=proportional", "ray.workers=0", "out=out").stderr
    cli.uri = f"sqlite:///{cli.folder}/mlflow.db"
    return cli


def test_in_the_terminal(swept):
    assert all(f" {label} ({size})" in swept.said for label, size in SIZES.items())


def test_in_results_csv(swept):
    path = swept.folder / "out/results.csv"
    assert set(read_csv(path).group) == {"", *LABELS}
    with path.open(encoding="utf-8", newline="") as file:
        cells = {row["group"] for row in csv.DictReader(file)}
    assert cells == {"", "'=1+1", *LABELS} - {"=1+1"}


def test_on_the_page(swept):
    source = (swept.folder / "out/report.html").read_text(encoding="utf-8")
    assert "<script" not in source
    text = html.unescape(re.sub("<[^>]*>", " ", source))
    assert all(label in text for label in LABELS)


def test_in_the_figures(swept, tmp_path, monkeypatch):
    drawn, draw_text = set(), RendererAgg.draw_text

    def noting(renderer, gc, x, y, text, prop, angle, ismath=False, mtext=None):
        drawn.add((text, ismath))
        draw_text(renderer, gc, x, y, text, prop, angle, ismath, mtext)

    monkeypatch.setattr(RendererAgg, "draw_text", noting)
    write_page(Runs(load(swept.uri)), tmp_path)
    assert {(label, False) for label in LABELS if label != "女性"} <= drawn
    assert (("[CJK name 1]", False) in drawn) != can_draw("女")  # else it is drawn as outlines


def test_in_mlflow(swept):
    client = MlflowClient(swept.uri)
    experiments = [client.get_experiment_by_name("fairsel").experiment_id]
    (run,) = client.search_runs(experiments, "params.algorithm = 'scsa'")
    logged = {
        re.sub("_x([0-9A-F]+)_", lambda code: chr(int(code[1], 16)), key.partition("/")[2]): value
        for key, value in run.data.metrics.items()
        if key.startswith("pick_rate/")
    }
    table = read_csv(swept.folder / "out/results.csv")
    rows = table.query("algorithm == 'scsa' and metric == 'pick_rate' and group != ''")
    assert logged.keys() == SIZES.keys()
    assert logged == pytest.approx(dict(zip(rows.group, rows.value, strict=True)))
