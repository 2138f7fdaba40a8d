"""Whatever changes between two calls or during one, a run's values belong to its identity."""

import functools
import importlib
import logging
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path
from unittest.mock import patch

import pandas as pd
import pytest

import fairsel
import fairsel.report
from benchmarks._memory_store import MemoryStore
from fairsel import InputError
from fairsel.api._run import _SESSION
from fairsel.sweep import Composer, read_request, sweep
from fairsel.sweep.inputs import _states
from fairsel.sweep.isolate._sources import code_of

pytestmark = pytest.mark.slow

ON_RAY = pytest.param(1, marks=pytest.mark.slow)
STUDY = "algorithm._target_=study.train"
CACHING = """import functools

@functools.cache
def load(path):
    return float(open(path).read())

def train(path="rows.txt"):
    return load(path)

def unnamed():
    return load("rows.txt")
"""


@pytest.fixture(scope="module", autouse=True)
def close_ray():
    yield
    _SESSION.close()


@pytest.fixture
def values(own_folder):
    def values(*overrides, workers=0, **keys):
        done = fairsel.run(*overrides, ray={"workers": workers}, report=False, **keys)
        return done.results.value.tolist()

    return values


def write(name, text):
    """Always with the same time, as for two edits in one second, which Python's bytecode misses."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    os.utime(name, (10**9, 10**9))
    importlib.invalidate_caches()


@pytest.mark.parametrize("workers", [0, ON_RAY])
def test_an_edited_module_runs_as_it_is_now_and_the_callers_is_kept(values, workers, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    write("study.py", "from parts import helper\ndef train(): return helper.SCALE")
    write("parts/helper.py", "SCALE = 1")  # in a package with no __init__.py
    import parts.helper
    import study

    def imports_late():
        import parts.helper

        return parts.helper.SCALE

    for scale in 2, 3:
        write("parts/helper.py", f"SCALE = {scale}")
        assert values(STUDY, workers=workers) == [scale]
        assert values(algorithm=imports_late, workers=workers) == [scale]
        assert values(dataset=imports_late, algorithm=lambda data: data, workers=workers) == [scale]
    write("study.py", "def added(): return 7")
    assert values("algorithm._target_=study.added", workers=workers) == [7]
    assert sys.modules["study"] is study and parts.helper is sys.modules["parts.helper"]
    assert parts.helper.SCALE == 1


def test_a_function_of_a_notebook_is_not_named_since_it_has_no_file(values, monkeypatch):
    monkeypatch.setattr(sys.modules["__main__"], "train", lambda: 1, raising=False)
    with pytest.raises(InputError, match="Pass the object itself"):
        values("algorithm._target_=__main__.train")


EDITS_ITSELF = """from pathlib import Path

def train(seed):
    if seed == 1 and "SCALE = 1" in Path("helper.py").read_text():
        Path("helper.py").write_text("SCALE = 20")
        Path("study.py").write_text("def train(seed): return 300")
    if seed == 0:
        return 1
    import helper
    return helper.SCALE
"""


@pytest.mark.parametrize("workers", [0, ON_RAY])
def test_an_edit_in_mid_sweep_reaches_no_run(values, workers):
    write("study.py", EDITS_ITSELF)
    write("helper.py", "SCALE = 1")
    assert values(STUDY, seed=range(4), workers=workers) == [1] * 4
    assert values(STUDY, seed=range(4), workers=workers) == [300] * 4


READERS = """
import glob, importlib, os, sqlite3, subprocess
import parts

def body(): return int(open("rows.txt").read())
def on_import(): return parts.NUMBER
def folder(path="shards"): return sum(int(open(x).read()) for x in glob.glob(f"{path}/*"))
def variable(): return int(os.environ.get("LEVEL", 1))
def optional(): return int(open("extra.txt").read()) if os.path.exists("extra.txt") else 1
def computed(): return importlib.import_module("plug" + "in").NUMBER
def program(): return int(subprocess.check_output(["cat", "rows.txt"]))
def database(): return sqlite3.connect("rows.db").execute("PRAGMA user_version").fetchone()[0] + 1
def unseen(): return int(subprocess.check_output("cat shard[s]/a", shell=True))
def unseen_in(path="shards"): return unseen()
def made_sure():
    os.makedirs("shards", exist_ok=True)
    return folder()
