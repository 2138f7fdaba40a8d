"""The saved views that a sweep's links lead to."""

import json
import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from fairsel.core import Record
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._names import metric_key, param_key
from fairsel.store.layout._overview import FIGURES
from fairsel.store.layout._swept import short_names, swept_keys

_LONGEST_VIEW = 5000  # that an experiment's tag holds
_LONGEST_NAME = 100
_MOST_METRICS = 12
_MOST_CHARTS = 6
_RUN_NAME = "attributes.`Run Name`"
# In pixels. A number that is cut loses its exponent.
_NUMBER, _LETTER, _MARGIN, _WIDEST = 180, 7, 60, 420

MetricKey = tuple[str, str]  # metric and group


class Views(NamedTuple):
    sweep: str
    name: str  # in the UI's menu of views

    @property
    def tag(self) -> str:
        return f"mlflow.sharedViewState.{self.sweep}"

    def runs(self, settings: Sequence[Record], failed: Sequence[Record]) -> str:
        """The sweep's runs, with their swept values and headline metrics."""
        keys = _headline(settings)
        swept = map(param_key, swept_keys([*settings, *failed]))
        algorithms = {record.algorithm for record in [*settings, *failed]}
        columns = _columns("params", ["algorithm"] if len(algorithms) > 1 else [])
        columns += _columns("params", [*swept, "seed"])
        columns += _columns("tags", [layout.ERROR] if failed else [])
        columns += _columns("metrics", [metric_key(*key) for key in keys])
        columns += _columns("tags", [layout.STATE])
        columns += _columns("metrics", _figure_keys(keys, ["se", "exact"]))
        columns += _columns("params", ["setting"]) + _columns("attributes", ["Duration", "Dataset"])
        return self._view("run", columns, 32, {})

    def comparison(self, settings: Sequence[Record]) -> str:
        """The sweep's aggregates, with a bar chart of each headline metric's mean."""
        keys = _headline(settings)
        means = _figure_keys(keys, ["mean"])
        others = _figure_keys(keys, [figure for figure in FIGURES if figure != "mean"])
        columns = _columns("params", [*map(param_key, swept_keys(settings)), "runs"])
        columns += _columns("metrics", means + others) + _columns("tags", [layout.STATE])
        section = {"uuid": "headline", "name": "Headline", "display": True, "isReordered": True}
        bar = {"type": "BAR", "metricSectionId": "headline", "isGenerated": True, "deleted": False}
        charts = [bar | {"uuid": f"mean{i}", "metricKey": key} for i, key in enumerate(means)]
        state = {
            "orderByAsc": True,
            "compareRunSections": [section],
            "compareRunCharts": charts[:_MOST_CHARTS],
            "isAccordionReordered": True,
        }
        return self._view("aggregate", columns, max(map(len, short_names(settings))), state)

    def _view(self, kind: str, columns: list[str], name_length: int, state: dict[str, Any]) -> str:
        """Columns are dropped from the end until the view fits."""
        wanted = f"tags.`{layout.SWEEPS}` LIKE '%{self.sweep}%' AND tags.`{layout.KIND}` = '{kind}'"
        state = state | {"searchFilter": wanted, "runsHiddenMode": "SHOW_ALL"}
        saved = {"name": self.name[-_LONGEST_NAME:], "createdAt": int(time.time() * 1000)}
        columns = list(dict.fromkeys(columns))
        while True:
            widths = {_RUN_NAME: _width(max(name_length, 10))}
            widths |= {column: _column_width(column) for column in columns}
            # The UI gives a width only to a column that is in the order.
            shown = {"selectedColumns": columns, "columnOrder": [*widths], "columnWidths": widths}
            view = _json(saved | {"state": _json(state | shown)})
            if len(view) <= _LONGEST_VIEW:
                return view
            columns = columns[:-1]


def _column_width(column: str) -> int:
    kind, _, heading = column.partition(".")
    if layout.ERROR in heading:
        return _WIDEST
    return _NUMBER if kind in ("metrics", "attributes") else _width(len(heading) - 4)


def _width(letters: int) -> int:
    return min(_MARGIN + _LETTER * letters, _WIDEST)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _headline(settings: Sequence[Record]) -> list[MetricKey]:
    keys = [(m.metric, m.group) for record in settings for m in layout.headline_of(record)]
    return list(dict.fromkeys(keys))[:_MOST_METRICS]


def _figure_keys(keys: Sequence[MetricKey], figures: Sequence[str]) -> list[str]:
    return [layout.figure_key(*key, figure) for key in keys for figure in figures]


def _columns(kind: str, names: Iterable[str]) -> list[str]:
    return [f"{kind}.`{name}`" for name in names]
