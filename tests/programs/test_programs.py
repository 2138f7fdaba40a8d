"""Programs as their authors wrote them, swept from the command line."""

import json
import os
import shlex
import sys
from pathlib import Path

import pytest

from fairsel.core import InputError
from fairsel.results import read_csv
from fairsel.sweep import read_request
from fairsel.sweep.inputs._project import folder_with, read_project
from tests.programs.examples import HYDRA, SHELL, TORCH, write


def sweep(cli, line, **options):
    words = shlex.split(line.replace("PYTHON", shlex.quote(sys.executable)))
    return cli.here("-m", "report=false", "out=out", *words, **options)


def values(cli, metric):
    table = read_csv(cli.folder / "out/results.csv")
    return table.value[table.metric == metric].tolist()


def stored_runs(cli):
    """The client, and every MLflow run that is not a sweep's summary or aggregate."""
    from mlflow import MlflowClient

    client = MlflowClient(f"sqlite:///{cli.folder}/mlflow.db")
    runs = client.search_runs([x.experiment_id for x in client.search_experiments()])
    runs = [run for run in runs if run.data.tags.get("fairsel.kind", "run") == "run"]
    return client, sorted(runs, key=lambda run: run.info.run_name)


def artifacts(run):
    from mlflow.utils.file_utils import local_file_uri_to_path

    folder = Path(local_file_uri_to_path(run.info.artifact_uri))
    return {str(x.relative_to(folder)): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def test_a_shell_script_is_swept_resumed_and_made_stale_by_what_it_reads(cli):
    write(cli.folder, SHELL)
    line = "algorithm.size=2,3 seed=0,1 -- sh count.sh {size} {seed} {run_dir}"
    ran = sweep(cli, line)
    assert "in metrics.csv: left (a curve); in its output: total." in ran.stderr
    assert values(cli, "total") == [120, 121, 130, 131]
    assert "4 in the store, 0 to compute" in sweep(cli, line).stderr
    (cli.folder / "lib/base.sh").write_text("BASE=200\n")
    assert "Changed since the stored runs: lib/base.sh." in sweep(cli, line).stderr
    assert values(cli, "total") == [220, 221, 230, 231]
    sweeps = [run.data.tags["fairsel.sweeps"] for run in stored_runs(cli)[1]]
    assert len(sweeps) == 8 and len(set(sweeps)) == 2  # so the two versions can be compared


ECHO = """
import json, os, sys
import helper
json.dump(sys.argv[2:], open(os.path.join(sys.argv[1], "words.txt"), "w"))
open(os.path.join(sys.argv[1], "result.json"), "w").write('{"level": %d}' % helper.LEVEL)
open(os.path.join(sys.argv[1], "notes.txt"), "w").write("with " + os.environ["MY_API_KEY"])
open(os.path.join(sys.argv[1], "weights.bin"), "wb").truncate(51 * 10**6)
print("own_start:", int(getattr(sys, "has_own_start", 0)))
"""


def test_a_python_program_s_words_files_and_imports(cli):
    own_start = "import sys; sys.has_own_start = True"
    files = {"echo.py": ECHO, "helper.py": "LEVEL = 1", "site/sitecustomize.py": own_start}
    write(cli.folder, files)
    cli.env |= {"MY_API_KEY": "s3cr3t-value-42", "PYTHONPATH": str(cli.folder / "site")}
    line = """'algorithm.a.b="x y; $(z) {seed}"' -- PYTHON echo.py {run_dir} {a.b} {{a}} '${b}'"""
    assert "fairsel.files_left" in sweep(cli, line).stderr
    assert values(cli, "own_start") == values(cli, "level") == [1]
    _, (run,) = stored_runs(cli)
    kept = artifacts(run)
    assert json.loads(kept["words.txt"]) == ["x y; $(z) {seed}", "{a}", "${b}"]
    assert kept["notes.txt"] == b"with ***" and "weights.bin" not in kept
    assert kept["logged/result.json"] == b'{"level": 1}'
    assert os.path.getsize(run.data.tags["fairsel.files_left"].partition(":")[2]) == 51 * 10**6

    assert "1 in the store, 0 to compute" in sweep(cli, line).stderr
    (cli.folder / "helper.py").write_text("LEVEL = 22")
    assert "Changed since the stored runs: helper.py." in sweep(cli, line).stderr
    assert values(cli, "level") == [22]


def test_a_package_of_the_program_s_own_python_counts_by_its_version(cli):
    site = cli.folder.parent / "site-packages"
    about = {
        "lab-1.dist-info/METADATA": "Name: lab\nVersion: 1",
        "lab-1.dist-info/RECORD": "lab.py",
    }
    write(site, about | {"lab.py": "print('x=1')"})
    cli.env["PYTHONPATH"] = str(site)
    sweep(cli, "-- PYTHON -m lab")
    (site / "lab-1.dist-info/METADATA").write_text("Name: lab\nVersion: 2")
    (site / "lab-1.dist-info").rename(site / "lab-2.dist-info")
    assert f"the package {site}/lab." in sweep(cli, "-- PYTHON -m lab").stderr


def test_all_code_counts_where_python_cannot_be_followed(cli):
    script = f"PYTHONPATH=src {shlex.quote(sys.executable)} main.py"
    write(cli.folder, {"go.sh": script, "main.py": "import lab", "src/lab.py": "print('x=1')"})
    assert "could not follow its Python" in sweep(cli, "-- sh go.sh").stderr
    assert "1 in the store, 0 to compute" in sweep(cli, "-- sh go.sh").stderr
    (cli.folder / "src/lab.py").write_text("print('x=22')")
    sweep(cli, "-- sh go.sh")
    assert values(cli, "x") == [22]


FAILING = """
setsid sh -c 'trap "" TERM; echo $$ > "$0/child"; exec sleep 600' "$2" &
while [ ! -s "$2/child" ]; do sleep 0.01; done
echo loss: 1
[ "$1" = 0 ] || { echo reading rows; echo no such row >&2; exit 3; }
"""


def test_a_failure_shows_its_last_lines_and_no_child_outlives_its_run(cli, look):
    write(cli.folder, {"fail.sh": FAILING})
    ran = sweep(cli, "seed=0,1 -- sh fail.sh {seed} {run_dir}", check=False)
    assert ran.returncode == 1 and look.statuses(cli.folder) == {"FINISHED": 1, "FAILED": 1}
    assert "seed=1: it ended with exit code 3: no such row\n  | loss: 1\n  | reading" in ran.stderr
    children = [int(file.read_text()) for file in cli.folder.glob("out/runs/*/*/child")]
    assert len(children) == 2
    look.until(lambda: all(map(look.has_ended, children)), seconds=10)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--", "Nothing follows --"),
        ("-- pyton train.py", "The program pyton was not found"),
        ("-- 'sh go.sh'", "Leave out the quotes"),
        ("-- sh missing.sh", "The script missing.sh was not found"),
        ("-- go.sh", "make it executable and write ./go.sh"),
        ("-- sh go.sh {lr}", r"The command's \{lr} has no key. Set algorithm.lr=VALUE"),
        ("-- sh go.sh {sed}", "Did you mean seed"),
        ("algorithm.lr=1,2 -- sh go.sh", r"algorithm.lr would change nothing.* no \{lr}"),
        ("seed=0..3 -- sh go.sh", r"seed has several values, but the command has no \{seed}"),
        ("seed=0,1 data_seed=0,1 -- sh go.sh {seed}", r"has no \{data_seed}"),
        ("dataset=bank -- sh go.sh", "dataset cannot go with a program"),
        ("algorithm.seed=1 -- sh go.sh {seed}", "algorithm.seed cannot be set"),
    ],
)
def test_bad_input_before_the_sweep(own_folder, composer, line, message):
    (own_folder / "go.sh").touch()
    overrides, _, command = line.partition("--")
    with pytest.raises(InputError, match=message):
        read_request(overrides.split(), composer, program=shlex.split(command))


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo all done", "no metric was found. Its last line was 'all done'"),
        ('echo { > "$2/metrics.json"', "its metrics file metrics.json cannot be read"),
    ],
)
def test_bad_input_at_the_first_run(cli, script, message):
    write(cli.folder, {"go.sh": f"echo >> started\n{script}"})
    with pytest.raises(InputError, match=f"seed=0: {message}"):
        sweep(cli, "seed=0..9 -- sh go.sh {seed} {run_dir}")
    assert (cli.folder / "started").read_text() == "\n"


