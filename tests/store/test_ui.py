"""MLflow's UI, opened by the command and links that a sweep prints, shows what results.csv has."""

import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from fairsel.report import read_results, summarize
from fairsel.store import MlflowStore

pytestmark = pytest.mark.slow

SEEDS = 40  # three algorithms then have more runs than the UI loads
LAPTOP = 1366
HEADLINE = ["pick_rate", "max_rate", "share_gap"]
TRAIN = """
def train(seed, run_dir, lr=0.1):
    print(f"training with {lr}")
    (run_dir / "weights.txt").write_text(f"weights of seed {seed}")
    return {"loss": [lr + seed + 1 / step for step in (1, 2, 4, 8)]}
"""
ROWS = """() => {
    const rows = {};
    for (const cell of document.querySelectorAll('.ag-row .ag-cell')) {
        const row = rows[cell.closest('.ag-row').getAttribute('row-index')] ??= {};
        row[cell.getAttribute('col-id').replace(/^\\w+\\.`|`$/g, '')] =
            (cell.querySelector('a') ?? cell).innerText;
    }
    return Object.values(rows);
}"""
BARS = """key => [...document.querySelectorAll('.js-plotly-plot')]
    .map(plot => plot.data?.[0])
    .find(bars => bars?.metrics?.length == 3 && bars.metrics[0].key == key)"""


@pytest.fixture(scope="module")
def chromium():
    pytest.importorskip("playwright.sync_api")
    return shutil.which("chromium") or pytest.skip("chromium is not on PATH")


def printed(done):
    return dict(re.findall(r"^(MLflow|Runs|Compare|Summary) +(.*)$", done.stdout, re.MULTILINE))


@pytest.fixture(scope="module")
def swept(chromium, new_cli):
    """The second of two sweeps, which reuses some runs of the first. Also what it printed."""
    cli = new_cli()
    common = ["-m", "trials=300", "report=false"]
    cli.here(*common, "algorithm=sa", "seed=38..41")
    more = ["algorithm=fair,sa,scsa", f"seed=range({SEEDS})", "out=out"]
    return cli, printed(cli.here(*common, *more))


@pytest.fixture(scope="module")
def trained(swept):
    """What a sweep of a function over a key printed. It is in the same store."""
    cli = swept[0]
    (cli.folder / "mine.py").write_text(TRAIN)
    words = ["algorithm._target_=mine.train", "+algorithm.lr=0.01,0.1", "seed=0,1", "out=trained"]
    return printed(cli("-m", "ray.workers=1", *words))  # only a worker's output is stored


@pytest.fixture(scope="module")
def table(swept):
    return read_results(swept[0].folder / "out").query("group == ''")


@pytest.fixture(scope="module")
def server(swept, tmp_path_factory):
    """The printed command, in a folder that holds an old file store."""
    cli, lines = swept
    folder = tmp_path_factory.mktemp("elsewhere")
    (folder / "mlruns/0").mkdir(parents=True)
    (folder / "mlruns/0/meta.yaml").write_text("name: Default\n")
    program, *words = shlex.split(lines["MLflow"])
    assert program == "fairsel"
    command = [sys.executable, str(Path(__file__).parents[2] / "sweep.py"), *words]
    with subprocess.Popen(command, cwd=folder, env=cli.env, stdout=subprocess.PIPE) as process:
        try:
            assert b"http://127.0.0.1:" in process.stdout.readline()
            yield
            process.send_signal(signal.SIGTERM)
            assert process.wait(60) == 0
        finally:
            process.kill()


@pytest.fixture(scope="module")
def page(chromium, server):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = driver.chromium.launch(executable_path=chromium, args=offline)
        page = browser.new_page()
        page.set_default_timeout(60_000)
        yield page


@pytest.fixture
def visit(page, swept):
    """`visit("Runs")` follows that printed link, in a window wide enough for every column."""

    def visit(title, more="", links=swept[1], width=4400):
        page.goto("about:blank")
        page.set_viewport_size({"width": width, "height": 700})
        page.goto(links[title] + more)
        page.wait_for_selector(".ag-row a")
        return page

    return visit


def rows_with(page, column):
    """The names, the swept values and one metric, once the table shows it."""
    page.wait_for_selector(f".ag-row [col-id='metrics.`{column}`']")
    kept = ("Run Name", "algorithm.lr", "seed", "runs", column)
    return [{key: row[key] for key in kept if key in row} for row in page.evaluate(ROWS)]


def search(page, wanted, runs):
    box = page.get_by_placeholder("metrics.rmse")
    box.fill(wanted)
    box.press("Enter")
    page.get_by_text(re.compile(rf"^{runs} matching runs?$")).wait_for()


