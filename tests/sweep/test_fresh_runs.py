"""A run gives what it would give as the first run of a fresh process, whatever other runs do."""

import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import fairsel
from fairsel.api._run import _SESSION

WORKERS = [0, *(pytest.param(count, marks=pytest.mark.slow) for count in (1, 2))]

UNRULY = """
import argparse, decimal, math, os, random
import numpy as np

CALLS = []
GENERATOR = np.random.default_rng(5)
START = np.random.rand()
LINES = open("lines.txt")

class Model:
    def __init__(self):
        self.weight, self.steps = np.random.rand(), 0

def counts(seed):
    CALLS.append(seed)
    return len(CALLS)

def draws(seed): return GENERATOR.random() + START + random.random() + np.random.rand()
def reads_on(seed): return float(LINES.readline())

def moves(seed):
    rate = int(open("rate.txt").read())
    os.makedirs(f"scratch{seed}", exist_ok=True)
    os.chdir(f"scratch{seed}")
    return rate + seed

def exports(seed):
    before = float(os.getenv("LEVEL", 1))
    os.putenv("LEVEL", "2")
    getattr(os, "environ")["LEVEL"] = "2"
    return before

def patches(seed):
    before = math.tau + decimal.getcontext().prec + (np.geterr()["over"] == "ignore")
    math.tau, decimal.getcontext().prec = 0, 3
    np.seterr(over="ignore")
    return before

def parses(seed):
    parser = argparse.ArgumentParser()
    parser.add_argument("--depth", type=int, default=5)
    return parser.parse_args().depth + seed

def trains(seed, model=None):
    model = model or Model()
    model.steps += 1
    return model.weight + model.steps + np.random.rand()
"""
NAMES = ["counts", "draws", "reads_on", "moves", "exports", "patches", "parses", "trains"]
# One new process for each run. The import is seeded with 0, and then the call with the run's seed.
ALONE = """
import os, random, sys
import numpy as np
for name, seed in zip(sys.argv[1::2], map(int, sys.argv[2::2])):
    if os.fork() == 0:
        sys.argv = ["script"]
        random.seed(0), np.random.seed(0)
        import unruly
        random.seed(seed), np.random.seed(seed)
        print(name, seed, float(getattr(unruly, name)(seed)), flush=True)
        os._exit(0)
    os.wait()
"""


@pytest.fixture(scope="module", autouse=True)
def close_ray():
    yield
    _SESSION.close()


@pytest.fixture
def run(own_folder):
    def run(*overrides, workers=0, **keys):
        return fairsel.run(*overrides, ray={"workers": workers}, report=False, **keys)

    return run


@pytest.fixture
def unruly(own_folder):
    """The value of each function and seed in a process of its own."""
    for name, text in {"unruly.py": UNRULY, "lines.txt": "1\n2\n3\n", "rate.txt": "10"}.items():
        Path(name).write_text(text)
    words = [str(word) for name in NAMES for seed in range(4) for word in (name, seed)]
    printed = subprocess.check_output([sys.executable, "-c", ALONE, *words], text=True)
    return {(name, int(seed)): float(x) for name, seed, x in map(str.split, printed.splitlines())}


def by_run(done):
    return {(row.algorithm, row.seed): row.value for row in done.results.itertuples()}


@pytest.mark.parametrize("workers", WORKERS)
@pytest.mark.slow
def test_in_any_order_each_run_gives_the_value_of_a_fresh_process(run, unruly, workers):
    for order in map(random.Random, range(3)):
        names, seeds = order.sample(NAMES, len(NAMES)), order.sample(range(4), 4)
        targets = [f"unruly.{name}" for name in names]
        assert by_run(run(algorithm=targets, seed=seeds, resume=False, workers=workers)) == unruly
    assert Path("unruly.py").exists()  # the caller has not been moved


