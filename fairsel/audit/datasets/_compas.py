"""The COMPAS tool's own decisions."""

from typing import Any

from fairsel.audit._data import Decisions
from fairsel.classify import COMPAS_FEATURES, COMPAS_LABELS, Cut, compas_table, grouped, median
from fairsel.core import number
from fairsel.tables import Files


def compas_audit(
    files: Files,
    *,
    threshold: float = 5,
    group: str = "race",
    groups: Any = ("African-American", "Caucasian"),
    edges: Any = None,
    deprived: Any = None,
    features: Any = None,
    drop: Any = None,
) -> Decisions:
    """The tool's own decisions on all rows: a decile score of `threshold` or more is high risk."""
    table = compas_table(files)
    y = table["two_year_recid"].to_numpy(int)
    threshold = number("dataset.threshold", threshold, 1, 10)
    scores = table["decile_score"].to_numpy(float)
    cut = Cut(threshold, median(scores, None))
    made: dict[str, Any] = {
        "decisions": (scores >= threshold).astype(int),
        "scores": scores,
        "cut": cut,
    }
    data = Decisions(table[COMPAS_FEATURES], y, group, 0, deprived, COMPAS_LABELS, **made)
    return grouped(data, "COMPAS", files.notes, groups, edges, features, drop)
