"""MLflow's UI, opened by the command and links that a sweep prints, shows what results.csv has."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from fairsel.report import read_results, summarize

pytestmark = pytest.mark.slow

SEEDS = 40  # three algorithms then have more runs than the UI loads
HEADLINE = ["pick_rate", "max_rate", "share_gap"]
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


@pytest.fixture(scope="module")
def swept(chromium, new_cli):
    """The second of two sweeps, which reuses some runs of the first. Also what it printed."""
    cli = new_cli()
    common = ["-m", "trials=300", "report=false"]
    cli.here(*common, "algorithm=sa", "seed=38..41")
    more = ["algorithm=fair,sa,scsa", f"seed=range({SEEDS})", "out=out"]
    output = cli.here(*common, *more).stdout
    return cli, dict(re.findall(r"^(MLflow|Runs|Compare) +(.*)$", output, re.MULTILINE))


@pytest.fixture(scope="module")
def table(swept):
    return read_results(swept[0].folder / "out").query("group == ''")


@pytest.fixture(scope="module")
def port(swept, look, tmp_path_factory):
    """The printed command, on a free port and in a folder that holds an old file store."""
    cli, printed = swept
    folder = tmp_path_factory.mktemp("elsewhere")
    (folder / "mlruns/0").mkdir(parents=True)
    (folder / "mlruns/0/meta.yaml").write_text("name: Default\n")
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    command = printed["MLflow"].replace("--port 5000", f"--port {port} --workers 1")
    path = f"{Path(sys.executable).parent}{os.pathsep}{cli.env['PATH']}"
    env = cli.env | {"PATH": path, "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "0"}

    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(
        command, shell=True, cwd=folder, env=env, stdout=subprocess.DEVNULL, start_new_session=True
    ) as server:
        try:
            look.until(listens, server)
            yield port
        finally:
            os.killpg(server.pid, signal.SIGKILL)


@pytest.fixture(scope="module")
def visit(chromium, swept, port):
    """`visit("Runs")` follows that printed link, in a window wide enough for every column."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = driver.chromium.launch(executable_path=chromium, args=offline)
        page = browser.new_page(viewport={"width": 4400, "height": 700})
        page.set_default_timeout(60_000)

        def visit(title, more=""):
            page.goto("about:blank")
            page.goto(swept[1][title].replace(":5000/", f":{port}/") + more)
            page.wait_for_selector(".ag-row a")
            return page

        yield visit


def search(page, wanted, runs):
    box = page.get_by_placeholder("metrics.rmse")
    box.fill(wanted)
    box.press("Enter")
    page.get_by_text(re.compile(rf"^{runs} matching runs?$")).wait_for()


def test_one_table_and_one_chart_compare_the_algorithms(visit, table, swept):
    page = visit("Compare")
    page.get_by_text("3 matching runs").wait_for()
    page.wait_for_selector(".ag-row [col-id*='share_gap.exact']")
    rows = {row["Run Name"].split()[1]: row for row in page.evaluate(ROWS)}
    assert list(rows) == ["fair", "sa", "scsa"]
    assert {row["runs"] for row in rows.values()} == {str(SEEDS)}
    summary = summarize(read_results(swept[0].folder / "out"))  # a gap's interval needs the groups
    for expected in summary[summary.metric.isin(HEADLINE) & (summary.group == "")].itertuples():
        for figure in "mean", "low", "high", "sd", "exact":
            shown = rows[expected.algorithm][f"{expected.metric}.{figure}"]
            assert float(shown) == pytest.approx(getattr(expected, figure))

    page = visit("Compare", "&compareRunsMode=CHART")
    bars = page.wait_for_function(BARS, arg="share_gap.mean").json_value()
    drawn = {name.split()[1]: x for name, x in zip(bars["names"], bars["x"], strict=True)}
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
