"""`fairsel.run`. The quick tests compute in this process, and the slow ones share one Ray."""

import functools
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import hydra
import numpy as np
import pytest
from hydra.core.global_hydra import GlobalHydra
from sklearn.linear_model import LogisticRegression

import fairsel
from fairsel import InputError, secretary
from fairsel.api._run import _SESSION
from fairsel.results import read_csv
from fairsel.sweep import python_axes

ROOT = Path(__file__).parents[2]

NOTEBOOK = """
import dataclasses, enum, functools, logging, re
from random import random
import numpy as np, pandas as pd
from sklearn.linear_model import Ridge

SCALE, NAMES, LOG = 2, {"a", "b", "c", "d"}, logging.getLogger("study")
TABLE = pd.DataFrame({"x": np.arange(3.0), "name": list("abc")})

class Mood(enum.Enum):
    CALM = 1

@dataclasses.dataclass
class Model:
    shift: float = 1.0
    @property
    def size(self): return self.shift + len(NAMES)

@functools.cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)

def make(offset):
    def train(seed, lr=0.1):
        LOG.debug(re.compile("a"), Ridge(), random())
        parts = [SCALE * x for x in TABLE.x if x not in {"p", "q", "r"}]
        return sum(parts) + Model().size + fib(5) + offset + Mood.CALM.value
    return train

train = make(10)
"""


@pytest.fixture
def run(own_folder):
    return functools.partial(fairsel.run, ray={"workers": 0}, report=False)


@pytest.fixture(scope="module")
def ray_folder(tmp_path_factory):
    yield tmp_path_factory.mktemp("ray")
    _SESSION.close()


@pytest.fixture
def on_ray(ray_folder, monkeypatch):
    monkeypatch.chdir(ray_folder)
    monkeypatch.syspath_prepend(ray_folder)
    return functools.partial(fairsel.run, ray={"workers": 2}, report=False)


def defined(source):
    scope = {"__name__": "__main__"}
    exec(source, scope)
    return scope["train"]


def digest(function):
    return python_axes({"algorithm": function}, {})["algorithm._target_"].values[0].digest


def test_runs_are_reused_until_a_captured_value_changes(run, capfd):
    def scaled(factor):
        return run(algorithm=lambda seed: factor * seed, seed=[1, 2]).results

    level, variables = logging.getLogger("urllib3").level, dict(os.environ)
    first, again, changed = scaled(2), scaled(2), scaled(3)
    assert list(first.run_id) == list(again.run_id) and set(first.algorithm) == {"lambda"}
    assert (list(first.value), list(changed.value)) == ([2, 4], [3, 6])
    assert capfd.readouterr() == ("", "")
    assert logging.getLogger("urllib3").level == level
    assert {x for x in os.environ.keys() - variables.keys() if "MLFLOW" in x} == set()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("SCALE, NAMES, LOG = 2", "SCALE, NAMES, LOG = 3"),
        ('"c", "d"', '"c", "e"'),
        ("arange(3.0)", "arange(1.0, 4)"),
        ("CALM = 1", "CALM = 2"),
        ("float = 1.0", "float = 1.5"),
        ("shift + len", "shift - len"),
        ("n < 2", "n < 3"),
        ("make(10)", "make(11)"),
        ("lr=0.1", "lr=0.2"),
        ("import Ridge", "import Lasso as Ridge"),
    ],
)
def test_all_that_a_function_reaches_counts(old, new):
    assert digest(defined(NOTEBOOK.replace(old, new))) != digest(defined(NOTEBOOK))


def test_use_comments_and_other_variables_do_not_count():
    used = defined(f"# A comment\nother = 5\n{NOTEBOOK}")
    before = digest(used)
    used(0)
    assert before == digest(used) == digest(defined(NOTEBOOK))


@pytest.mark.slow
def test_a_function_counts_the_same_in_another_process():
    code = f"{NOTEBOOK}\nfrom fairsel.sweep.examine._fingerprint import Fingerprint as F\n"
    for seed in "12":
        command = [sys.executable, "-c", f"{code}print(F(train).digest)"]
        env = os.environ | {"PYTHONHASHSEED": seed}
        printed = subprocess.check_output(command, cwd=ROOT, env=env, text=True)
        assert printed.strip() == digest(defined(NOTEBOOK))


