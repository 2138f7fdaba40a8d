"""What predictions are worth, as their error grows."""

from collections.abc import Iterator

from matplotlib.figure import Figure

from fairsel.report import (
    Plot,
    Runs,
    Section,
    curves_over,
    draw_curves,
    some_curves,
)
from fairsel.secretary.sections._answers import ERROR, answers

_TITLES = {"mean_value": "Average value picked", "best_rate": "Chance of picking the best"}


def sections(runs: Runs) -> Iterator[Section]:
    if not (found := curves_over(runs.cases("secretary", having="mean_value"), ERROR)):
        return
    shown, omitted = some_curves(found)

    def draw(figure: Figure) -> None:
        cells = [
            (f"{title} on {dataset}", row, metric)
            for dataset, row in shown.items()
            for metric, title in _TITLES.items()
        ]
        for axes, _, _ in draw_curves(ERROR, cells, figure):
            axes.set_xlabel("error of the predictions")
            axes.xaxis.set_major_formatter(lambda x, _: f"{100 * x:g}%")

    caption = (
        "Each prediction is off by up to this part of the value, so a rule that ignores "
        f"predictions is flat. Bands are 95% intervals.{omitted}"
    )
    findings = [found for found in answers(runs) if found.picture == "predictions"]
    plot = Plot("predictions", caption, draw, 0.6 + 2.6 * len(shown))
    yield Section("Value against prediction error", [plot], findings)
