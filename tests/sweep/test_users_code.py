"""Users' code that raises, exits, crashes or hangs cannot take the driver with it."""

import os
import signal
import sys
from contextlib import closing

import psutil
import pytest

from fairsel import InputError
from fairsel.sweep import Checker, Composer, read_request
from fairsel.sweep.examine import _checker
from fairsel.sweep.plan._plan import make_plan

COMPOSER = Composer()

ON_A_WORKER = "'fairsel.sweep.examine._checker' not in sys.modules"
FAULTS = {
    "raise": ("1 / 0", "ZeroDivisionError"),
    "sys.exit": ("sys.exit(0)", "it called sys.exit(0)"),
    "os._exit": ("os._exit(0)", "its process ended with exit code 0"),
    "segfault": ("ctypes.string_at(0)", "its process ended with Segmentation fault"),
}

# `fault` is line 6, and is reached at the stage that is named in the file `stage`.
CODE = """import ctypes, enum, os, sys, time
from pathlib import Path

def reach(stage):
    if Path("stage").read_text() == stage:
        {fault}

reach("import")
from fairsel.secretary import Rule
from fairsel.selection._candidates import Candidates

class Mood(enum.IntEnum):
    CALM = 1

class Mine(Rule):
    def __init__(self, wait=0.5, mood=Mood.CALM):
        print("Noise on the output")
        reach("constructor")

    def start(self, problem, rng):
        reach("start")

    def offer(self, value, group, time):
        reach("offer")
        return True

class People(Candidates):
    pass

def load(files):
    reach("loader")
    import numpy as np
    return People(("a", "b"), np.arange(8) % 2, np.arange(8.0))
"""
ESTIMATOR = """
from sklearn.linear_model import LogisticRegression

class Model(LogisticRegression):
    def __init__(self):
        reach("estimator")
        super().__init__()
"""
RULE = ("algorithm=custom", "algorithm._target_=mine.Mine", "trials=3")


def write(folder, fault="pass", stage="never", more=""):
    (folder / "mine.py").write_text(CODE.format(fault=fault) + more)
    (folder / "stage").write_text(stage)
    (folder / "conf/dataset").mkdir(parents=True)
    (folder / "conf/dataset/mine.yaml").write_text(
        "_family_: secretary\n_target_: mine.load\n_trials_: 3"
    )


def isolated_plan(*overrides, composer=COMPOSER):
    with closing(Checker(isolated=True)) as checker:
        request = read_request(overrides, composer, checker=checker)
        return make_plan(request.recipes, request.options.data_dir, request.checker)


def cases(*quick):
    """Every stage with every fault. Only the pairs given are quick tests."""
    return [
        pytest.param(stage, fault, marks=[] if (stage, fault) in quick else pytest.mark.slow)
        for stage in ("import", "constructor", "loader")
        for fault in FAULTS
    ]


@pytest.mark.parametrize(
    ("stage", "fault"),
    cases(("import", "os._exit"), ("constructor", "sys.exit"), ("loader", "segfault")),
)
def test_a_fault_before_the_runs_is_bad_input_with_its_place(own_folder, stage, fault):
    statement, cause = FAULTS[fault]
    write(own_folder, statement, stage)
    words = ("dataset=mine", "algorithm=sa") if stage == "loader" else RULE
    with pytest.raises(InputError) as raised:
        isolated_plan(*words, composer=Composer("conf"))
    assert cause in str(raised.value) and str(raised.value).endswith("(mine.py, line 6)")


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [
        "dataset=synthetic_classify algorithm=custom algorithm._target_=mine.Model",
        "dataset=synthetic_classify algorithm=blind algorithm.model._target_=mine.Model",
        "dataset=scored dataset.model.model={_target_:mine.Model}",
    ],
)
def test_an_estimator_is_kept_from_the_driver_wherever_it_is_named(own_folder, words):
    write(own_folder, "os._exit(0)", "estimator", ESTIMATOR)
    with pytest.raises(InputError, match=r"exit code 0 \(mine.py, line 6\)"):
        isolated_plan(*words.split())