def test_output_without_end_is_stopped(tmp_path, monkeypatch, capsys):
    from fairsel.programs import _process

    monkeypatch.setattr(_process, "MOST_PRINTED", 2 * 10**6)
    with (tmp_path / "output").open("w+b") as file, pytest.raises(InputError, match="than 2 MB"):
        _process.run_command(["yes", "loss: 1"], dict(os.environ), file)
    capsys.readouterr()


def test_a_node_gets_the_code_and_keeps_its_own_data(own_folder, monkeypatch):
    here = {"a.py": "new", "conf/b.yaml": "", "rows.csv": "", "other.csv": "", ".env": "secret"}
    write(own_folder / "driver", here | {"venv/pyvenv.cfg": "", "venv/c.py": ""})
    write(own_folder / "node", {"a.py": "old", "data/big.bin": "data"})
    monkeypatch.chdir(own_folder / "driver")
    monkeypatch.setenv("XDG_CACHE_HOME", str(own_folder / "cache"))
    project = read_project(["rows.csv", "--flag"])
    assert set(project) == {"a.py", "conf/b.yaml", "rows.csv"}
    assert folder_with(project, os.getcwd()) == os.getcwd()
    copy = Path(folder_with(project, str(own_folder / "node")))
    assert [(copy / name).read_text() for name in ("a.py", "data/big.bin")] == ["new", "data"]
    assert (own_folder / "node/a.py").read_text() == "old"


