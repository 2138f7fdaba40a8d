"""Figures of the spread over seeds."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from fairsel.report._cases import Case, Scenario, some_scenarios
from fairsel.report._choosing import evenly
from fairsel.report.general._headline import Headline, named, range_text
from fairsel.report.page._blocks import Plot
from fairsel.report.page._words import left_out, number
from fairsel.report.page.drawing import _style as style
from fairsel.report.page.drawing._style import BAND, BLUE, GREEN, INK, MUTED, RED, bars
from fairsel.results import Key
from fairsel.stats import INSTANCE, METHOD, NOISE, Z

MOST_DOTS = 1000  # in one row
MOST_ROWS = 50
MOST_PANELS = 18
PALE = "#eebf99"
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly, as random offsets would not


class Strip(NamedTuple):
    """One row of dots: one figure of one case, with a dot for each seed."""

    label: str
    case: Case
    key: Key


def by_seed(found: list[Headline], scenarios: list[Scenario], instance: str) -> Iterator[Plot]:
    """The figure that the seed finding is about, for its algorithm and the rivals."""
    worst = max(found, key=lambda h: h.interest)
    if not worst.summary.sd > 0:
        return
    m = worst.case.measure(*worst.key)
    scenario = next(scenario for scenario in scenarios if worst.case in scenario.cases)
    rivals = [case for case in scenario.rivals(3) if case.algorithm != worst.case.algorithm]
    cases = [worst.case, *(case for case in rivals if case.summary(*worst.key).runs > 1)][:3]

    def draw(figure: Figure) -> None:
        titles = [f"{case.called}\n{range_text(case, worst.key)}" for case in cases]
        grid = style.panels(figure, titles, sharey=True)
        for axes, case in zip(grid, cases, strict=True):
            sample, rows = case.sample, _some_runs(case, worst.key)
            by_data_seed = len(set(sample.data_seeds)) > len(set(sample.seeds))
            seeds = sample.data_seeds if by_data_seed else sample.seeds
            mean, reach = case.summary(*worst.key).mean, _noise_band(case, worst.key)
            values = case.values(*worst.key)[rows]
            draw_dots(axes, seeds[rows], values, _tint(case, worst.key), len(rows))
            axes.axhspan(mean - reach, mean + reach, color=BAND, lw=0)
            axes.set_xlabel("data_seed" if by_data_seed else "seed")
            axes.locator_params(axis="x", integer=True)
            axes.grid(axis="y")
        grid[0].set_ylabel(m.name)
        if m.percent:
            grid[0].yaxis.set_major_formatter(PercentFormatter(1))
        _legend(figure, instance, Patch(color=BAND, lw=0))

    caption = f"The {m.name} on {scenario.title}, one dot for each seed."
    omitted = left_out(MOST_DOTS, worst.case.runs, "seeds")
    yield Plot(f"seeds {worst.case.family}", caption + omitted, draw, height=3.1)


def dots(scenarios: list[Scenario], instance: str) -> Iterator[Plot]:
    """A row of panels for each scenario: groups by algorithm, or else algorithms by metric."""
    scenarios = [s for s in scenarios if any(case.runs > 1 for case in s.cases)]
    shown = some_scenarios(scenarios, 6)
    rows = [row for scenario in shown for row in _panel_rows(scenario)]
    kept: list[dict[str, list[Strip]]] = []
    height = 0.0
    for row in rows:
        if height < 24 and len(kept) < MOST_PANELS // 3:
            kept.append(row)
            height += _height(row)
    cases = {strip.case for row in kept for panel in row.values() for strip in panel}
    leading = [(case, *case.headline_keys[0]) for case in cases if case.headline_keys]
    groups = max((len(case.groups(metric)) for case, metric, group in leading if group), default=0)
    caption = (
        "Each seed is a dot, at its distance from the mean over seeds. Noise alone would keep "
        "95% of the dots inside the grey band. Scales may differ between panels."
        + left_out(len(cases), sum(len(scenario.cases) for scenario in scenarios), "settings")
        + left_out(MOST_ROWS, groups, "groups, those that spread most")
        + left_out(MOST_DOTS, max(case.runs for case in cases), "seeds")
    )
    yield Plot(f"dots {shown[0].family}", caption, partial(_draw, kept, instance), height + 0.4)


def _panel_rows(scenario: Scenario) -> list[dict[str, list[Strip]]]:
    keys = scenario.cases[0].headline_keys
    if keys[0][1]:
        cases, metric = scenario.rivals(9), keys[0][0]
        groups = scenario.cases[0].groups(metric)
        spread = np.fmax.reduce([[case.summary(metric, g).sd for g in groups] for case in cases])
        groups = [groups[j] for j in sorted(np.argsort(-spread)[:MOST_ROWS])]
        found = {c.title: [Strip(g, c, (metric, g)) for g in groups] for c in cases}
    else:
        cases = scenario.rivals(24)
        found = {f"{k[0]} on {scenario.title}": [Strip(c.name, c, k) for c in cases] for k in keys}
    items = list(found.items())
    return [dict(items[i : i + 3]) for i in range(0, len(items), 3)]


def _height(row: dict[str, list[Strip]]) -> float:
    strips = max(map(len, row.values()))
    return 0.95 + strips * (0.25 if strips <= 12 else 0.16)


def _draw(rows: list[dict[str, list[Strip]]], instance: str, figure: Figure) -> None:
    heights = [_height(row) - 0.9 for row in rows]
    grid = figure.add_gridspec(len(rows), max(map(len, rows)), height_ratios=heights)
    for i, row in enumerate(rows):
        line = [figure.add_subplot(grid[i, j]) for j in range(len(row))]
        reaches = [_strips(axes, strips) for axes, strips in zip(line, row.values(), strict=True)]
        first = next(iter(row.values()))
        by_group = first[0].key[1]
        for axes, title, reach in zip(line, row, reaches, strict=True):
            style.set_title(axes, title)
            axes.locator_params(axis="x", steps=[1, 2, 5, 10])  # 0.0025 would crowd the labels
            alike = [x for x in reaches if np.ptp(x) <= 4 * np.ptp(reach)] if by_group else [reach]
            low, high = np.min(alike), np.max(alike)  # one scale, unless that flattens the panel
            margin = 0.06 * (high - low) or 0.01
            axes.set(xlim=(low - margin, high + margin), ylim=(len(first) - 0.5, -0.5), yticks=[])
            axes.set_xlabel(f"{first[0].key[0] if by_group else 'value'} − mean")
        style.categories(line[0].yaxis, [strip.label for strip in first])
    _legend(figure, instance, Patch(color=BAND))


def _strips(axes: Axes, strips: list[Strip]) -> tuple[float, float]:
    """Draw a row of dots and a band for each strip. Returns the lowest and highest x drawn."""
    points: dict[str, list[np.ndarray]] = {}
    reach = np.zeros(len(strips))
    for place, (_, case, key) in enumerate(strips):
        if case.summary(*key).runs:
            x = case.values(*key)[_some_runs(case, key)] - case.summary(*key).mean
            y = place + offsets(len(x))
            points.setdefault(_tint(case, key), []).append(np.array([x, y]))
            reach[place] = _noise_band(case, key)
    bars(axes, np.arange(len(strips)), -reach, reach, 0.8, BAND, across=True)
    ends = [-reach.max(), reach.max()]
    for tint, parts in points.items():
        x, y = np.hstack(parts)
        draw_dots(axes, x, y, tint, len(x) // len(parts))
        ends += [x.min(), x.max()]
    return min(ends), max(ends)


def offsets(count: int) -> np.ndarray:
    """How far above or below the middle of their row to draw this many dots."""
    return 0.56 * ((0.5 + _GOLDEN * np.arange(count)) % 1 - 0.5)


def _some_runs(case: Case, key: Key) -> np.ndarray:
    """The runs that have a value. Of too many, evenly spaced ranks, so the extremes stay."""
    values = case.values(*key)
    ranked = np.argsort(values)[: np.isfinite(values).sum()]
    return np.sort(evenly(ranked.tolist(), MOST_DOTS))


def _noise_band(case: Case, key: Key) -> float:
    """The half-width of the band in which noise alone would keep 95% of the seeds."""
    return float(np.nan_to_num(Z * math.sqrt(case.splits[key].noise)))


def _tint(case: Case, key: Key) -> str:
    """The colour of the verdict on the metric, which its groups share."""
    alike = [(key[0], group) for group in case.groups(key[0])] if key[1] else [key]
    return {INSTANCE: RED, METHOD: GREEN}.get(case.verdict(alike), BLUE)


def draw_dots(axes: Axes, x: np.ndarray, y: np.ndarray, tint: str, crowd: int) -> None:
    size, alpha = (4.5, 0.85) if crowd <= 30 else (3, 0.65) if crowd <= 300 else (2.2, 0.55)
    axes.plot(x, y, "o", color=tint, ms=size, mew=0, alpha=alpha, rasterized=len(x) > 5000)


def _legend(figure: Figure, instance: str, band: Patch) -> None:
    dot = partial(Line2D, [], [], marker="o", ls="", mew=0, ms=5.5)
    drawn = {line.get_color() for axes in figure.axes for line in axes.lines}
    words = {RED: f"a seed: depends on the {instance}", BLUE: "a seed: noise alone"}
    words[GREEN] = "a seed: the method's own randomness"
    entries = {text: dot(color=tint) for tint, text in words.items() if tint in drawn}
    style.legend(figure, {**entries, "95% band of noise": band})


def variance(found: list[Headline], instance: str, noise: str) -> Iterator[Plot]:
    usable = [h for h in found if h.split.basis and h.split.observed > 0 and h.split.explained > 0]
    if all(h.verdict == NOISE for h in usable):  # each bar would be of one colour
        return
    shown = evenly(usable, 20)

    def draw(figure: Figure) -> None:
        axes, places = figure.subplots(), np.arange(len(shown))
        observed, first, own, second = np.nan_to_num([h.split[:4] for h in shown]).T
        whole = np.maximum(observed, first + own + second)
        sure = np.array([h.verdict == INSTANCE for h in shown])
        kinds = {
            instance: (sure, RED),
            f"{instance}, too small to tell or to matter": (~sure & (first > 0), PALE),
        }
        entries: dict[str, Any] = {
            name: bars(axes, places, 0, rows * first / whole, 0.62, tint, across=True)
            for name, (rows, tint) in kinds.items()
            if rows.any()
        }
        start, middle, end = np.cumsum([first, own, second], axis=0) / whole
        if own.any():
            entries["the method's own"] = bars(
                axes, places, start, middle, 0.62, GREEN, across=True
            )
        entries[noise] = bars(axes, places, middle, end, 0.62, BLUE, across=True)
        entries["observed"] = axes.vlines(observed / whole, places - 0.45, places + 0.45, INK, lw=2)
        for place, h in enumerate(shown):
            text = f"SD {number(h.summary.sd)}  {named(h.key)}"
            axes.text(1.02, place, text, va="center", color=MUTED)
        style.categories(axes.yaxis, [h.case.title for h in shown])
        axes.set(xlim=(0, 1.005), xlabel="part of the variance over seeds")
        axes.xaxis.set_major_formatter("{x:.0%}")
        style.legend(figure, entries)

    caption = (
        "The variance of each algorithm's widest figure, split into its parts. The black mark "
        "is the variance observed, which nears their sum as seeds are added."
    )
    omitted = left_out(len(shown), len(usable), "settings")
    name = f"variance {shown[0].case.family}"
    yield Plot(name, caption + omitted, draw, height=1.05 + 0.25 * len(shown))
