"""Figures of plain values over seeds: each algorithm's own, and their paired differences."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from fairsel.core import Stopping
from fairsel.report._cases import Case, Scenario, some_scenarios
from fairsel.report._choosing import evenly
from fairsel.report.general import _off_scale as off_scale
from fairsel.report.general._across import baseline_pairs, leader
from fairsel.report.general._duel import duels
from fairsel.report.general._entrants import Contests
from fairsel.report.general._headline import named
from fairsel.report.general._seed_plots import MOST_DOTS, draw_dots, offsets
from fairsel.report.page._blocks import Plot
from fairsel.report.page._words import left_out, number
from fairsel.report.page.drawing import _style as style
from fairsel.results import Key
from fairsel.stats import BEATEN, Contest, Goal, median, one_sided

MOST_SCENARIOS = 4
MOST_ROWS = 15  # in one panel
_FAR = 10  # times the median size, beyond which a value is off the scale
_GREY = "#98a2b0"
_KEY_TO_MARKS = "Each dot is a seed. The black mark is the mean, with its 95% interval."


class Row(NamedTuple):
    """A dot for each seed, and the mean with its interval."""

    values: np.ndarray
    estimate: tuple[float, float, float]
    tint: str = style.BLUE
    lost: int = 0  # runs without a value
    percent: bool = False


Panels = dict[str, dict[str, Row]]  # by title, then by the row's label


def values(scenarios: list[Scenario], only: Key | None = None) -> Iterator[Plot]:
    """For scenarios without rivals: a panel for each main metric."""
    shown = some_scenarios(scenarios, MOST_SCENARIOS)
    for scenario in shown:
        cases = scenario.rivals(MOST_ROWS)
        keys = list(dict.fromkeys(key for case in cases for key in case.headline_keys))[:6]
        panels = {
            cases[0].measure(*key).name: {case.name: _row(case, key) for case in cases}
            for key in ([only] if only else keys)
        }
        marks = _marks(panels)
        caption = f"{scenario.title}. {marks}" if scenario.title else marks
        caption += left_out(len(cases), len(scenario.cases), "settings")
        caption += left_out(len(shown), len(scenarios), "datasets")
        if panels:
            yield _plot(f"values {scenario.title}", caption, panels)


def _marks(panels: Panels) -> str:
    rows = [row for panel in panels.values() for row in panel.values()]
    if any(np.isfinite(row.values).sum() > 1 for row in rows):
        return _KEY_TO_MARKS
    has_interval = any(row.estimate[1] < row.estimate[2] for row in rows)
    return f"Each mark is one run{', with its 95% interval' if has_interval else ''}."


def _row(case: Case, key: Key) -> Row:
    s = case.summary(*key)
    return Row(case.values(*key), s.estimate, lost=s.undefined, percent=case.measure(*key).percent)


def ranked(names: Contests, contests: list[Contest], goals: list[Goal]) -> Iterator[Plot]:
    """For each condition: a panel for each goal, with the rivals in the order of the first."""
    shown = evenly(contests, MOST_SCENARIOS)
    for contest in shown:
        bases = [base for _, base in baseline_pairs(names, contest)[:1]]
        columns = list(dict.fromkeys(contest.ranking.order[: MOST_ROWS - len(bases)] + bases))
        alike = (c for goal in goals for c in names.of(goal) if c.condition is contest.condition)
        panels: Panels = {}
        for other in alike:
            m = names.measure(other.goal)
            panels[m.name] = {
                names.name(contest, j): _ranked_row(
                    other, other.entrants.index(contest.entrants[j]), m.percent
                )
                for j in columns
                if contest.entrants[j] in other.entrants
            }
        where = names.where(contest)
        caption = f"{where}. {_marks(panels)}" if where else _marks(panels)
        caption += " Blue is the best or highest, and its ties; grey is beaten."
        caption += left_out(len(columns), len(contest.entrants), "settings, the best")
        caption += left_out(len(shown), len(contests), "conditions")
        for start in range(0, len(panels), 3):  # the first row fits the first screen
            yield _plot(f"values {where}", caption, dict(list(panels.items())[start : start + 3]))


def _ranked_row(contest: Contest, column: int, percent: bool) -> Row:
    ranking, scores = contest.ranking, contest.ranking.scores
    tint = _GREY if ranking.standings[column] == BEATEN else style.BLUE
    estimate = (scores.mean[column], *ranking.intervals[:, column])
    return Row(scores.values[:, column], estimate, tint, scores.undefined[column], percent)


def differences(names: Contests, contests: list[Contest]) -> Iterator[Plot]:
    """Rivals against the baseline, or else against the leader, the strongest first."""
    rows, shown, m = {}, evenly(contests, MOST_ROWS), names.measure(contests[0].goal)
    against_base = sum(len(baseline_pairs(names, contest)) for contest in contests)
    entries = names.by_rival(contests)
    leading = dict(entries[leader(entries, len(contests))])
    for contest in shown:
        first, scores = leading.get(contest, contest.ranking.best), contest.ranking.scores
        pairs = [(first, j) for j in contest.ranking.order if j != first]
        pairs = baseline_pairs(names, contest) if against_base else pairs
        tests = one_sided(against_base) if against_base else contest.ranking.tests * len(contests)
        for duel in duels(contest, pairs[: MOST_ROWS // len(shown)], tests):
            r, pair = duel.result, (duel.first, duel.second)
            label = " − ".join(names.name(contest, j) for j in pair)
            label += names.at(contest) if len(contests) > 1 else ""
            gaps = scores.values[:, pair[0]] - scores.values[:, pair[1]]
            gaps = gaps[scores.can_pair[:, 0] & r.is_paired]
            if r.win_seeds > 1:
                estimate = (r.difference, r.difference_low, r.difference_high)
                rows[label] = Row(gaps, estimate, percent=m.percent)
    caption = (
        f"Differences in the same seed. {_KEY_TO_MARKS} The intervals allow for all the "
        "comparisons made, and one that crosses the line at 0 could be the seed's doing."
    )
    total = against_base or sum(len(contest.entrants) - 1 for contest in contests)
    if rows:
        caption += left_out(len(rows), total, "pairs")
        yield _plot("differences", caption, {m.name: rows}, mark_zero=True)


def stopped(stops: dict[str, Stopping]) -> Plot:
    shown, first = dict(list(stops.items())[:MOST_ROWS]), next(iter(stops.values()))
    rows = {
        f"{name} ({x.seeds:,} seeds)": Row(np.array([]), (x.mean, x.low, x.high))
        for name, x in shown.items()
    }
    caption = "The mean, with the 95% interval that is valid under stopping."
    caption += left_out(len(shown), len(stops), "settings")
    title = f"difference in {first.metric}" if first.rival else first.metric
    return _plot("stops", caption, {title: rows}, mark_zero=bool(first.rival))


def by_data_seed(case: Case, key: Key) -> Plot:
    sample, column = case.sample, case.sample.column[key]
    rows = evenly(np.flatnonzero(sample.defined[:, column]).tolist(), MOST_DOTS)

    def draw(figure: Figure) -> None:
        (axes,) = style.panels(figure, [f"{named(key)} of {case.title}"])
        data_seeds = np.unique(sample.data_seeds).tolist()
        draw_dots(axes, sample.instance[rows], sample.value[rows, column], style.BLUE, len(rows))
        axes.plot(sample.units[:, column], "_", color=style.INK, ms=12, mew=1.5)
        room = 12 if data_seeds[-1] < 10**6 else 5
        ticks = evenly(list(range(len(data_seeds))), room)
        axes.set_xticks(ticks, [str(data_seeds[i]) for i in ticks])
        axes.set_xlabel("data_seed")
        axes.grid(axis="y")

    caption = "Each dot is a seed. The black marks are the means on the same data."
    return Plot("by data_seed", caption, draw, height=2.8)


def _plot(name: str, caption: str, panels: Panels, mark_zero: bool = False) -> Plot:
    labels = list(dict.fromkeys(label for rows in panels.values() for label in rows))
    columns = 2 if len(panels) == 4 else 3
    height = math.ceil(len(panels) / columns) * (0.8 + min(0.36 * len(labels), 3.3))
    every = [row for rows in panels.values() for row in rows.values()]
    caption += left_out(MOST_DOTS, max(np.isfinite(row.values).sum() for row in every), "seeds")
    caption += off_scale.NOTE if any(map(_view, panels.values())) else ""
    return Plot(name, caption, partial(_draw, panels, labels, columns, mark_zero), height)


def _view(rows: dict[str, Row]) -> tuple[float, float] | None:
    """The first row, which is the best, is always on the scale."""
    values = [np.append(row.values, row.estimate[0]) for row in rows.values()]
    if not values:
        return None
    return off_scale.usual_range(np.concatenate(values), _FAR, float(median(np.abs(values[0]))))


def _draw(panels: Panels, labels: list[str], columns: int, mark_zero: bool, figure: Figure) -> None:
    grid = style.panels(figure, list(panels), columns, sharey=True)
    for axes, rows in zip(grid, panels.values(), strict=True):
        if (view := _view(rows)) and mark_zero:
            margin = (view[1] - view[0]) / 20
            view = min(view[0], -margin), max(view[1], margin)
        for label, row in rows.items():
            _draw_row(axes, labels.index(label), row, view)
        if mark_zero:
            axes.axvline(0, color=style.MUTED, lw=1)
        style.categories(axes.yaxis, labels)
        axes.locator_params(axis="x", nbins=4)
        if any(row.percent for row in rows.values()):
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")


def _draw_row(axes: Axes, place: int, row: Row, view: tuple[float, float] | None) -> None:
    x = row.values[np.isfinite(row.values)]
    if len(x) > MOST_DOTS:
        x = np.array(evenly(sorted(x), MOST_DOTS))
    y, (least, most) = place + offsets(len(x)), view or (-np.inf, np.inf)
    inside = (least <= x) & (x <= most)
    draw_dots(axes, x[inside], y[inside], row.tint, len(x))
    mean, low, high = row.estimate
    if least <= mean <= most:
        ends = np.clip([low, high], least, most)
        axes.plot(ends, [place, place], color=style.INK, lw=2, solid_capstyle="butt")
        axes.plot(mean, place, "|", color=style.INK, ms=11, mew=2)
    notes = [f"{row.lost:,} without a value"] if row.lost else []
    if view:
        off_scale.mark(axes, x, y, view, row.tint, across=True)
    if not inside.all():
        notes.append(f"{(~inside).sum():,} as far as {number(max(x[~inside], key=abs), 3)}")
    if notes:
        where: dict[str, Any] = {
            "transform": axes.get_yaxis_transform(),
            "ha": "right",
            "va": "center",
        }
        axes.text(
            0.97, place - 0.3 * inside.any(), ", ".join(notes), size=7.5, color=style.RED, **where
        )