def test_a_nested_target_is_built_for_each_run_with_its_seed(run, unruly):
    words = "algorithm._target_=unruly.trains", "algorithm.model={_target_:unruly.Model}"
    assert by_run(run(*words, seed=range(4))).items() <= unruly.items()


@pytest.mark.parametrize("by_name", [True, False])
def test_code_that_imports_nothing_starts_anew_too(run, by_name):
    source = "SEEN = []\ndef count(seed, kept=[]):\n    SEEN.append(1), kept.append(1)\n"
    source += "    return len(SEEN) + len(kept)"
    Path("plain.py").write_text(source)
    exec(source, scope := {"__name__": "__main__"})
    done = run(algorithm="plain.count" if by_name else scope["count"], seed=range(3))
    assert list(done.results.value) == [2, 2, 2] and scope["SEEN"] == []


def test_a_generator_without_a_seed_differs_between_runs(run):
    source = "import numpy as np\nRNG = np.random.default_rng()\ndef draw(): return RNG.random()"
    Path("loose.py").write_text(source)
    assert run(algorithm="loose.draw", seed=range(3)).results.value.nunique() == 3


def test_a_variable_that_is_set_before_an_import_reaches_that_import(run):
    source = "import os\nos.environ['TZ'] = 'UTC-3'\nimport sys\nEARLY = 'fractions' in sys.modules"
    Path("early.py").write_text(source + "\nimport fractions\ndef was_loaded(): return EARLY")
    assert run(algorithm="early.was_loaded").results.value.item() == 0


def test_one_loader_does_not_reach_the_next(run):
    Path("loading.py").write_text(
        "ROWS = []\ndef load(n=1):\n    ROWS.extend(range(n))\n    return len(ROWS)\n"
        "def echo(data): return data"
    )
    done = run("dataset._target_=loading.load", "dataset.n=1,2", algorithm="loading.echo")
    assert list(done.results.value) == [1, 2]


def test_a_run_may_change_its_data_however_large(run):
    def spoil(data):
        data[0][:] += 1
        data[1][:] += 1
        return data[0][-1] + data[1][0]

    def load():
        read_only = np.zeros(2)
        read_only.flags.writeable = False
        return np.zeros(10**7), read_only

    assert list(run(dataset=load, algorithm=spoil, seed=range(3)).results.value) == [2, 2, 2]


CHECKPOINTS = """
import os, time
import numpy as np

def continues(seed):
    total = seed + (float(np.load("ckpt.npy")) if os.path.exists("ckpt.npy") else 0)
    np.save("ckpt.npy", total)
    return total

def reloads(seed, meet=False, run_dir=None):
    np.save(run_dir / "ckpt.npy", seed)
    return np.load(run_dir / "ckpt.npy")

def appends(seed):
    with open("scores.txt", "a") as file:
        print(seed, file=file)
    return np.loadtxt("scores.txt").sum()

def shares(seed, meet=False):
    np.save("ckpt.npy", seed)
    open(f"saved{seed}", "w").close()
    while meet and not os.access(f"saved{1 - seed}", os.F_OK):
        time.sleep(0.01)
    return np.load("ckpt.npy")
"""


@pytest.mark.filterwarnings("ignore:.*runs failed")
def test_a_run_that_reads_what_another_wrote_fails_with_the_remedy(run):
    Path("saving.py").write_text(CHECKPOINTS)
    for _ in range(2):  # the file stays another run's in the next sweep
        done = run(algorithm="saving.continues", seed=[5, 6])
        (failure,) = done.failures
        assert "seed=6: It read ckpt.npy, which another run wrote" in failure
        assert "run_dir" in failure and list(done.results.value.dropna()) == [5]


@pytest.mark.filterwarnings("ignore:.*runs failed")
def test_adding_to_a_file_does_not_make_it_the_runs_own(run):
    Path("saving.py").write_text(CHECKPOINTS)
    (failure,) = run(algorithm="saving.appends", seed=[5, 6]).failures
    assert "seed=6: It read scores.txt, which another run wrote" in failure