def test_the_driver_plans_the_same_runs_without_importing_the_code(own_folder, capfd, caplog):
    caplog.set_level("INFO", "fairsel")
    write(own_folder)
    words, composer = ("dataset=mine", *RULE, "algorithm.wait=0.5,0.7"), Composer("conf")
    apart = isolated_plan(*words, composer=composer)
    assert "mine" not in sys.modules
    assert caplog.messages == ["Checking mine.Mine.", "Checking mine.load."]
    assert capfd.readouterr() == ("", "")
    together = isolated_plan(*words, "ray.workers=0", composer=composer)
    assert "mine" not in sys.modules and "Noise on the output" in capfd.readouterr().out
    assert [run.identity for run in apart.runs] == [run.identity for run in together.runs]


def test_built_in_code_and_its_libraries_need_no_second_process(monkeypatch, caplog):
    caplog.set_level("INFO", "fairsel")
    monkeypatch.delattr(_checker, "take_server")
    assert isolated_plan("dataset=synthetic_classify", "algorithm=baseline").runs
    assert "Checking" not in caplog.text


def test_a_check_that_lasts_is_named_again(own_folder, monkeypatch, caplog):
    caplog.set_level("INFO", "fairsel")
    write(own_folder, "time.sleep(0.5)", "import")
    monkeypatch.setattr(_checker, "_PATIENCE_SECONDS", 0.05)
    isolated_plan(*RULE, "ray.workers=0")
    assert "Still checking mine.Mine after" in caplog.text


def test_sys_exit_is_a_failed_run_even_in_one_process(own_folder, compute):
    write(own_folder, "sys.exit(0)", "offer")
    with pytest.raises(RuntimeError, match=r"it called sys.exit\(0\)"):
        compute(*RULE)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stage", "fault", "cause"),
    [
        ("offer", "sys.exit", "it called sys.exit(0)"),
        ("start", "os._exit", "its process ended with exit code 0"),
        ("offer", "segfault", "its process ended with Segmentation fault"),
    ],
)
def test_an_exit_in_a_trial_is_a_failed_run_even_in_a_lone_shard(cli, look, stage, fault, cause):
    write(cli.folder, FAULTS[fault][0], stage)
    ran = cli(*RULE, "report=false", check=False)
    assert ran.returncode == 1 and look.statuses(cli.folder) == {"FAILED": 1}
    assert f"seed=0: {cause} (mine.py, line 6)" in ran.stderr
    assert [line.split()[0] for line in ran.stdout.splitlines()] == ["MLflow", "Runs"]
    assert "Traceback" not in ran.stderr and "(raylet)" not in ran.stderr


@pytest.mark.slow
def test_a_loaders_own_objects_reach_the_workers(cli, look):
    write(cli.folder)
    words = ("-m", "--config-dir", "conf", "dataset=mine", "seed=0,1", "report=false")
    cli(*words, "ray.workers=1", "out=ray")
    cli(*words, "ray.workers=0", "out=alone", "resume=false")
    assert look.values(cli.folder / "ray") == look.values(cli.folder / "alone")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stage", "number"),
    [
        ("import", signal.SIGINT),
        ("import", signal.SIGKILL),
        ("check", signal.SIGTERM),
        ("run", signal.SIGINT),
        ("run", signal.SIGTERM),
    ],
)
def test_a_hang_is_announced_and_a_signal_ends_it_in_order(cli, look, stage, number):
    hang = "Path('hanging').touch(), time.sleep(600)"
    fault = f"{ON_A_WORKER} and ({hang})" if stage == "run" else hang
    write(cli.folder, fault, "import" if stage == "import" else "offer")
    words = ("-m", *RULE, "algorithm=sa", "ray.workers=1", "report=false")
    with cli.start(*words, start_new_session=True) as process:
        try:
            look.until((cli.folder / "hanging").exists, process)
            if stage == "run":
                look.until(lambda: look.statuses(cli.folder)["FINISHED"], process)
            children = psutil.Process(process.pid).children(recursive=True)
            (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
            _, stderr = process.communicate(timeout=60)
        finally:
            process.kill()
    look.until(lambda: all(look.has_ended(child.pid) for child in children), seconds=20)
    lines = stderr.splitlines()
    assert children and lines[0] == "Checking mine.Mine." and "Traceback" not in stderr
    if number != signal.SIGKILL:
        assert process.returncode == 128 + number
        kept = "1 of 2 runs" if stage == "run" else "Finished runs"
        assert lines[-1].startswith(f"Stopped. {kept} are kept.")
