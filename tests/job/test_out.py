"""The `out` folder never costs the user a file, and never holds two sweeps' files at once."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import fairsel
from fairsel import InputError
from fairsel.core import Results
from fairsel.job._job import write_files
from fairsel.report import out_folder, read_results, write_report
from fairsel.report.page._folder import LIST, is_of_report

OUT = Path("out")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    OUT.mkdir()


def run(algorithm=lambda seed: seed, report=False, seed=(0, 1)):
    keys = {"seed": list(seed), "out": OUT, "report": report, "ray": {"workers": 0}}
    return fairsel.run(algorithm=algorithm, **keys)


def never(seed):
    Path("started").touch()
    return 1


def files():
    found = (path for path in OUT.rglob("*") if path.is_file() and path.name[0] != ".")
    return {path.relative_to(OUT).as_posix(): path.read_bytes() for path in found}


def write_a_report(*titles):
    with out_folder(OUT) as out, out.replacing(is_of_report) as draft:
        draft.file("report.html").write_text("a page")
        for title in titles:
            draft.claim("tables", title, (".csv",)).with_suffix(".csv").write_text(title)


@pytest.mark.parametrize("name", ["results.csv", "report.html", "figures"])
@pytest.mark.parametrize("kind", ["file", "link", "dangling link"])
def test_a_file_of_the_user_is_refused_before_any_work(name, kind):
    mine = OUT / name if kind == "file" else Path("mine").absolute()
    if kind != "dangling link":
        mine.write_text("name,hired\n")
    if kind != "file":
        (OUT / name).symlink_to(mine)
    with pytest.raises(InputError, match=f"{name} is in the way"):
        run(never, report=True)
    if name != "results.csv":
        with pytest.raises(InputError, match=f"{name} is in the way"):
            write_report(OUT)
    assert not Path("started").exists() and not Path("mlflow.db").exists()
    assert not mine.exists() if kind == "dangling link" else mine.read_text() == "name,hired\n"


@pytest.mark.parametrize("is_listed", [True, False], ids=["listed", "as release 1.1 left it"])
def test_a_command_can_be_repeated_until_its_table_is_edited(is_listed):
    for seeds in [0, 1], [0, 1], [0, 1, 2]:
        run(seed=seeds)
        assert sorted(read_results(OUT).seed) == seeds
        if not is_listed:
            (OUT / LIST).unlink()
    edited = (OUT / "results.csv").read_text() + "my note\n"
    (OUT / "results.csv").write_text(edited)
    with pytest.raises(InputError, match="has been changed since"):
        run(never)
    assert (OUT / "results.csv").read_text() == edited and not Path("started").exists()


def test_a_file_that_appears_in_mid_sweep_is_kept_and_so_are_the_runs():
    with pytest.raises(InputError, match="is in the way"):
        run(lambda seed: Path("out/results.csv").write_text("mine"), seed=[0])
    assert files() == {"results.csv": b"mine"} and len(read_results("mlflow.db")) == 1


def test_a_reused_folder_loses_the_last_sweep_and_nothing_else(compute):
    results = compute("algorithm=sa", "trials=10")
    write_files(results, OUT, report=False, printed="Hello")
    write_a_report("old", "edited")
    own = dict.fromkeys(["tables/edited.csv", "tables/new.csv", "notes.txt"], b"mine")
    for name, content in own.items():
        (OUT / name).write_bytes(content)
    write_a_report("new")
    assert set(files()) == {*own, "results.csv", "printed.txt", "report.html", "tables/new-2.csv"}
    assert write_files(results, OUT, report=False).files == [OUT / "results.csv"]
    assert set(files()) == {*own, "results.csv"} and own.items() <= files().items()


def test_what_runs_print_goes_around_a_file_of_the_user():
    (OUT / "printed.txt").write_text("==> my notes <==")
    write_files(Results([]), OUT, report=False, printed="Hello")
    assert files() == {"printed.txt": b"==> my notes <==", "printed-2.txt": b"Hello"}


def test_a_sweep_whose_runs_all_fail_does_not_pass_off_the_last_one():
    run()
    write_a_report("old")
    with pytest.raises(RuntimeError, match="2 of 2 runs failed"):
        run(lambda seed: 1 / 0)
    assert files() == {}


def test_a_second_sweep_at_once_is_refused():
    with out_folder(OUT), ThreadPoolExecutor() as other:
        assert "Another sweep or report is using out" in str(other.submit(run, never).exception())
    assert not Path("started").exists() and len(run().results) == 2


def test_a_report_that_breaks_off_leaves_the_last_one_whole():
    write_a_report("old")
    before = files()
    with suppress(KeyboardInterrupt), out_folder(OUT) as out, out.replacing(is_of_report) as draft:
        draft.file("report.html").write_text("half")
        raise KeyboardInterrupt
    assert files() == before


def test_the_list_cannot_name_a_file_outside_the_folder():
    write_a_report()
    Path("mine").write_text("a page")
    listed = json.loads((OUT / LIST).read_text())
    names = ["../mine", str(Path("mine").absolute())]
    (OUT / LIST).write_text(json.dumps(listed | dict.fromkeys(names, listed["report.html"])))
    write_files(Results([]), OUT, report=False)
    assert files() == {} and Path("mine").exists()