def test_a_named_target_runs_as_its_file_is_now(run, own_folder):
    for factor in 2, 30:
        (own_folder / "study.py").write_text(f"def train(seed, lr={factor}): return lr + {factor}")
        assert run("algorithm._target_=study.train").results.value.item() == 2 * factor


@pytest.mark.slow
def test_rules_and_estimators_give_what_their_names_give(run):
    named = run("algorithm=sa", trials=200).results
    done = run(algorithm={"sa": secretary.SA(), "<b>": "fair"}, trials=200)
    np.testing.assert_array_equal(done.results.query("algorithm == 'sa'").value, named.value)
    assert "&lt;b&gt;" in done._repr_html_() and "<b>" in repr(done)
    assert len(read_csv(done.out / "results.csv")) == len(done.results)
    grid = {"algorithm.C": [1e-6, 1], "dataset.sizes": [[150, 150]]}
    fitted = run(dataset="synthetic_classify", algorithm=LogisticRegression(), grid=grid).results
    assert fitted.query("metric == 'accuracy' and group == ''").value.nunique() == 2


def test_grid_values_may_be_objects_and_text_stays_text(run):
    def train(data, apply=abs, text="", shape=None):
        return {"applied": apply(data), "length": len(text), "tuple": shape == (1, 2)}

    grid = {"algorithm.apply": [lambda x: x, lambda x: -x], "algorithm.text": "\\${seed}"}
    done = run(dataset=lambda: 5, algorithm=train, grid=grid | {"algorithm.shape": [(1, 2)]})
    assert list(done.results.value) == [5, 8, 1, -5, 8, 1]
    assert list(done.results["algorithm.apply"].unique()) == ["lambda #1", "lambda #2"]


def test_a_partial_may_hold_positional_arguments(run):
    train = functools.partial(lambda width, seed, lr=1: lr * width + seed, 5)
    done = run(algorithm=train, grid={"algorithm.lr": [1, 2]}, seed=3)
    assert list(done.results.value) == [8, 13]


def test_no_password_in_a_value_is_stored(run, own_folder):
    address = "postgresql://ann:hunter2@localhost/runs"
    values = ("sqlite:///a.db", address), {address}, [(f"{address[:24]}{'x' * 99}@localhost",)]
    run(algorithm=lambda source=None: 1, grid={"algorithm.source": values})
    files = [path for path in own_folder.rglob("*") if path.is_file()]
    assert files and not [path for path in files if b"hunter2" in path.read_bytes()]


def test_a_stopped_sweep_says_what_resume_false_would_do(run):
    driver = os.getpid()

    def train(seed):
        if seed:
            os.kill(driver, signal.SIGINT)
            time.sleep(600)
        return 0

    with pytest.raises(KeyboardInterrupt, match=r"1 of 2 runs are kept.*starts over.*older"):
        run(algorithm=train, seed=[0, 1], resume=False)


def test_an_object_is_not_taken_for_the_text_of_its_name(run):
    done = run(algorithm=lambda how="abs": callable(how), grid={"algorithm.how": [abs]})
    assert done.results.value.item() == 1


def test_the_callers_hydra_and_mlflow_are_left_alone(run):
    import mlflow

    uri = mlflow.get_tracking_uri()
    with hydra.initialize(version_base=None):
        theirs = GlobalHydra.instance().hydra
        run(algorithm=lambda: 1)
        assert GlobalHydra.instance().hydra is theirs
    assert mlflow.get_tracking_uri() == uri and mlflow.active_run() is None


