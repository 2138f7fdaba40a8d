"""Read what a run logged with MLflow, from the private file store that caught it."""

import filecmp
import re
import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fairsel.core import Series

_RANDOM_NAME = re.compile(r"[a-z]+-[a-z]+-\d+")  # as MLflow gives to a run without one


def end_mlflow_runs() -> None:
    """In a process that may have logged: end its open runs, so that all is written."""
    if mlflow := sys.modules.get("mlflow"):
        with suppress(Exception):  # the run has its result, whatever state it left MLflow in
            while mlflow.active_run():
                mlflow.end_run()
                mlflow.flush_async_logging()


class Logged:
    """All the MLflow runs in a folder, as one. A name that several use gets its run's in front."""

    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        runs = [file.parent for file in self._folder.glob("[0-9]*/*/meta.yaml")]
        self._runs: dict[str, Path] = {}
        for place, run in enumerate(sorted(runs, key=_start_time), 1):
            name = _text(run / "tags/mlflow.runName")
            is_chosen = re.fullmatch(r"\w[\w. -]*", name) and not _RANDOM_NAME.fullmatch(name)
            self._runs[name if is_chosen and name not in self._runs else f"run{place}"] = run

    def series(self) -> Series:
        return {name: _history(file) for name, file in self._files("metrics")}

    def params(self) -> dict[str, str]:
        return {name: _text(file) for name, file in self._files("params")}

    def tags(self) -> dict[str, str]:
        tags = {name: _text(file) for name, file in self._files("tags")}
        return {k: x for k, x in tags.items() if "mlflow." not in k or k == "mlflow.note.content"}

    def move_artifacts(self, run_dir: Path) -> None:
        """Logged models too, each in a folder with its name."""
        moves = [(file, run_dir / name) for name, file in self._files("artifacts")]
        taken: set[str] = set()
        for about in sorted(self._folder.glob("[0-9]*/models/*/meta.yaml")):
            named = re.search(r"^name: (\w[\w -]*)$", _text(about), re.MULTILINE)
            name = named[1] if named and named[1] not in taken else about.parent.name
            taken.add(name)
            inside = _files_in(about.parent / "artifacts")
            moves += [(file, run_dir / name / inner) for inner, file in inside]
        for file, place in moves:
            if place.exists() and not filecmp.cmp(file, place, shallow=False):
                place = run_dir / "logged" / place.relative_to(run_dir)
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(file, place)

    def has_artifacts(self) -> bool:
        return any(self._folder.glob("[0-9]*/**/artifacts/*"))

    def _files(self, kind: str) -> Iterator[tuple[str, Path]]:
        found = [(run, *both) for run, at in self._runs.items() for both in _files_in(at / kind)]
        users = Counter(name for _, name, _ in found)
        for run, name, file in found:
            yield (f"{run}/{name}" if users[name] > 1 else name), file


def _files_in(folder: Path) -> list[tuple[str, Path]]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return [(file.relative_to(folder).as_posix(), file) for file in files]


def _text(file: Path) -> str:
    return file.read_text("utf-8", "replace") if file.is_file() else ""


def _start_time(run: Path) -> int:
    found = re.search(r"^start_time: (\d+)", _text(run / "meta.yaml"), re.MULTILINE)
    return int(found[1]) if found else 0


def _history(file: Path) -> dict[float, float]:
    """Each line holds a time, a value and a step. Without steps, values count in their order."""
    lines = [line.split() for line in _text(file).splitlines()]
    points = [(float(line[2]), float(line[1])) for line in lines if len(line) > 2]
    if not any(step for step, _ in points):
        return {place: value for place, (_, value) in enumerate(points)}
    return dict(sorted(dict(points).items()))
