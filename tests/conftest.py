import gc
import io
import logging
import os
import signal
import subprocess
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import matplotlib
import pytest
from hypothesis import settings
from platformdirs import user_cache_dir

from benchmarks import _compute
from fairsel.cli._main import _run
from fairsel.cli._subcommands import SUBCOMMANDS
from fairsel.core import log

ROOT = Path(__file__).parents[1]

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"  # for tests that read a store themselves
os.environ["FAIRSEL_BENCH_TINY"] = "1"
signal.signal(signal.SIGINT, signal.default_int_handler)  # a job in the background ignores it

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

gc.set_threshold(100_000)  # as the command does


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks through every library that was imported


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call():
    """pytest names each test in a variable, and a changed environment costs a new fork server."""
    os.environ.pop("PYTEST_CURRENT_TEST", None)


@pytest.fixture(scope="session")
def data_dir():
    """The folder of real datasets."""
    if not os.environ.get("FAIRSEL_DATA_DIR"):
        pytest.skip("FAIRSEL_DATA_DIR is unset, so the real datasets are not at hand")
    return Path(os.environ["FAIRSEL_DATA_DIR"]).resolve()


@pytest.fixture(scope="session")
def compute():
    """`compute("dataset=bank", "seed=0..4")`: a sweep's results, with no Ray and no store."""
    return _compute.compute


@pytest.fixture
def decisions():
    """A live selection's answers and last state, with or without saving it before each offer."""

    def decisions(live, offers, save, **own):
        answers = []
        for offer in offers:
            live = type(live).loads(live.dumps(), **own) if save else live
            answers.append(live.offer(*offer))
        return answers, live.taken, live.seen

    return decisions


class Cli:
    """The real command, run in a folder of its own with a new store and an empty home."""

    def __init__(self, folder):
        self.folder = folder
        unset = ("RAY_", "MLFLOW_", "XDG_", "PYTEST_")
        self.env = {name: text for name, text in os.environ.items() if not name.startswith(unset)}
        self.env |= {"HOME": str(folder.parent / "home"), "COLUMNS": "120"}
        self.env["PATH"] = f"{Path(sys.executable).parent}:{self.env['PATH']}"  # for `-- python`
        self.env["MPLCONFIGDIR"] = matplotlib.get_cachedir()  # saves finding the fonts each time
        self.env["XDG_CACHE_HOME"] = user_cache_dir()  # and making MLflow's tables
        if "FAIRSEL_DATA_DIR" in self.env:
            self.env["FAIRSEL_DATA_DIR"] = os.path.abspath(self.env["FAIRSEL_DATA_DIR"])
        folder.mkdir(parents=True)
        (folder.parent / "home").mkdir(exist_ok=True)

    def start(self, *args, **options):
        command = [sys.executable, str(ROOT / "sweep.py"), *args]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, cwd=self.folder, env=self.env, **pipes | options)

    def __call__(self, *args, check=True):
        with self.start(*args) as process:
            try:
                stdout, stderr = process.communicate(timeout=600)
            finally:
                process.kill()
        assert process.returncode == 0 or not check, stderr
        return subprocess.CompletedProcess(args, process.returncode, stdout, stderr)

    def here(self, *args, check=True):
        """The same in this process and without Ray, which saves seconds. Bad input is raised."""
        stdout, stderr, level = io.StringIO(), io.StringIO(), log.level
        end = args.index("--") if "--" in args else len(args)
        without_ray = [] if args and args[0] in SUBCOMMANDS else ["ray.workers=0"]
        with (
            chdir(self.folder),
            patch.dict(os.environ, self.env, clear=True),
            patch.object(sys, "path", sys.path.copy()),
            patch.object(log, "handlers", [logging.StreamHandler(stderr)]),
            redirect_stdout(stdout),
        ):
            log.setLevel(logging.INFO)
            try:
                exit_code = _run([*args[:end], *without_ray, *args[end:]])
            finally:
                log.setLevel(level)
        assert exit_code == 0 or not check, stderr.getvalue()
        return subprocess.CompletedProcess(args, exit_code, stdout.getvalue(), stderr.getvalue())


@pytest.fixture
def cli(tmp_path):
    return Cli(tmp_path / "my project")


@pytest.fixture(scope="session")
def new_cli(tmp_path_factory):
    return lambda: Cli(tmp_path_factory.mktemp("sweep") / "my project")