def test_what_a_library_saves_as_it_is_imported_is_for_all_runs(run, own_folder, monkeypatch):
    """As Matplotlib saves its list of fonts on a new machine."""
    (site := own_folder / "site-packages").mkdir()
    (site / "fonts.py").write_text(
        "try: open('fonts.txt').close()\nexcept OSError: open('fonts.txt', 'w').close()"
    )
    monkeypatch.syspath_prepend(site)
    done = run(algorithm=lambda: len(__import__("fonts").__name__), seed=range(2))
    assert list(done.results.value) == [5, 5]


def test_runs_may_use_one_file_in_turn(run):
    Path("saving.py").write_text(CHECKPOINTS)
    first, again = (run(algorithm="saving.shares", seed=range(3)).results for _ in range(2))
    assert list(first.value) == [0, 1, 2] and list(first.run_id) == list(again.run_id)


@pytest.mark.slow
def test_runs_that_use_one_file_at_once_fail(run):
    Path("saving.py").write_text(CHECKPOINTS)
    with pytest.raises(RuntimeError, match=r"2 of 2 runs failed.*which another run wrote"):
        run("algorithm.meet=true", algorithm="saving.shares", seed=[0, 1], workers=2)


@pytest.mark.parametrize("workers", WORKERS[::2])
def test_run_dir_is_a_new_folder_for_each_run(run, workers):
    Path("saving.py").write_text(CHECKPOINTS)
    done = run(algorithm="saving.reloads", seed=range(4), out="out", workers=workers)
    assert list(done.results.value) == [0, 1, 2, 3]
    kept = sorted(Path("out/runs").glob("*/*/ckpt.npy"))
    assert [np.load(path) for path in kept] == [0, 1, 2, 3]
    assert kept[3].parent.name.startswith("reloads_seed=3")
    run(algorithm=lambda run_dir: len(list(run_dir.iterdir())), out="unused")
    assert not list(Path("unused").glob("runs/*/*"))


@pytest.mark.slow
@pytest.mark.parametrize("workers", [0, 2])
def test_pytorch_is_seeded_wherever_it_is_imported(run, workers):
    pytest.importorskip("torch")

    def late():
        import torch

        drawn = torch.rand(1).item()
        torch.set_default_dtype(torch.float64)
        return drawn

    def unseen():
        return __import__("torch").rand(1).item()

    done = run(algorithm=[late, unseen] if workers else late, seed=range(3), workers=workers)
    for _, rows in done.results.groupby("algorithm"):
        assert list(rows.value.round(4)) == [0.4963, 0.7576, 0.6147]


@pytest.mark.slow
def test_joblibs_children_are_seeded_and_what_they_read_counts(run):
    def draw():
        return np.random.rand() + random.random() + int(Path("rate.txt").read_text())  # noqa: NPY002

    def spread(jobs=2):
        from joblib import Parallel, delayed

        drawn = Parallel(jobs)(delayed(draw)() for _ in range(6))
        return {"total": sum(drawn), "distinct": len(set(drawn))}

    Path("rate.txt").write_text("0")
    values = run(algorithm=spread, grid={"algorithm.jobs": [2, 3]}, seed=[0, 1]).results.value
    assert list(values[:4]) == list(values[4:]) and values[0] != values[2] and values[1] == 6
    Path("rate.txt").write_text("10")
    assert run(algorithm=spread).results.value[0] == pytest.approx(values[0] + 60)


@pytest.mark.slow
def test_an_open_mlflow_run_does_not_reach_the_next(run):
    def tracked(seed):
        import mlflow

        mlflow.log_param("draw", seed)
        return seed

    first, again = (run(algorithm=tracked, seed=range(3)).results for _ in range(2))
    assert list(first.value) == [0, 1, 2] and list(first.run_id) == list(again.run_id)
