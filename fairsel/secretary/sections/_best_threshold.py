"""Success against a secretary rule's threshold, with the optimum marked."""

from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from fairsel.report import (
    INK,
    MUTED,
    Cell,
    Curve,
    Finding,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    curves_over,
    draw_curves,
    estimates,
    joined,
    number,
    some_curves,
)
from fairsel.secretary._rule import CLASSIC
from fairsel.secretary.rules._thresholds import optimal_thresholds

KEY, SUCCESS = "algorithm.thresholds", "best_rate"


def sections(runs: Runs) -> Iterator[Section]:
    if not (found := curves_over(runs.cases("secretary", having="pick_rate"), KEY)):
        return
    shown, omitted = some_curves(found)

    def draw(figure: Figure) -> None:
        marks = {
            "best swept": Line2D([], [], marker="o", ms=10, mfc="none", mec=INK, ls=""),
            "optimum in theory": Line2D([], [], c=MUTED, lw=1.2, ls=":"),
        }
        cells = [(f"{SUCCESS} on {dataset}", row, SUCCESS) for dataset, row in shown.items()]
        for axes, curve, tint in draw_curves(KEY, cells, figure, **marks):
            best = _best(curve)
            height = curve.cases[best].summary(SUCCESS).mean
            axes.plot(curve.x[best], height, "o", ms=10, mfc="none", mec=INK)
            if np.isfinite(optimum := _optimum(curve)):
                axes.plot([optimum, optimum], [0, height], c=tint, lw=1.4, ls=":")

    rows: list[list[Cell]] = []
    for dataset, row in shown.items():
        for curve in row:
            best = _best(curve)
            success = curve.cases[best].summary(SUCCESS)
            about: list[Cell] = [
                dataset,
                curve.name,
                Number(curve.x[best], form="g"),
                _optimum(curve),
            ]
            rows.append([*about, Number(*success.estimate), success.exact])
    columns = ["Dataset", "Algorithm", "Best swept", "Optimum in theory", SUCCESS, "Exact"]
    caption = f"Success, the chance of picking the best candidate of all, by threshold.{omitted}"
    theory = (
        "The best of the swept thresholds, by the exact law where it is known. The optimum in "
        "theory is each rule's default, which is derived for large groups."
    )
    yield Section(
        "Success against the threshold",
        [Plot("thresholds", caption, draw, 3.8), Table(columns, rows, theory)],
        [_finding(*next(iter(shown.items())))],
    )


def _finding(dataset: str, row: list[Curve]) -> Finding:
    opening = f"On {dataset}, the swept threshold that picks the best candidate most often is"
    first = row[0].cases[_best(row[0])]
    return first.finding(SUCCESS, lambda _: f"{opening} {joined(map(_peak, row), 3)}.")


def _best(curve: Curve) -> int:
    mean, _, _, exact = estimates(case.summary(SUCCESS) for case in curve.cases)
    return int(np.argmax(exact if np.isfinite(exact).all() else mean))


def _optimum(curve: Curve) -> float:
    """NaN for a rule with no known optimum, or with a different one for each group."""
    case = curve.cases[0]
    if case.algorithm != "fair":
        return CLASSIC if case.algorithm in ("sa", "scsa") else np.nan
    optimal = optimal_thresholds(tuple(case.details["p"].values()))
    return optimal[0] if np.ptp(optimal) < 1e-9 else np.nan


def _peak(curve: Curve) -> str:
    optimum = _optimum(curve)
    theory = f" ({number(optimum, 3)} in theory)" if np.isfinite(optimum) else ""
    return f"{curve.x[_best(curve)]:g}{theory} for {curve.name}"
