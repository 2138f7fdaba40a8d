"""The real command, on real Ray and real MLflow."""

import json
import shutil

import psutil
import pytest
from mlflow import MlflowClient

from fairsel.results import read_csv
from fairsel.store import load

SWEEP = ("seed=0,1", "trials=2.2e6")  # two shards for each run

# It tells what a run sees, and then waits, so that the test can look at the sweep's processes.
SPY = """
import json, os, time, threadpoolctl

def look_around():
    threads = [pool["num_threads"] for pool in threadpoolctl.threadpool_info()]
    with open("draft.json", "w") as file:
        json.dump({"environ": dict(os.environ), "threads": threads}, file)
    os.rename("draft.json", "seen.json")
    while not os.path.exists("go"):
        time.sleep(0.1)
    return 1
"""
BRITTLE = """
from fairsel.secretary import Rule

class Brittle(Rule):
    def __init__(self, breaks=False):
        self.breaks = breaks

    def offer(self, value, group, time):
        return 1 / 0 if self.breaks else True
"""


def client_of(folder):
    client = MlflowClient(f"sqlite:///{folder}/mlflow.db")
    return client, [client.get_experiment_by_name("fairsel").experiment_id]


@pytest.mark.slow
def test_a_sweep_from_start_to_resume(cli, look, compute):
    first = cli("-m", *SWEEP, "ray.workers=2", "out=first")
    assert look.values(cli.folder / "first") == look.values(compute(*SWEEP))
    assert [line.split()[0] for line in first.stderr.splitlines()] == ["6", "Took"]
    assert all(part in first.stdout for part in ("scsa", "±", " 63.21% ", "first/report.html"))

    table = read_csv(cli.folder / "first/results.csv")
    assert " ".join(table) == (
        "run_id dataset algorithm setting seed data_seed engine trials "
        "metric group value se exact total family status failure changed defaults held_out "
        "same_decisions looks better range_low range_high headline definition"
    )
    by_seed = table.query("algorithm == 'fair' and metric == 'pick_rate'").groupby("seed").value
    assert by_seed.get_group(0).tolist() != by_seed.get_group(1).tolist()

    client, experiments = client_of(cli.folder)
    (run,) = client.search_runs(experiments, "params.algorithm = 'sa' AND params.seed = '1'")
    row = table.query("algorithm == 'sa' and seed == 1 and group == 'g4'").iloc[0]
    assert (run.info.run_name, run.info.run_id) == (
        "synthetic_equal sa trials=2200000 seed=1",
        row.run_id,
    )
    assert run.data.metrics["pick_rate/g4"] == row.value
    assert run.data.params["dataset.p"] == "equal"
    assert run.data.tags["fairsel.format_version"] == "3"
    assert "numpy==" in run.data.tags["fairsel.versions"]
    (summary,) = client.search_runs(experiments, "tags.`fairsel.kind` = 'summary'")
    files = {file.path for file in client.list_artifacts(summary.info.run_id)}
    assert files == {"results.csv", "report.html", "figures", "tables"}
    key = "synthetic_equal/sa trials 2200000/pick_rate/g4"
    rates = table.query("algorithm == 'sa' and metric == 'pick_rate' and group == 'g4'").value
    assert summary.data.metrics[key] == pytest.approx(rates.mean())

    # One run is deleted in the UI, the folder moves, and the sweep grows by a seed.
    client.delete_run(run.info.run_id)
    cli.folder = shutil.copytree(cli.folder, cli.folder.with_name("moved (1)"))
    shutil.rmtree(cli.folder.with_name("my project"))
    more = ("seed=0..2", SWEEP[1])
    second = cli.here("-m", *more, "out=second", "report=false")
    assert "5 in the store, 4 to compute" in second.stderr
    assert look.values(cli.folder / "second") == look.values(compute(*more))
    assert [path.name for path in cli.folder.glob("second/[!.]*")] == ["results.csv"]
    look.assert_whole(cli.folder, 9)

    # With nothing to compute, not even a wrong address matters, since no Ray is started.
    cli.env["RAY_ADDRESS"] = "no port here"
    again = ("-m", *more, "ray.workers=1", "out=second", "report=false")
    assert "0 to compute" in cli(*again).stderr
    before = look.runs(cli.folder)
    cli(*again)  # the same command adds no summary either
    assert look.runs(cli.folder) == before


