"""What predictions are worth, as their error grows."""

from collections.abc import Iterator

from matplotlib.figure import Figure

from fairsel.report import (
    Curve,
    Finding,
    Plot,
    Runs,
    Section,
    curves_over,
    draw_curves,
    joined,
    number,
    some_curves,
)
from fairsel.selection import level_with

KEY = "dataset.prediction_error"


def sections(runs: Runs) -> Iterator[Section]:
    if not (found := curves_over(runs.cases("secretary", having="mean_value"), KEY)):
        return
    shown, omitted = some_curves(found)

    def draw(figure: Figure) -> None:
        cells = [
            (f"{metric} on {dataset}", row, metric)
            for dataset, row in shown.items()
            for metric in ("mean_value", "best_rate")
        ]
        draw_curves(KEY, cells, figure)

    caption = (
        "The average value picked, and how often that is the best of all. Each prediction is off "
        f"by up to this part of the value. A rule that ignores predictions is flat.{omitted}"
    )
    dataset, row = next(iter(shown.items()))
    findings = [_leader(dataset, row, end) for end in (0, -1)]
    plot = Plot("predictions", caption, draw, 0.6 + 2.6 * len(shown))
    yield Section("Value against prediction error", [" ".join(map(str, findings)), plot], findings)


def _leader(dataset: str, row: list[Curve], end: int) -> Finding:
    """The rule with the best value at one end of the curves."""
    sign = -1 if row[0].cases[end].params.get("dataset.lower_is_better") else 1
    best = max(row, key=lambda curve: sign * curve.cases[end].summary("mean_value").mean)
    case = best.cases[end]
    close = level_with(case, [curve.cases[end] for curve in row], "mean_value", sign)

    def wording(found: Finding) -> str:
        doubt = f", though not surely better than {joined(close)}" if close else ""
        return (
            f"On {dataset}, at an error of {best.x[end]:g}, {found.subject} picks the best value "
            f"on average ({number(found.estimate)}){doubt}."
        )

    return case.finding("mean_value", wording, verdict="tied" if close else "best")
