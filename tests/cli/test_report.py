"""`fairsel list` and `fairsel report`."""

import pandas as pd
import pytest

from fairsel import InputError
from fairsel.job import read_words

STUDY = """
from pathlib import Path

def train(seed, lr=0.1):
    if lr > 1 and seed == 0:
        raise ValueError("diverged")
    return {"loss": float(Path("level.txt").read_text()) + lr + seed**2 / 100 * CODE}

CODE = 1
"""
SWEEP = ("-m", "algorithm._target_=study.train", "algorithm.lr=0.1,2", "seed=0..3", "report=false")


def said(done):
    return " ".join(done.stdout.split())


@pytest.mark.slow
def test_last_weeks_sweep_is_listed_rebuilt_and_compared_with_todays(cli):
    """The two differ only in a file that the runs read, so they have one `fairsel.sweeps` tag."""
    (cli.folder / "study.py").write_text(STUDY)
    for level, out in [("2.0", "old"), ("1.5", "new")]:
        (cli.folder / "level.txt").write_text(level)
        cli.here(*SWEEP, f"out={out}", "about.author=Our lab", check=False)

    header, *rows = (line.split(None, 5) for line in cli.here("list").stdout.splitlines())
    assert header == ["id", "ended", "runs", "name", "command"]
    assert [row[3:5] for row in rows] == [["7", "train"]] * 2 and "out=new" in rows[0][5]
    new, old = (row[0] for row in rows)

    cli.here("report", old[:5], "out=again")
    written = [(cli.folder / name / "results.csv").read_text() for name in ("old", "again")]
    assert written[0] == written[1] and "diverged" in written[1]
    assert "Author: Our lab" in (cli.folder / "again/report.html").read_text("utf-8")

    cli.here("report", old, new, "out=both")
    both = pd.read_csv(cli.folder / "both/results.csv").query("`algorithm.lr` == 0.1")
    means = both.groupby("algorithm").value.mean()
    assert means[new] - means[old] == pytest.approx(-0.5)
    for name, message in [("train", "could be any of the sweeps"), ("trian", "Did you mean train")]:
        with pytest.raises(InputError, match=message):
            cli.here("report", name)


def test_two_files_are_rivals_in_each_algorithm(cli):
    from fairsel.job import runs_of

    table = pd.DataFrame({"model": list("aaabbb"), "seed": [0, 1, 2] * 2})
    table.assign(acc=[0.5, 0.6, 0.7, 0.2, 0.3, 0.4]).to_csv(cli.folder / "before.csv")
    table.assign(acc=[0.6, 0.71, 0.8, 0.3, 0.41, 0.5]).to_csv(cli.folder / "after.csv")
    runs = runs_of(read_words([str(cli.folder / "before.csv"), str(cli.folder / "after.csv")]))
    assert runs.question.baseline == "before"
    assert [x.members for x in runs.comparer.conditions] == [[0, 2], [1, 3]]
    assert "after" in str(runs.answers[0]) and "2 of 2" in str(runs.answers[0])


def test_a_report_beside_its_source_leaves_the_source_alone(cli):
    text = "net,rep,top 1\n<b>,0,0.8\n<b>,1,0.84\n<b>,2,0.83\nelm,0,0.75\nelm,1,0.77\nelm,2,0.78\n"
    (cli.folder / "results.csv").write_text(text)
    keys = ("columns.algorithm=net", "columns.seed=rep", "compare.higher=top 1", "out=.")
    done = cli.here("report", "results.csv", *keys)
    assert "For top 1, <b> is better than elm, and it is not the seed" in said(done)
    reading = "Algorithm: net; seed: rep; metrics: top 1."
    page = (cli.folder / "report.html").read_text("utf-8")
    assert reading in done.stderr and reading in page and "<b> is" not in page
    assert (cli.folder / "results.csv").read_text() == text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["report"], "Name a source"),
        (["report", "absent.csv"], "absent.csv: No such file"),
        (["report", "1234abcd"], "no file or folder, nor a sweep"),
        (["report", "a.csv", "a.csv"], "each source once"),
        (["report", "a.csv", "seed=3"], "Unknown key seed"),
        (["report", "a.csv", "columns.sed=x"], "Did you mean columns.seed"),
        (["report", "a.csv", "-m"], "Unknown option"),
        (["list"], "Cannot open the MLflow store"),
    ],
)
def test_bad_input_is_named_and_leaves_nothing(cli, words, message):
    with pytest.raises(InputError, match=message):
        cli.here(*words)
    assert not list(cli.folder.iterdir())


def test_lists_are_typed_as_in_a_sweep(cli):
    words = ["columns.settings=[lr, 'batch size']", "columns.metrics=a,b", "columns.seed=[]"]
    expected = {"settings": ["lr", "batch size"], "metrics": ["a", "b"], "seed": []}
    assert read_words(words).group("columns") == expected
    assert cli.here("report", "--help").stdout.startswith("Usage: fairsel report")