def optional_folder(): return 1 + os.path.isdir("pretrained")
def window(): return int(os.getenv("WINDOW_SIZE", 1))
def sort_key(): return int(os.getenv("SORT_KEY", 1))
def prefixed(): return 1 + sum(name.startswith("STUDY_") for name in os.environ)
def globbed(): return 1 + len(glob.glob("*/late.txt"))
def paths(): return ["shards/a"]
def led_to(data): return unseen()
"""


def new_database():
    sqlite3.connect("rows.db").execute("PRAGMA user_version = 1")


def two_in(name):
    return lambda: write(name, "2")


def two_as(variable):
    return lambda: os.environ.update({variable: "2"})


@pytest.fixture
def readers(own_folder):
    write("study.py", READERS)
    write("parts.py", "NUMBER = int(open('number.txt').read())")
    write("plugin.py", "NUMBER = 1")
    for name in "rows.txt", "number.txt", "shards/a":
        write(name, "1")
    with patch.dict(os.environ):
        yield


@pytest.mark.parametrize(
    ("words", "change", "said"),
    [
        ("body", two_in("rows.txt"), "rows.txt"),
        ("on_import", two_in("number.txt"), "number.txt"),
        ("folder", two_in("shards/a"), "shards/a"),
        ("folder", lambda: write("shards/b", "1"), "the folder shards"),
        ("variable", two_as("LEVEL"), "the environment variable LEVEL"),
        ("made_sure", lambda: write("shards/b", "1"), "the folder shards"),
        ("optional_folder", lambda: os.mkdir("pretrained"), "pretrained"),
        ("window", two_as("WINDOW_SIZE"), "the environment variable WINDOW_SIZE"),
        ("sort_key", two_as("SORT_KEY"), "the environment variable SORT_KEY"),
        ("prefixed", two_as("STUDY_SIZE"), "which environment variables are set"),
        ("optional", two_in("extra.txt"), "extra.txt"),
        ("computed", lambda: write("plugin.py", "NUMBER = 1 + 1"), "plugin.py"),
        ("program", two_in("rows.txt"), "rows.txt"),
        ("database", new_database, "rows.db"),
        ("unseen depends=shards", two_in("shards/a"), "shards/a"),
        ("globbed", two_in("shards/late.txt"), "shards/late.txt"),
        ("unseen_in", two_in("shards/a"), "shards/a"),
        ("led_to dataset._target_=study.paths", two_in("shards/a"), "shards/a"),
        ("on_import", lambda: write("parts.py", "NUMBER = 2"), "parts.py"),
    ],
)
def test_runs_are_reused_until_what_they_read_changes(
    readers, caplog, monkeypatch, words, change, said
):
    def results(seeds):
        overrides = f"algorithm._target_=study.{words}".split()
        return fairsel.run(*overrides, seed=seeds, ray={"workers": 0}, report=False).results

    if words == "variable":
        monkeypatch.setenv("LEVEL", "1")
    if words == "database":
        sqlite3.connect("rows.db").execute("CREATE TABLE rows (x)")
    caplog.set_level(logging.INFO, "fairsel")
    first, again = results([0, 1]), results([0, 1])
    assert list(first.value) == [1, 1] and list(first.run_id) == list(again.run_id)
    assert "Changed" not in caplog.text
    change()
    assert list(results([1, 2]).value) == [2, 2]
    assert f"Changed since the stored runs: {said}." in caplog.messages
    assert list(fairsel.report.read_results().value) == [2, 2]  # seed 0 is stale


def test_only_what_changed_since_the_nearest_stored_run_is_named(values, readers, caplog):
    caplog.set_level(logging.INFO, "fairsel")
    values(algorithm="study.body")
    for name in "rows.txt", "number.txt":
        caplog.clear()
        write(name, "2")
        values(algorithm="study.body")
        assert f"Changed since the stored runs: {name}." in caplog.messages
    caplog.clear()
    values(algorithm="study.body", seed=[0, 1])
    assert "Changed" not in caplog.text


def test_what_pyarrow_reads_natively_counts(values):
    def total():
        return pd.read_parquet("rows").x.sum()

    def save(name, x):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        pd.DataFrame({"x": [x]}).to_parquet(name)

    save("rows/part=a/0.parquet", 1)
    save("rows/part=b/0.parquet", 10)
    assert values(algorithm=total) == [11]
    save("rows/part=b/1.parquet", 100)
    assert values(algorithm=total) == [111]
    save("rows/part=b/1.parquet", 200)
    assert values(algorithm=total) == [211]


def test_removing_a_copy_is_no_change_to_the_original(own_folder):
    def train():
        with tempfile.TemporaryDirectory() as folder:
            return int(Path(shutil.copy("rows.txt", folder)).read_text())

    write("rows.txt", "1")
    keys = {"algorithm": train, "seed": [0, 1], "ray": {"workers": 0}, "report": False}
    first, again = (fairsel.run(**keys).results for _ in range(2))
    assert list(first.value) == [1, 1] and list(first.run_id) == list(again.run_id)


def test_depends_follows_links_even_in_a_circle(values, readers):
    Path("linked").mkdir()
    Path("linked/shards").symlink_to("../shards")
    Path("linked/again").symlink_to(".")
    for number in 1, 2:
        write("shards/a", str(number))
        assert values("algorithm._target_=study.unseen", depends="linked") == [number]


@pytest.mark.filterwarnings("ignore:.*runs failed")
def test_a_file_that_native_code_reads_may_not_change_during_a_run_either(own_folder):
    def train(seed):
        size = os.path.getsize("rows.txt")
        if seed == 1:
            os.waitpid(os.posix_spawn("/bin/sh", ["sh", "-c", "echo 22 > rows.txt"], {}), 0)
        return size

    write("rows.txt", "1")
    done = fairsel.run(algorithm=train, seed=range(2), ray={"workers": 0}, report=False)
    (failure,) = done.failures
    assert "seed=1: rows.txt changed during the sweep" in failure


def test_adding_depends_computes_the_runs_that_did_not_record_it(values, readers):
    assert values("algorithm._target_=study.unseen") == [1]
    write("shards/a", "2")
    assert values("algorithm._target_=study.unseen", depends="shards") == [2]


def test_going_back_to_an_earlier_content_reuses_its_runs(readers):
    def run_id(content):
        write("rows.txt", content)
        fairsel.run(algorithm="study.body", ray={"workers": 0}, report=False)
        return fairsel.report.read_results().run_id.item()

    first, second, third = map(run_id, "121")
    assert first == third != second


def test_what_a_run_writes_for_itself_is_no_input(own_folder, caplog):
    def train(seed, log="log.txt"):
        count = len(os.listdir())
        if not os.path.exists(kept := f"features{seed}.txt"):
            Path(kept).write_text("5")
        subprocess.run(f"echo 1 > made{seed}.txt", shell=True)
        with open(log, "a") as file:
            file.write(f"{count} files")
        return int(Path(kept).read_text()) + int(Path(f"made{seed}.txt").read_text())

    def results():
        return fairsel.run(algorithm=train, seed=range(3), ray={"workers": 0}, report=False).results

    first, again = results(), results()
    for path in own_folder.glob("*.txt"):
        path.unlink()
    assert list(first.value) == [6] * 3
    assert list(first.run_id) == list(again.run_id) == list(results().run_id)


def test_resuming_reads_no_unchanged_file_again(values, readers, monkeypatch):
    time.sleep(0.05)  # a file that was changed just now could change again within the clock's tick
    assert values("algorithm._target_=study.folder", depends="rows.txt") == [1]
    monkeypatch.delattr(_states, "_read_state")
    assert values("algorithm._target_=study.folder", depends="rows.txt") == [1]


def test_a_project_that_was_moved_still_resumes(own_folder, monkeypatch):
    def run_id():
        keys = {"ray": {"workers": 0}, "report": False}
        return fairsel.run(algorithm=lambda: read("rows.txt"), **keys).results.run_id.item()

    write("here/rows.txt", "1")
    monkeypatch.chdir("here")
    before = run_id()
    shutil.copytree(own_folder / "here", own_folder / "there")
    write("rows.txt", "2")
    monkeypatch.chdir(own_folder / "there")
    assert run_id() == before


@pytest.mark.filterwarnings("ignore:.*runs failed")
@pytest.mark.parametrize("edited", ["before it is opened", "while it is open"])
def test_a_run_whose_input_changed_in_mid_sweep_fails_and_is_not_stored(values, edited):
    def edit():
        """As another program would, unseen by the run."""
        time.sleep(0.02)
        os.waitpid(os.posix_spawn("/bin/sh", ["sh", "-c", "echo 2 > rows.txt"], {}), 0)

    def train(seed):
        is_first_try = seed == 1 and not os.access("settled", os.F_OK)
        if is_first_try and edited == "before it is opened":
            edit()
        with open("rows.txt") as file:
            if is_first_try and edited == "while it is open":
                edit()
            return int(file.read())

    write("rows.txt", "1")
    done = fairsel.run(algorithm=train, seed=range(3), ray={"workers": 0}, report=False)
    assert list(done.results.value.dropna()) == [1]
    assert ["rows.txt changed" in failure for failure in done.failures] == [True, True]
    write("settled", "")
    write("rows.txt", "1")
    assert values(algorithm=train, seed=range(3)) == [1, 1, 1]


@pytest.mark.parametrize("workers", [0, ON_RAY])
def test_no_cache_outlives_the_file_that_it_holds(values, workers):
    write("study.py", CACHING)
    import study

    for target in "study.train", study.train:
        for number in 1, 2:
            write("rows.txt", str(number))
            assert values(algorithm=target, workers=workers) == [number]
    for number in 3, 4:
        write("rows.txt", str(number))
        assert values(algorithm="study.unnamed", workers=workers) == [number]


@pytest.fixture
def install(own_folder, monkeypatch):
    """Puts a package in a folder that is only on the path, as a .pth file would leave it."""
    site = own_folder / "libraries"
    monkeypatch.syspath_prepend(site)

    def install(name, version, source):
        for old in site.glob(f"{name}-*.dist-info"):
            shutil.rmtree(old)
        about = site / f"{name}-{version}.dist-info"
        write(about / "METADATA", f"Name: {name}\nVersion: {version}")
        write(about / "RECORD", f"{name}.py,,")
        write(site / f"{name}.py", source)

    return install


def installed_scale():
    import model

    return model.SCALE


@pytest.mark.parametrize("workers", [0, ON_RAY])
def test_an_upgrade_of_what_a_package_imports_counts(values, install, caplog, workers):
    caplog.set_level(logging.INFO, "fairsel")
    install("model", 1, "from scales import SCALE")
    for version in 1, 20:
        install("scales", version, f"SCALE = {version}")
        assert values(algorithm=installed_scale, workers=workers) == [version]
    assert "Changed since the stored runs: the package scales." in caplog.messages


def test_a_package_on_the_path_is_not_taken_for_the_users_code(install):
    install("model", 3, "import scales")
    code = code_of(["model.fit"], {})
    assert code.hashes == {"model": "3"} and not code.modules


@dataclass
class Paths:
    rows: Path


def read(path):
    return float(Path(path).read_text())


@pytest.mark.parametrize(
    ("algorithm", "grid"),
    [
        (lambda paths: read(paths[0]), {"algorithm.paths": [("rows.txt", "other.txt")]}),
        (lambda paths: read(paths.rows), {"algorithm.paths": Paths(Path("rows.txt"))}),
        (lambda path=Path("rows.txt"): read(path), {}),
        (functools.partial(read, "rows.txt"), {}),
        ("study.train", {}),
    ],
    ids=["tuple", "object", "default", "partial", "named default"],
)
def test_a_file_counts_however_an_argument_names_it(values, algorithm, grid):
    write("study.py", "def train(paths=('rows.txt',)): return float(open(paths[0]).read())")
    for number in 1, 2:
        write("rows.txt", str(number))
        assert values(algorithm=algorithm, grid=grid) == [number]


@pytest.mark.parametrize(
    ("statement", "counts"),
    [
        ("from fairsel.secretary import simulate", True),
        ("import fairsel", True),
        ("from fairsel import prophet", False),
        ("import math", False),
    ],
)
def test_a_family_that_a_function_imports_counts(own_folder, monkeypatch, statement, counts):
    from fairsel.secretary import _family

    def sweep_id():
        request = read_request([STUDY, "dataset=none", "ray.workers=0"], Composer())
        return sweep(request, lambda options: MemoryStore()).id

    write("study.py", f"{statement}\ndef train(): return 1")
    before = sweep_id()
    monkeypatch.setattr(_family, "FAMILY", replace(_family.FAMILY, results_version=0))
    assert (sweep_id() != before) == counts
