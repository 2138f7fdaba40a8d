"""How to open MLflow's UI on a store, and the saved views that a sweep's links lead to."""

import json
import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import make_url

from fairsel.store._store import Aggregate
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._entities import Experiment
from fairsel.store.layout._names import metric_key
from fairsel.store.layout._overview import FIGURES

_HOST, _PORT = "127.0.0.1", 5000
_LONGEST_VIEW = 5000  # that an experiment's tag holds
_MOST_METRICS = 12
_NAME_WIDTH, _NUMBER_WIDTH = 330, 180  # in pixels; a number that is cut loses its exponent

MetricKey = tuple[str, str]  # metric and group


def ui_command(shown: str, file: Path | None) -> str:
    """It names the store in full, since plain `mlflow ui` prefers an old ./mlruns."""
    if file:
        shown = f"sqlite:///{file}"
        if make_url(shown).database != str(file):
            shown = shown.replace("%", "%25").replace("?", "%3F")
    command = (
        f"MLFLOW_DISABLE_TELEMETRY=true mlflow ui --host {_HOST} --port {_PORT} "
        f"--backend-store-uri {shlex.quote(shown)}"
    )
    return f"{command}  # put the password in place of ***" if "***" in shown else command


def link(shown: str, experiment: Experiment, sweep: str = "") -> str:
    """The UI's own first page is for tracing, so link to the table of runs."""
    server = shown if shown.startswith("http") else f"http://{_HOST}:{_PORT}"
    server = re.sub(r"(?<=//)[^/]*@|/?(\?.*)?$", "", server)  # without its user and options
    page = f"{server}/#/experiments/{experiment.id}/runs?workflowType=machine_learning"
    return f"{page}&viewStateShareKey={sweep}" if sweep else page


def tag_of_view(sweep: str) -> str:
    return f"mlflow.sharedViewState.{sweep}"


def runs_view(sweep: str, aggregates: Sequence[Aggregate]) -> str:
    """The sweep's runs, with their headline metrics."""
    keys = _headline(aggregates)
    columns = _columns("params", ["algorithm", "setting", "seed"])
    columns += _columns("metrics", [metric_key(*key) for key in keys])
    columns += _columns("metrics", _figure_keys(keys, ["se", "exact"]))
    columns += _columns("attributes", ["Duration", "Dataset"]) + _columns("tags", [layout.STATE])
    return _view(sweep, "run", columns, {})


def comparison_view(sweep: str, aggregates: Sequence[Aggregate]) -> str:
    """The sweep's aggregates, with a bar chart of each headline metric's mean."""
    keys = _headline(aggregates)
    means = _figure_keys(keys, ["mean"])
    others = [figure for figure in FIGURES if figure != "mean"]
    columns = _columns("params", ["runs"]) + _columns("metrics", means + _figure_keys(keys, others))
    section = {"uuid": "headline", "name": "Headline", "display": True, "isReordered": True}
    bar = {"type": "BAR", "metricSectionId": "headline", "isGenerated": True, "deleted": False}
    charts = [bar | {"uuid": f"mean{i}", "metricKey": key} for i, key in enumerate(means[:6])]
    state = {
        "orderByAsc": True,
        "compareRunSections": [section],
        "compareRunCharts": charts,
        "isAccordionReordered": True,
    }
    return _view(sweep, "aggregate", columns, state)


def _view(sweep: str, kind: str, columns: list[str], state: dict[str, Any]) -> str:
    """Columns are dropped from the end until the view fits."""
    wanted = f"tags.`{layout.SWEEPS}` LIKE '%{sweep}%' AND tags.`{layout.KIND}` = '{kind}'"
    state = state | {"searchFilter": wanted, "runsHiddenMode": "SHOW_ALL"}
    while True:
        widths = {column: _NUMBER_WIDTH for column in columns if column.startswith("metrics.")}
        widths["attributes.`Run Name`"] = _NAME_WIDTH
        shown = {"selectedColumns": columns, "columnOrder": columns, "columnWidths": widths}
        view = json.dumps(state | shown, ensure_ascii=False, separators=(",", ":"))
        if len(view) <= _LONGEST_VIEW:
            return view
        columns = columns[:-1]


def _headline(aggregates: Sequence[Aggregate]) -> list[MetricKey]:
    keys = [(m.metric, m.group) for one in aggregates for m in layout.headline_of(one.first)]
    return list(dict.fromkeys(keys))[:_MOST_METRICS]


def _figure_keys(keys: Sequence[MetricKey], figures: Sequence[str]) -> list[str]:
    return [layout.figure_key(*key, figure) for key in keys for figure in figures]


def _columns(kind: str, names: Iterable[str]) -> list[str]:
    return [f"{kind}.`{name}`" for name in names]