def test_failed_runs_warn_and_a_bad_result_ends_the_sweep(run):
    with pytest.warns(UserWarning, match="1 of 3 runs failed.*ZeroDivisionError"):
        assert len(run(algorithm=lambda seed: 1 / seed, seed=range(3)).failures) == 1
    with pytest.raises(RuntimeError, match="1 of 1 runs failed"):
        run(algorithm=lambda seed: 1 / seed)
    with pytest.raises(InputError, match="seed=1: it returned 'high', which is not a number"):
        run(algorithm=lambda seed: "high" if seed else 0, seed=range(3))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"algorithm": functools.partial(print, threading.Lock())}, "print cannot be pickled"),
        ({"algorithm": 3}, "algorithm takes a function"),
        ({"algorithm": []}, "algorithm must hold 1 to"),
        ({"dataset": secretary.SA()}, "dataset takes a name or a loader"),
        ({"seeds": range(3)}, "Unknown key 'seeds'. Did you mean seed?"),
        ({"seed": range(10**12)}, "seed must hold 1 to 200,000"),
        ({"seed": [object()]}, "A seed must be a whole number"),
        ({"grid": [1]}, "grid is a mapping"),
        ({"seed": 1, "grid": {"seed": [2]}}, "seed is given both"),
    ],
)
def test_bad_input_is_named(run, keys, message):
    with pytest.raises(InputError, match=message):
        run(**keys)


@pytest.mark.slow
def test_ray_runs_what_is_in_memory_and_keeps_its_workers(on_ray, run):
    train = defined(NOTEBOOK + "\ndef train(seed): return make(10)(seed) + random()")
    results = on_ray(algorithm=train, seed=range(40)).results
    assert list(results.value) == list(
        run(algorithm=train, seed=range(40), resume=False).results.value
    )

    def workers():
        done = on_ray(algorithm=lambda seed: os.getppid(), seed=range(200), resume=False)
        return set(done.results.value)

    assert len(workers() | workers() | workers()) <= 2


@pytest.mark.slow
def test_ray_gives_the_commands_values_and_follows_edits(on_ray, ray_folder, cli):
    source = "SCALE = 1\ndef train(rng, lr=1): return SCALE * lr * rng.random()"
    for folder in ray_folder, cli.folder:
        (folder / "edited.py").write_text(source)
    words = ("algorithm._target_=edited.train", "algorithm.lr=1,2", "seed=0..4")
    cli("-m", *words, "out=out", "report=false")
    expected = read_csv(cli.folder / "out/results.csv").value.tolist()
    import edited

    def values():
        return on_ray(*words[1:], algorithm=edited.train).results.value.tolist()

    assert values() == on_ray(*words).results.value.tolist() == expected
    edited.SCALE = 2
    (ray_folder / "edited.py").write_text(source.replace("SCALE = 1", "SCALE = 16"))
    assert values() == [2 * x for x in expected]
    assert on_ray(*words).results.value.tolist() == [16 * x for x in expected]


@pytest.mark.slow
def test_an_interrupt_keeps_the_finished_runs(on_ray, ray_folder):
    driver, mark = os.getpid(), ray_folder / "interrupted"

    def train(seed):
        if seed == 9 and not mark.exists():
            mark.touch()
            time.sleep(3)
            os.kill(driver, signal.SIGINT)
            time.sleep(600)
        return seed

    with pytest.raises(KeyboardInterrupt, match="9 of 10 runs are kept"):
        on_ray(algorithm=train, seed=range(10))
    assert list(on_ray(algorithm=train, seed=range(10)).results.value) == list(range(10))


@pytest.mark.slow
def test_until_stops_at_the_same_seed_on_ray(on_ray):
    keys = {"seed": range(2000), "until": {"metric": "value", "precision": 0.2}, "resume": False}
    keys["algorithm"] = {"a": lambda rng: rng.normal(), "b": lambda rng: rng.exponential()}
    apart, alone = on_ray(**keys), on_ray(**keys, ray={"workers": 0})
    assert 100 < len(apart.results) < 2000
    assert list(apart.results.value) == list(alone.results.value)


@pytest.mark.slow
def test_a_race_takes_the_same_course_on_ray(on_ray):
    keys = {"seed": range(40), "until": {"metric": "loss", "best": True}, "resume": False}
    keys["algorithm"] = lambda rng, lr=0: {"loss": lr / 2 + rng.normal(size=6)[lr]}
    keys["grid"] = {"algorithm.lr": range(6)}
    apart, alone = on_ray(**keys), on_ray(**keys, ray={"workers": 0})
    assert 60 < len(apart.results) < 200
    assert list(apart.results.value) == list(alone.results.value)
