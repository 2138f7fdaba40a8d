"""Secrets are planted in every way, reach the function, and are found nowhere else."""

import logging
import os
import pickle
import stat
import traceback

import pytest

import fairsel
from fairsel import InputError
from fairsel.core import Outcome
from fairsel.report import read_results
from fairsel.store import Spool
from fairsel.sweep.execute._attach import attachments_of

STUDY = """
import os, sys

os.environ["OTHER_TOKEN"] = "PLANTED-2"  # as load_dotenv() would

def load(url):
    print(url, os.environ["OTHER_TOKEN"])
    return url

def train(data, seed, api_key, header, max_tokens=5, default=os.environ["OTHER_TOKEN"]):
    given = [data, api_key, header, default, os.environ["READ_PASSWORD"]]
    assert all("PLANTED" in value for value in given)
    print(*given, data.split(":")[2].split("@")[0], given, file=sys.stderr if seed else sys.stdout)
    try:
        open(f"cache-{api_key}.txt")
    except FileNotFoundError:
        pass
    if seed == 2:
        raise PermissionError(f"refused {given}")
    return {"loss": len(api_key) + seed / 10, f"calls of {header}": 1}

def refuse(api_key="PLANTED-in-the-source"):
    raise OSError(13, "refused", api_key)
"""
VARIABLES = {"MY_TOKEN": "PLANTED-1", "READ_PASSWORD": "PLANTED-3"}
WORDS = [
    "algorithm._target_=study.train",
    "dataset._target_=study.load",
    "dataset.url='postgresql://ann:PLANTED-4@db/x'",
    "algorithm.header=${oc.env:MY_TOKEN}",
    "algorithm.max_tokens=77",
    "about.source=${oc.env:MY_TOKEN}",
    "seed=0..2",
]
KEYS = ["PLANTED-5", "PLANTED-66"]


def leaks(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and "study." not in path.name]
    return [path for path in files if b"PLANTED" in path.read_bytes() or "PLANTED" in path.name]


@pytest.fixture
def study(own_folder, monkeypatch):
    (own_folder / "study.py").write_text(STUDY)
    for name, value in VARIABLES.items():
        monkeypatch.setenv(name, value)
    return own_folder


def test_from_python(study, capfd, caplog):
    caplog.set_level(logging.DEBUG, "fairsel")
    with pytest.warns(UserWarning, match="2 of 6 runs failed") as warned:
        done = fairsel.run(*WORDS, "ray.workers=0", grid={"algorithm.api_key": KEYS}, report=False)
    losses = done.results.query("metric == 'loss' and seed == 0")
    assert list(losses.value) == [9, 10] and losses.setting.nunique() == 2
    assert losses.setting.str.contains("max_tokens=77").all()
    assert set(read_results("mlflow.db").setting) == set(losses.setting)
    seen = [done, done._repr_html_(), done.results.to_csv(), done.failures, capfd.readouterr()]
    seen += [caplog.text, [str(warning.message) for warning in warned]]
    assert "PLANTED" not in repr(seen) and "refused [" in caplog.text and not leaks(study)


def test_a_short_secret_is_not_stored_and_its_runs_resume(study):
    for _ in range(2):
        fairsel.run(
            "algorithm.token=zq_9", "ray.workers=0", algorithm=lambda token: 1, report=False
        )
    (record,) = study.glob("mlruns/*/*/artifacts/result.json")
    assert "zq_9" not in record.read_text() and b"zq_9" not in (study / "mlflow.db").read_bytes()


@pytest.mark.parametrize(
    "words",
    [
        ["dataset._target_=study.refuse", "algorithm._target_=study.load", "algorithm.url=a"],
        ["algorithm.password=PLANTED and (more"],
        ["algorithm.pasword.token=PLANTED,b", "out=[mysql://a:PLANTED@b]"],
        ["trials=${oc.env:MY_TOKEN}"],
    ],
)
def test_bad_input(study, words):
    with pytest.raises(InputError) as caught:
        fairsel.run(*words, "ray.workers=0")
    assert "PLANTED" not in "".join(traceback.format_exception(caught.value, limit=0))


def test_only_its_owner_can_read_the_spool(plan, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    (run,), spool = plan("algorithm=sa").runs, Spool()
    spool.folder.mkdir(0o755, parents=True)
    spool.add(run.identity, run.record(Outcome([])))
    paths = [spool.folder, *spool.folder.iterdir()]
    assert [stat.S_IMODE(os.stat(path).st_mode) for path in paths] == [0o700, 0o600]


@pytest.mark.slow
def test_from_the_command_line_with_workers_and_a_report(cli):
    (cli.folder / "study.py").write_text(STUDY)
    cli.env |= VARIABLES
    words = ["-m", *WORDS, f"algorithm.api_key={','.join(KEYS)}", "ray.workers=1", "out=out"]
    swept, config = cli(*words, check=False), cli(*words, "--cfg", "job")
    assert swept.returncode == 1 and "max_tokens: 77" in config.stdout
    assert "postgresql://ann:***@db/x ***" in (cli.folder / "out/printed.txt").read_text()
    assert list(cli.folder.glob("out/tables/*.tex")) and not leaks(cli.folder.parent)
    assert "PLANTED" not in swept.stdout + swept.stderr + config.stdout + config.stderr


def test_a_checkpoint_that_holds_a_secret_is_no_artifact(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "PLANTED-1")
    (tmp_path / "with.pkl").write_bytes(pickle.dumps({"token": "PLANTED-1", "weights": [0.0]}))
    (tmp_path / "without.pkl").write_bytes(pickle.dumps({"weights": [0.0]}))
    attached = attachments_of(tmp_path, None)
    assert list(attached.contents) == ["without.pkl"]
    assert [file.name for file in attached.files if file.place] == ["with.pkl"]