@pytest.mark.slow
def test_a_local_sweep_stays_on_loopback_by_itself(cli, look):
    (cli.folder / "spy.py").write_text(SPY)
    cli.env["RAY_AUTH_MODE"] = "disabled"
    words = ("algorithm._target_=spy.look_around", "timeout=600", "ray.workers=1", "report=false")
    with cli.start(*words) as process:
        try:
            look.until((cli.folder / "seen.json").exists, process)
            driver = psutil.Process(process.pid)
            family = [driver, *driver.children(recursive=True)]
            family = [p.as_dict(["name", "cmdline", "environ", "net_connections"]) for p in family]
        finally:
            (cli.folder / "go").touch()
        _, stderr = process.communicate(timeout=300)
    assert process.returncode == 0, stderr
    connections = [each for member in family for each in member["net_connections"] or []]
    addresses = {end.ip for each in connections for end in (each.laddr, each.raddr) if end}
    assert addresses and {ip.removeprefix("::ffff:") for ip in addresses} <= {"127.0.0.1", "::1"}
    assert "dashboard.py" not in str([member["cmdline"] for member in family])  # it calls out
    (raylet,) = (member["environ"] for member in family if member["name"] == "raylet")
    assert (raylet["RAY_AUTH_MODE"], raylet["RAY_USAGE_STATS_ENABLED"]) == ("token", "0")
    seen = json.loads((cli.folder / "seen.json").read_text())
    assert seen["environ"]["MLFLOW_DISABLE_TELEMETRY"] == "true"
    assert seen["environ"]["HOME"] == cli.env["HOME"]
    assert set(seen["threads"]) == {1}


@pytest.mark.slow
def test_failed_runs_and_superseded_runs(cli, look):
    (cli.folder / "spy.py").write_text(BRITTLE)
    rule = ("algorithm=custom", "algorithm._target_=spy.Brittle", "algorithm.breaks=true,false")
    words = ("-m", *rule, "trials=3", "ray.workers=0", "report=false", "out=out")
    ran = cli(*words, "seed=0,1", check=False)
    assert ran.returncode == 1
    assert "seed=1: ZeroDivisionError: division by zero (spy.py, line 9)" in ran.stderr
    assert "Traceback" not in ran.stderr
    assert look.statuses(cli.folder) == {"FAILED": 2, "FINISHED": 2}
    client, experiments = client_of(cli.folder)
    failed = client.search_runs(experiments, "attributes.status = 'FAILED'")[0]
    with open(f"{failed.info.artifact_uri}/traceback.txt") as file:
        assert "spy.py" in file.read()

    (cli.folder / "spy.py").write_text(BRITTLE + "# edited")
    assert cli.here(*words, "on_error=stop", check=False).returncode == 1
    assert look.statuses(cli.folder) == {"FAILED": 3, "FINISHED": 2}
    cli.here(*words, "algorithm.breaks=false", "seed=1")
    cli.here(*words, "algorithm.breaks=false", "seed=1", "resume=false")
    assert look.statuses(cli.folder) == {"FAILED": 3, "FINISHED": 4}
    (current,) = load(f"sqlite:///{cli.folder}/mlflow.db").records
    assert {current.run_id} == set(read_csv(cli.folder / "out/results.csv").run_id)


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("seed=-1", "A seed must be"),
        ("--nope", "See --help"),
        ("out=file/out", "Cannot write to file/out"),
        pytest.param(
            "tracking.uri=sqlite:///file/x.db",
            "Cannot open the MLflow store",
            marks=pytest.mark.slow,
        ),
        ("tracking.uri=sqlite:///file", "not a database"),
    ],
)
def test_bad_input_ends_in_one_line_and_leaves_nothing(cli, word, message):
    (cli.folder / "file").write_text("Some notes, which are neither a folder nor a database.")
    no_ray = [] if "x.db" in word else ["ray.workers=0"]  # one shows that Ray ends quietly
    ran = cli(word, *no_ray, check=False)
    (line,) = ran.stderr.splitlines()
    assert ran.returncode == 2 and message in line and not ran.stdout
    assert [p.name for p in cli.folder.iterdir() if p.suffix != ".lock"] == ["file"]
    assert (cli.folder / "file").read_text().startswith("Some notes")


@pytest.mark.slow
def test_the_main_job_agrees_with_the_reference_values(cli, look, data_dir):
    cli.here("-m", "dataset=bank,pokec", "seed=range(100)", "out=out")
    look.assert_whole(cli.folder, 600)
    table = read_csv(cli.folder / "out/results.csv").query("group != ''")
    means = table.groupby(["algorithm", "metric", "dataset", "group"])[["value", "se"]].mean()
    reference = {
        ("fair", "pick_rate"): 0.173250,
        ("fair", "max_rate"): 0.133748,
        ("scsa", "pick_rate"): 0.126424,
        ("scsa", "max_rate"): 0.073576,
        ("sa", "pick_rate", "bank", "31-40"): 0.417699,
        ("sa", "pick_rate", "pokec", "normal"): 0.630384,
    }
    for key, expected in reference.items():
        found = means.loc[key]
        assert (abs(found.value - expected) < 4 * found.se / 10).all(), key


def test_an_output_that_takes_only_ascii(cli):
    cli.env["PYTHONIOENCODING"] = "ascii"
    assert "dataset \\xd7 algorithm" in cli("--help").stdout