def test_one_table_and_one_chart_compare_the_algorithms(visit, table, swept):
    page = visit("Compare")
    page.get_by_text("3 matching runs").wait_for()
    page.wait_for_selector(".ag-row [col-id*='share_gap.exact']")
    rows = {row["Run Name"]: row for row in page.evaluate(ROWS)}
    assert list(rows) == ["fair", "sa", "scsa"]
    assert {row["runs"] for row in rows.values()} == {str(SEEDS)}
    summary = summarize(read_results(swept[0].folder / "out"))  # a gap's interval needs the groups
    for expected in summary[summary.metric.isin(HEADLINE) & (summary.group == "")].itertuples():
        for figure in "mean", "low", "high", "sd", "exact":
            shown = rows[expected.algorithm][f"{expected.metric}.{figure}"]
            assert float(shown) == pytest.approx(getattr(expected, figure))

    page = visit("Compare", "&compareRunsMode=CHART")
    bars = page.wait_for_function(BARS, arg="share_gap.mean").json_value()
    drawn = dict(zip(bars["names"], bars["x"], strict=True))
    means = table.query("metric == 'share_gap'").groupby("algorithm").value.mean()
    assert drawn == pytest.approx(means.to_dict())


def test_the_runs_are_this_sweeps_and_its_summary_shows_means(visit, table):
    page = visit("Runs")
    own = page.get_by_placeholder("metrics.rmse").input_value()
    search(page, f"{own} AND params.algorithm = 'sa' AND params.seed LIKE '4%'", 1)
    search(page, f"{own} AND params.seed = '39'", 3)  # that of sa is reused
    page.wait_for_function(f"({ROWS})().filter(row => row.seed == '39').length == 3")
    rates = table.query("metric == 'pick_rate' and seed == 39").set_index("algorithm")
    for row in page.evaluate(ROWS):
        expected = rates.loc[row["algorithm"]]
        shown = [float(row[key]) for key in ("pick_rate", "pick_rate.se", "pick_rate.exact")]
        assert shown == pytest.approx([expected.value, expected.se, expected.exact])
        assert (row["setting"], row["fairsel.state"]) == (expected.setting, "current")
        assert row["Dataset"].startswith("synthetic_equal")

    search(page, own.replace("'run'", "'summary'"), 1)
    page.get_by_role("link", name="summary synthetic_equal").click()
    page.get_by_text(f"which has {3 * SEEDS} runs").wait_for()
    name = page.get_by_role("link", name="synthetic_equal/fair trials 300/pick_rate", exact=True)
    shown = page.get_by_role("row").filter(has=name).inner_text().split()[-1]
    mean = table.query("metric == 'pick_rate' and algorithm == 'fair'").value.mean()
    assert float(shown) == pytest.approx(mean)


@pytest.mark.parametrize(("title", "column"), [("Compare", "loss.mean"), ("Runs", "loss")])
def test_a_link_keeps_its_table_after_back_and_reload(visit, trained, title, column):
    page = visit(title, links=trained, width=LAPTOP)
    rows = rows_with(page, column)
    assert {row["algorithm.lr"] for row in rows} == {"0.01", "0.1"}
    if title == "Compare":
        assert [row["Run Name"] for row in rows] == ["train lr=0.01", "train lr=0.1"]
    assert len({row["Run Name"] for row in rows}) == len(rows)

    page.locator(".ag-row a").first.click()
    page.get_by_role("tab", name="Artifacts").wait_for()
    page.go_back()
    assert rows_with(page, column) == rows
    page.reload()
    assert rows_with(page, column) == rows


def test_another_sweeps_link_leaves_a_table_as_it_was(visit, trained, swept):
    page = visit("Compare", links=trained, width=LAPTOP)
    rows = rows_with(page, "loss.mean")
    page.goto(swept[1]["Compare"])
    rows_with(page, "pick_rate.mean")
    page.go_back()
    page.reload()
    assert rows_with(page, "loss.mean") == rows


def test_a_run_shows_its_curve_files_and_output(visit, trained):
    page = visit("Runs", links=trained, width=LAPTOP)
    page.get_by_role("link", name="train lr=0.01 seed=1").click()
    page.get_by_role("tab", name="Model metrics").click()
    drawn = "[...document.querySelectorAll('.js-plotly-plot')].map(plot => plot.data?.[0]?.y)"
    curve = page.wait_for_function(f"{drawn}.find(y => y?.length == 4)").json_value()
    assert curve == pytest.approx([2.01, 1.51, 1.26, 1.135])
    page.get_by_role("tab", name="Artifacts").click()
    for name, text in ("weights.txt", "weights of seed 1"), ("printed.txt", "training with 0.01"):
        page.get_by_text(name, exact=True).first.click()
        page.get_by_text(text).wait_for()


def test_a_link_leads_to_the_report_under_the_sweeps_name(page, trained):
    page.goto(trained["Summary"])
    page.get_by_role("heading", name=re.compile(r"summary train \w{8}")).wait_for()
    page.frame_locator("iframe").get_by_text("lr=0.01").first.wait_for()


def test_the_link_of_another_store_is_refused_on_this_port(page, swept, tmp_path):
    other = MlflowStore(f"sqlite:///{tmp_path}/mlflow.db", "fairsel").how_to_view["Runs"]
    link = urlsplit(other)._replace(netloc=urlsplit(swept[1]["Runs"]).netloc)
    assert page.goto(link.geturl()).status == 404
    assert "This link is for another store" in page.inner_text("body")
