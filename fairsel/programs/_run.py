"""One run of a program, in the run's own process."""

import io
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from fairsel.core import BadResultError, Outcome, Series, listed, show, shown
from fairsel.functions import outcome_of
from fairsel.programs._files import metrics_files
from fairsel.programs._output import LONGEST_LINE, read_output
from fairsel.programs._process import last_lines, run_command
from fairsel.programs._scripts import note_all_code, note_inputs
from fairsel.programs._tensorboard import EVENT_FILE, read_events
from fairsel.sweep import Logged, filled, present_setup, program_variables, touched_so_far

_OUTPUT = "its output"
_TIMING = re.compile(r"(?<![a-z])(time(stamp)?|elapsed|seconds|secs?|duration|eta|took|lr)\b", re.I)
_LEAD_IN = re.compile(r"^(?:.*_)?(?:with|using|for|and|running|starting|setting|train(?:ing)?)_")
_NOT_FOLLOWED = (
    "fairsel could not follow its Python, so all code and configs in this folder count as inputs, "
    "and its packages do not. Is it older than 3.9, or started with -I or another PYTHONPATH?"
)


def run_program(keys: dict[str, Any], seed: int, data_seed: int, run_dir: Path) -> Outcome:
    """`keys` holds the `command`, and a value for each of its other placeholders."""
    values = keys | {"seed": seed, "data_seed": data_seed, "run_dir": str(run_dir)}
    command, setup = filled(keys["command"], values), present_setup()
    assert setup
    named, warnings = note_inputs(command), list[str]()
    with open(f"{setup.side_file}.output", "x+b") as output:  # which the trace passes over
        os.unlink(output.name)
        run_command(command, program_variables(setup, str(run_dir)), output)
        ending = last_lines(output)[-1:]
        output.seek(0)
        text = io.TextIOWrapper(output, encoding="utf-8", errors="replace")
        printed = read_output(iter(partial(text.readline, LONGEST_LINE), ""))
    touched, logged = touched_so_far(), Logged(setup.mlflow_folder)
    if not touched.pythons and any(path.endswith(".py") for path in named):
        note_all_code()
        warnings.append(_NOT_FOLLOWED)
    events = {*map(str, run_dir.rglob(f"{EVENT_FILE}*")), *touched.written}
    events = {path for path in events if EVENT_FILE in path and Path(path).is_file()}
    sources = {
        "its MLflow calls": _results_first(logged.series()),
        **_with_distinct_names(dict(metrics_files(run_dir, warnings))),
        "its TensorBoard files": _results_first(read_events(events, warnings)),
        _OUTPUT: printed,
    }
    settings = set(_settings(command, values | logged.params(), run_dir))
    metrics, found = _merged(sources, settings)
    if not metrics:
        last = f"Its last line was {shown(ending[0])}." if ending else "It printed nothing."
        raise BadResultError(
            f"no metric was found. {last} Print `name: value`, write metrics.json in {{run_dir}}, "
            f"or log with MLflow. {' '.join(warnings)}".rstrip()
        )
    outcome = outcome_of(metrics)
    return replace(outcome, details={"found": found}, warnings=outcome.warnings + warnings)


def _results_first(series: Series) -> Series:
    """Single values before curves."""
    return dict(sorted(series.items(), key=lambda item: len(item[1]) > 1))


def _with_distinct_names(files: dict[str, Series]) -> dict[str, Series]:
    """Where files give one name different last values, it gets the file's name in front."""
    endings = {(name, repr(_last(x))) for series in files.values() for name, x in series.items()}
    counts = Counter(name for name, _ in endings)
    return {
        file: {
            f"{file.rpartition('.')[0]}/{name}" if counts[name] > 1 else name: points
            for name, points in series.items()
        }
        for file, series in files.items()
    }


def _last(points: dict[float, float]) -> float:
    return next(reversed(points.values()))


def _settings(
    command: Sequence[str], values: dict[str, Any], run_dir: Path
) -> Iterator[tuple[str, float]]:
    """The names and values that a program may merely repeat: its arguments and its config."""
    lines = [f"{name}={show(value)}" for name, value in values.items() if name != "command"]
    lines += [word.lstrip("+-") for word in command]
    pairs = pairwise(command)
    lines += [f"{flag.lstrip('-')}={word}" for flag, word in pairs if flag.startswith("-")]
    if (config := run_dir / ".hydra/config.yaml").is_file():
        lines += config.read_text("utf-8", "replace").splitlines()
    for line in lines:
        for name, points in read_output([line]).items():
            yield _plain(name), _last(points)


def _plain(name: str) -> str:
    """The same for `optim.batch-size`, `args/Batch_Size` and `Training_with_batch_size`."""
    words = re.split("[./]", name)[-1].lower().replace("-", "_")
    return _LEAD_IN.sub("", words).replace("learning_rate", "lr")


def _merged(
    sources: dict[str, Series], settings: set[tuple[str, float]]
) -> tuple[dict[str, Any], str]:
    """Each metric from the first source that has the most of it, and a sentence that says which."""
    chosen: dict[str, tuple[str, str, dict[float, float]]] = {}
    for source, series in sources.items():
        for name, points in series.items():
            if all((_plain(name), value) in settings for value in points.values()):
                continue
            first = chosen.setdefault(name.lower(), (source, name, points))
            if len(first[2]) == 1 < len(points) and _last(first[2]) == _last(points):
                chosen[name.lower()] = (source, first[1], points)
    in_order = sorted(chosen.values(), key=lambda x: bool(_TIMING.search(x[1].replace("_", " "))))
    metrics = {name: x if len(x) > 1 else _last(x) for _, name, x in in_order}
    names: dict[str, list[str]] = {}
    for source, name, points in in_order:
        names.setdefault(source, []).append(f"{name} (a curve)" if len(points) > 1 else name)
    places = [f"in {source}: {listed(found)}" for source, found in names.items()]
    return metrics, f"Found metrics {'; '.join(places)}."
