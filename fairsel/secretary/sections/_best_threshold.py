"""Success against a secretary rule's threshold, with the optimum marked."""

from collections.abc import Iterator

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from fairsel.report import (
    INK,
    MUTED,
    Cell,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    curves_over,
    draw_curves,
    some_curves,
)
from fairsel.secretary.sections._answers import SUCCESS, THRESHOLD, answers, optimum, peak


def sections(runs: Runs) -> Iterator[Section]:
    if not (found := curves_over(runs.cases("secretary", having="pick_rate"), THRESHOLD)):
        return
    shown, omitted = some_curves(found)

    def draw(figure: Figure) -> None:
        marks = {
            "best swept": Line2D([], [], marker="o", ms=10, mfc="none", mec=INK, ls=""),
            "optimum in theory": Line2D([], [], c=MUTED, lw=1.2, ls=":"),
        }
        cells = [
            (f"Chance of picking the best on {dataset}", row, SUCCESS)
            for dataset, row in shown.items()
        ]
        for axes, curve, tint in draw_curves(THRESHOLD, cells, figure, **marks):
            best = peak(curve.cases)
            height = best.summary(SUCCESS).mean
            axes.plot(curve.x[curve.cases.index(best)], height, "o", ms=10, mfc="none", mec=INK)
            if np.isfinite(theory := optimum(best)):
                axes.plot([theory, theory], [0, height], c=tint, lw=1.4, ls=":")
            axes.set_xlabel("threshold: the part of the time for which the rule only watches")
            axes.xaxis.set_major_formatter("{x:.0%}")
            axes.yaxis.set_major_formatter(PercentFormatter(1))

    rows: list[list[Cell]] = []
    for dataset, row in shown.items():
        for curve in row:
            best = curve.cases.index(peak(curve.cases))
            success = curve.cases[best].summary(SUCCESS)
            about: list[Cell] = [
                dataset,
                curve.name,
                Number(curve.x[best], form="g"),
                optimum(curve.cases[0]),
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
        [Plot("thresholds", caption, draw, 3.4), Table(columns, rows, theory)],
        [found for found in answers(runs) if found.picture == "thresholds"],
    )