TRACKED = """
import mlflow
from sklearn.linear_model import LinearRegression

mlflow.set_experiment("mine")
mlflow.set_tag("team", "a")
mlflow.sklearn.autolog(log_models=False, log_datasets=False)

def trial(seed):
    mlflow.log_params({"draw": seed, "dataset": "rows"})
    for step in range(3):
        mlflow.log_metric("loss", seed + step, step=step)
    mlflow.log_text(f"of {seed}", "notes/a.txt")
    LinearRegression().fit([[0], [1]], [0, 1])
    return seed
"""


@pytest.mark.slow
def test_a_function_s_mlflow_calls_land_on_its_own_run(cli):
    write(cli.folder, {"tracked.py": TRACKED})
    sweep(cli, "algorithm._target_=tracked.trial seed=0,1")
    client, runs = stored_runs(cli)
    assert len(runs) == 2 and client.get_experiment_by_name("mine") is None
    for seed, run in enumerate(runs):
        expected = {"draw": str(seed), "logged.dataset": "rows", "fit_intercept": "True"}
        assert expected.items() <= run.data.params.items() and run.data.tags["team"] == "a"
        assert run.data.metrics["training_score"] == 1 and run.data.metrics["value"] == seed
        history = client.get_metric_history(run.info.run_id, "loss")
        assert [point.value for point in history] == [seed, seed + 1, seed + 2]
        assert artifacts(run)["notes/a.txt"] == b"of %d" % seed


HANGING = """
echo "score: $(($1 % 2))"
[ "$1" = 99 ] || exit 0
setsid sh -c 'trap "" TERM; echo $$ > child; exec sleep 600' &
sleep 600
"""


@pytest.mark.slow
def test_timeout_and_until(cli, look):
    write(cli.folder, {"go.sh": HANGING})
    ran = sweep(cli, "seed=0..90 until.metric=score until.precision=0.5 -- sh go.sh {seed}")
    assert 4 < len(values(cli, "score")) < 60, ran.stdout
    words = ["seed=99", "timeout=3", "ray.workers=1", "--", "sh", "go.sh", "{seed}"]
    ran = cli(*words, check=False)
    assert ran.returncode == 1 and "It ran past the timeout" in ran.stderr
    assert look.has_ended(int((cli.folder / "child").read_text()))


@pytest.mark.slow
def test_a_hydra_application_that_logs_to_mlflow(cli):
    write(cli.folder, HYDRA)
    line = "algorithm.model=small,large seed=1 -- PYTHON app.py model={model} seed={seed}"
    assert "in its MLflow calls: score, loss (a curve)." in sweep(cli, line).stderr
    assert values(cli, "score") == [3, 9]
    client, (large, small) = stored_runs(cli)
    assert (large.data.params["width"], small.data.params["width"]) == ("8", "2")
    assert len(client.get_metric_history(small.info.run_id, "loss")) == 3
    assert artifacts(small)["app.log"].count(b"Finished") == 1
    assert b"width: 2" in artifacts(small)[".hydra/config.yaml"]
    assert not {"outputs", "theirs.db"} & set(os.listdir(cli.folder))

    (cli.folder / "conf/model/large.yaml").write_text("width: 16")
    again = sweep(cli, line).stderr
    assert "runs: conf/model/large.yaml." in again and "1 in the store, 1 to compute" in again
    assert values(cli, "score") == [3, 17]


@pytest.mark.slow
def test_an_argparse_script_with_pytorch_and_tensorboard(cli):
    pytest.importorskip("tensorboard")
    write(cli.folder, TORCH)
    line = "algorithm.lr=0,0.1 -- PYTHON train.py --lr {lr} --seed {seed}"
    ran = sweep(cli, line)
    assert "in its TensorBoard files: weight (a curve); in its output: Test_error, " in ran.stderr
    untrained, trained = values(cli, "Test_error")
    assert trained < 0.01 < untrained and values(cli, "weight")[1] == pytest.approx(3, abs=0.1)
    assert "2 in the store, 0 to compute" in sweep(cli, line).stderr
    assert "package:torch" in json.loads(artifacts(stored_runs(cli)[1][0])["result.json"])["inputs"]
