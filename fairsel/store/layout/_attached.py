"""How a run's own files, output and MLflow calls join what fairsel stores of it."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path

from fairsel.core import Series
from fairsel.store._store import Entry
from fairsel.store.layout._entities import NewRun, Point
from fairsel.store.layout._names import metric_key, param_key, storable
from fairsel.store.layout._runs import LONGEST_PARAM

_PRINTED, _FILES_LEFT = "printed.txt", "fairsel.files_left"
_LONGEST_TAG = 5000


def with_attachments(run: NewRun, entry: Entry) -> NewRun:
    """Where a name is fairsel's too, the run's own gets `logged` in front."""
    tags = dict(run.tags)
    if places := [file.place for file in entry.record.files if file.place]:
        tags[_FILES_LEFT] = storable("\n".join(places), _LONGEST_TAG)
    if (attached := entry.attached) is None:
        return run._replace(tags=tags)
    files: dict[str, str | bytes | Path] = dict(run.files)
    if attached.printed:
        files[_PRINTED] = storable(attached.printed)
    taken = set(files)
    for name, content in attached.contents.items():
        files[storable(f"logged/{name}" if name.split("/")[0] in taken else name)] = content
    own_tags = {
        f"logged.{k}" if k.startswith("fairsel.") else k: x for k, x in attached.tags.items()
    }
    measured = {key for key, _, _ in run.points}
    return run._replace(
        tags=_joined(tags, own_tags, _LONGEST_TAG),
        params=_joined(run.params, attached.params, LONGEST_PARAM),
        points=[*run.points, *_points(attached.series, measured)],
        files=files,
    )


def _joined(ours: Mapping[str, str], logged: Mapping[str, str], longest: int) -> dict[str, str]:
    return {
        param_key(key if ours.get(key, value) == value else f"logged.{key}"): storable(
            value, longest
        )
        for key, value in logged.items()
    } | dict(ours)


def _points(series: Series, measured: set[str]) -> Iterator[Point]:
    """A metric of the result is there already, with its history if it is a curve."""
    for name, points in series.items():
        key = metric_key(*name.split("/"))
        if key not in measured and metric_key(name) not in measured:
            yield from ((key, x, int(step)) for step, x in points.items() if math.isfinite(x))
