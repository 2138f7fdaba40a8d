"""What a table of format 1 or 2 did not write down: its family, its keys as data, its totals.

Nothing else guesses from a name or parses a label.
"""

import json
import re
from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import Metric, family_named, show
from fairsel.results._columns import FIGURES, KEY, SEEDS, SETTING
from fairsel.results._old_runs import with_totals
from fairsel.results._setting import EXTERNAL

_FAMILIES = ("secretary", "prophet", "classify")  # the slowest to import is last
_FAMILY_BY_ENGINE = {"call": "functions", "audit": "audit", EXTERNAL: EXTERNAL}
_KEY = r"(?:dataset\.[\w.]+|algorithm\.[\w.]+|trials|engine)"


def with_families(table: pd.DataFrame) -> pd.DataFrame:
    """The table, with a family for each row that names none."""
    if not (is_old := table["family"] == "").any():
        return table
    rows = table[is_old]
    # A function's runs have one trial each, and no standard error or exact value.
    is_bare = ((rows["trials"] == 1) & rows["se"].isna() & rows["exact"].isna()).to_numpy()
    engines, metrics = rows["engine"].to_numpy(), rows["metric"].to_numpy()
    families = np.empty(len(rows), object)
    for places in rows.groupby(SETTING, sort=False).indices.values():
        if engines[places[0]] in _FAMILY_BY_ENGINE:
            families[places] = _FAMILY_BY_ENGINE[engines[places[0]]]
        elif is_bare[places].all():
            families[places] = EXTERNAL
        else:
            families[places] = _family_with(set(metrics[places]))
    table.loc[is_old, "family"] = families
    return table


def _family_with(metrics: Collection[str]) -> str:
    """The family that declares most of these metrics."""
    best, most = EXTERNAL, 0
    for name in _FAMILIES:
        if (known := sum(metric in family_named(name).metrics for metric in metrics)) > most:
            best, most = name, known
        if most == len(metrics):
            break
    return best


def with_all_totals(table: pd.DataFrame) -> pd.DataFrame:
    """The table, with the totals of each run that states none worked out from its other rows."""
    lacking = (
        table["total"].isna() & table["family"].isin([*_FAMILIES, "audit"]) & table["value"].notna()
    )
    runs = table.groupby([*SETTING, *SEEDS], sort=False)
    lacking = (lacking & (runs["total"].transform("count") == 0)).to_numpy()
    if not lacking.any():
        return table
    totals, trials = table["total"].to_numpy(copy=True), table["trials"].to_numpy()
    cells = table[[*KEY, *FIGURES]].to_numpy(object)
    for rows in runs.indices.values():
        if lacking[rows].any():
            metrics = with_totals([Metric(*row) for row in cells[rows]], trials[rows[0]])
            totals[rows] = [metric.total for metric in metrics]
    return table.assign(total=totals)


def keys_in_label(label: str) -> dict[str, Any]:
    """The keys in a setting's label. Free text, as a user may write, is the algorithm's own.

    >>> keys_in_label("dataset.name=my table trials=50"), keys_in_label("large")
    ({'dataset.name': 'my table', 'trials': 50}, {'algorithm.setting': 'large'})
    """
    text, *pieces = re.split(rf"(?:^| )({_KEY})=", label)
    changed = {"algorithm.setting": text} if text else {}
    return changed | dict(zip(pieces[::2], map(_value, pieces[1::2]), strict=True))


def _value(text: str) -> Any:
    """What `show` writes as this text, if JSON can read it back. Otherwise the text."""
    try:
        value = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text
    return value if show(value) == text else text
