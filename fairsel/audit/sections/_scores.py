"""Audits of scores: each group's scores, their calibration, and what other thresholds give."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fairsel.audit.findings._audited import MOST_AUDITS, Audited, audits
from fairsel.classify import FOUR_FIFTHS, cell
from fairsel.report import (
    INK,
    MUTED,
    Block,
    Plot,
    Runs,
    Section,
    Table,
    colour,
    left_out,
    legend,
    marker,
    panels,
)

_METRICS = ("above_median", "auc", "calibration_bias")
_RATES = {"selection_rate": "Selected", "tpr": "True positive rate", "fpr": "False positive rate"}


def sections(runs: Runs) -> Iterator[Section]:
    scored = [audit for audit in audits(runs) if "curves" in audit.facts]
    blocks = [block for audit in scored[:MOST_AUDITS] for block in _blocks(audit)]
    if blocks:
        yield Section("The scores", [*blocks, left_out(MOST_AUDITS, len(scored), "audits").strip()])


def _blocks(audit: Audited) -> Iterator[Block]:
    case = audit.case
    if "median" not in audit.facts and (metrics := [x for x in _METRICS if case.groups(x)]):
        guessing = " An auc of 0.5 is guessing." if "auc" in metrics else ""
        yield Table(
            ["Group", *metrics],
            [
                [group or "everyone", *(cell(case, metric, group) for metric in metrics)]
                for group in ["", *audit.groups]
            ],
            f"By {audit.title}, with 95% intervals.{guessing}",
        )
    curves, threshold = audit.facts["curves"], audit.facts.get("threshold")
    compared = len(audit.groups) - len(audit.facts["set_aside"])
    rest = left_out(len(curves["selection_rate"]), compared, "groups")
    used = "" if threshold is None else " The upright line is the one that was used."
    yield Plot(
        f"thresholds_{audit.title}",
        f"By {audit.title}: the rates at each threshold.{used}{rest}",
        partial(_draw_rates, curves, threshold),
    )
    yield Plot(
        f"threshold_gaps_{audit.title}",
        f"By {audit.title}: the lowest impact ratio, with four-fifths dashed, and the gaps at each "
        "threshold. Few people lie beyond the extreme thresholds, so luck matters most there.",
        partial(_draw_gaps, curves, threshold),
        height=2.6,
    )
    if "band_rate" in curves:
        are_chances = bool(case.groups("calibration_bias"))
        diagonal = " On the dashed line, a score is the true chance." if are_chances else ""
        yield Plot(
            f"calibration_{audit.title}",
            f"By {audit.title}: calibration, in up to five bands of scores. Where the lines lie "
            "apart, the same score may mean different things for different groups, but luck "
            f"moves a band of few people far.{diagonal}{rest}",
            partial(_draw_calibration, curves, are_chances),
            width=6.4,
        )


def _line(values: list[float | None]) -> np.ndarray:
    return np.array(values, dtype=float)


def _threshold_panels(figure: Figure, titles: list[str], threshold: float | None) -> list[Any]:
    grid = panels(figure, titles, sharey=True)
    for axes in grid:
        axes.set(xlabel="threshold", ylim=(-0.02, 1.02))
        if threshold is not None:
            axes.axvline(threshold, color=MUTED, linewidth=1)
    return grid


def _draw_rates(curves: dict[str, Any], threshold: float | None, figure: Figure) -> None:
    names, entries = [name for name in _RATES if name in curves], {}
    grid = _threshold_panels(figure, [_RATES[name] for name in names], threshold)
    for axes, name in zip(grid, names, strict=True):
        for i, (group, values) in enumerate(curves[name].items()):
            (entries[group],) = axes.plot(curves["thresholds"], _line(values), color=colour(i))
    legend(figure, entries)


def _draw_gaps(curves: dict[str, Any], threshold: float | None, figure: Figure) -> None:
    grid = _threshold_panels(figure, list(curves["overall"]), threshold)
    for axes, values in zip(grid, curves["overall"].values(), strict=True):
        axes.plot(curves["thresholds"], _line(values), color=INK)
    grid[0].axhline(FOUR_FIFTHS, color=MUTED, linestyle="--", linewidth=1)


def _draw_calibration(curves: dict[str, Any], are_chances: bool, figure: Figure) -> None:
    axes, entries = figure.subplots(), {}
    for i, (group, rates) in enumerate(curves["band_rate"].items()):
        scores = _line(curves["band_score"][group])
        (entries[group],) = axes.plot(scores, _line(rates), color=colour(i), marker=marker(i))
    if are_chances:
        axes.plot([0, 1], [0, 1], color=MUTED, linestyle="--", linewidth=1)
    axes.set(xlabel="mean score", ylabel="share truly positive", ylim=(-0.02, 1.02))
    legend(figure, entries)
