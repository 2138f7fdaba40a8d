"""What other thresholds would give, and what each band of scores came to, for the report."""

from typing import Any

import numpy as np

from fairsel.classify import GAPS, Decided, fraction
from fairsel.stats import divide

_THRESHOLDS, _BANDS, _MOST_GROUPS = 40, 5, 8


def score_curves(rows: Decided, scores: np.ndarray) -> dict[str, Any]:
    """Gaps cover all the compared groups, and the rest only the largest of them."""
    sizes = rows.people
    shown = sorted(sorted(np.flatnonzero(rows.compared), key=lambda j: -sizes[j])[:_MOST_GROUPS])
    thresholds, mass = _by_band(rows, scores, _THRESHOLDS, rows.row_weights)
    passed = np.cumsum(mass[::-1], axis=0)[::-1]
    counts = np.concatenate([passed, passed[0] - passed], axis=-1)  # threshold, group and cell
    rates = {name: divide(*fraction(name, counts)) for name in ("positive_rate", "tpr", "fpr")}
    selected = rates["positive_rate"] if rows.favourable else 1 - rates["positive_rate"]
    among = selected[:, rows.compared]
    overall = {"impact_ratio": divide(among.min(axis=1), among.max(axis=1))}
    for gap in ["parity_gap"] if rows.y is None else ["parity_gap", "odds_gap"]:
        spreads = [np.ptp(rates[name][:, rows.compared], axis=1) for name in GAPS[gap]]
        overall[gap] = np.max(spreads, axis=0)

    def by_group(table: np.ndarray) -> dict[str, list[float]]:
        return {rows.names[j]: table[:, j].tolist() for j in shown}

    curves = {
        "thresholds": thresholds.tolist(),
        "overall": {name: values.tolist() for name, values in overall.items()},
        "selection_rate": by_group(selected),
    }
    if rows.y is not None:
        mass = _by_band(rows, scores, _BANDS, rows.row_weights)[1]
        summed = _by_band(rows, scores, _BANDS, rows.row_weights * scores)[1]
        curves |= {
            "tpr": by_group(rates["tpr"]),
            "fpr": by_group(rates["fpr"]),
            "band_score": by_group(divide(summed.sum(axis=-1), mass.sum(axis=-1))),
            "band_rate": by_group(divide(mass[..., 0], mass.sum(axis=-1))),
        }
    return curves


def _by_band(
    rows: Decided, scores: np.ndarray, bands: int, values: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each band's lowest score, and `values` summed by band, group and label (positive first)."""
    starts = np.unique(np.quantile(scores, np.arange(bands) / bands, method="higher"))
    band, k = np.searchsorted(starts, scores, side="right") - 1, len(rows.names)
    cells = 2 * (band * k + rows.groups) + (0 if rows.y is None else 1 - rows.y)
    return starts, np.bincount(cells, values, 2 * k * len(starts)).reshape(-1, k, 2)
