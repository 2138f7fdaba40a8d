"""The main metrics against each key of numbers that was swept."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from fairsel.core import grouped, short_labels, show
from fairsel.report._cases import Case, estimates
from fairsel.report._choosing import evenly
from fairsel.report._names import algorithm_settings, bare_keys
from fairsel.report._runs import Runs
from fairsel.report._swept import axis_of, flat, without_shared
from fairsel.report.general import _off_scale as off_scale
from fairsel.report.general._headline import about
from fairsel.report.general._heat_maps import HeatMap, heat_map
from fairsel.report.page._blocks import Block, Plot, Section
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined, left_out
from fairsel.report.page.drawing._style import INK, colour, legend, marker, panels
from fairsel.stats import ALPHA, OWN, Goal, Scores, rank

MOST_KEYS = 6
MOST_PARTS = 20  # of one mapping, that are tried as keys
MOST_DATASETS = 3
MOST_ROWS = 4  # of panels
MOST_CURVES = 8  # in one panel
MOST_POINTS = 120
_MOST_TRIED = 8  # curves, for a finding


class Curve(NamedTuple):
    """Cases that differ in one key alone, in its order."""

    name: str
    x: list[float]
    cases: list[Case]
    whole: dict[float, Case]  # by place, before any were left out
    label: str  # of the axis
    rest: str  # the other keys that tell it from like curves


Curves = dict[str, list[Curve]]  # by dataset


def sections(runs: Runs) -> Iterator[Section]:
    cases = runs.cases()
    if not (swept := _swept_keys(cases)):
        return
    shown = list(swept)[:MOST_KEYS]
    text = "Points are means over seeds, and bands are 95% intervals."
    blocks: list[Block] = [text + left_out(len(shown), len(swept), "keys")]
    if len(shown) > 1:
        blocks += _heat_maps(cases, shown[0], shown[1])
    blocks += [_plot(key, swept[key]) for key in shown]
    findings = [found for key in shown[:2] if (found := _finding(runs, swept[key]))]
    yield Section("Along the swept keys", blocks, findings)


def _swept_keys(cases: list[Case]) -> dict[str, Curves]:
    """The curves along each key. A mapping whose numbers move together counts as one key."""
    changed = [case.setting.changed for case in cases]
    swept: dict[str, Curves] = {}
    for key in dict.fromkeys(key for keys in changed for key in keys):
        values = ({key: keys[key]} for keys in changed if key in keys)
        parts = dict.fromkeys(part for value in values for part in flat(value))
        by_part = {
            part: found for part in list(parts)[:MOST_PARTS] if (found := curves_over(cases, part))
        }
        if not by_part and list(parts) != [key] and (found := curves_over(cases, key)):
            by_part = {key: found}
        swept |= by_part
    return swept


def _value(case: Case, key: str) -> Any:
    """The value that a key has in this case, be it the default."""
    first = case.setting
    keys = first.params | {"trials": int(first.trials[0])} | first.changed
    return keys[key] if key in keys else flat(keys).get(key)


def _places(cases: list[Case], key: str) -> tuple[str, dict[Case, float]]:
    """The label of the key's axis, and the place of each case that has one."""
    values = {case: _value(case, key) for case in cases if case.main_metrics}
    if not (axis := axis_of(key, list(values.values()))):
        return key, {}
    texts = {case: show(value) for case, value in values.items()}
    return axis.label, {case: axis.places[x] for case, x in texts.items() if x in axis.places}


def _alike(cases: list[Case], keys: list[str]) -> dict[tuple[str, str, str], list[Case]]:
    """The cases that differ in these keys alone, by dataset, algorithm and the other keys."""
    tops = {".".join(key.split(".")[:2]) for key in keys}
    own = dict(zip(cases, algorithm_settings([case.setting for case in cases]), strict=True))

    def others(case: Case) -> dict[str, Any]:
        first = case.setting
        rest = flat({top: first.params.get(top) for top in tops} | own[case] | first.changed)
        swept = tuple(f"{key}." for key in keys)
        return {k: rest[k] for k in sorted(rest) if not f"{k}.".startswith(swept) and "._" not in k}

    rests = {case: others(case) for case in cases}
    labels: dict[Case, str] = {}
    for rivals in grouped(cases, lambda case: case.dataset).values():
        settings = without_shared([rests[case] for case in rivals])
        labels.update(zip(rivals, short_labels(list(map(bare_keys, settings))), strict=True))
    return grouped(cases, lambda case: (case.dataset, case.algorithm, labels[case]))


def curves_over(cases: list[Case], key: str) -> Curves:
    """The curves along one key."""
    label, places = _places(cases, key)
    found: Curves = {}
    for (dataset, algorithm, rest), alike in _alike(list(places), [key]).items():
        if len({places[case] for case in alike}) > 1:
            whole = {places[case]: case for case in sorted(alike, key=places.__getitem__)}
            shown = evenly(list(whole.values()), MOST_POINTS)
            name = f"{algorithm} ({rest})" if rest else algorithm
            curve = Curve(name, [places[case] for case in shown], shown, whole, label, rest)
            found.setdefault(dataset, []).append(curve)
    return found


def _heat_maps(cases: list[Case], first_key: str, second_key: str) -> list[Plot]:
    (across, xs), (up, ys) = _places(cases, first_key), _places(cases, second_key)
    placed = [case for case in xs if case in ys]
    has_one_dataset = len({case.dataset for case in placed}) == 1
    grids = []
    for (dataset, algorithm, rest), alike in _alike(placed, [first_key, second_key]).items():
        name = f"{algorithm} ({rest})" if rest else algorithm
        name = name if has_one_dataset else f"{name} on {dataset}"
        grid = HeatMap(name, {(xs[case], ys[case]): case for case in alike})
        if len(grid.steps(0)) > 1 and len(grid.steps(1)) > 1:
            grids.append(grid)
    return [heat_map(across, up, grids)] if grids else []


def _finding(runs: Runs, found: Curves) -> Finding | None:
    """A curve's optimum, in the first metric that moves beyond luck along one."""
    every = [curve for row in found.values() for curve in row]
    asked = runs.comparer.main_keys(runs.comparer.conditions[0])[:1] if runs.question.metric else []
    for figure in asked or [(metric, "") for metric in every[0].cases[0].main_metrics]:
        goal = runs.comparer.goal(figure)
        ranked = [_without_unranked(curve, figure[0]) for curve in every]
        for curve in _by_interest(ranked, goal)[:_MOST_TRIED]:
            scores = Scores.of([(case.sample, figure) for case in curve.whole.values()])
            if rank(scores, goal.sign).is_beaten(ALPHA / len(every)).any():
                is_whole = len(runs.cases()) == len(runs.table.settings) and curve in every
                return _optimum(curve, goal, scores, len(every), is_whole)
    return None


def _without_unranked(curve: Curve, metric: str) -> Curve:
    whole = {x: case for x, case in curve.whole.items() if not case.unranked(metric)}
    return curve._replace(whole=whole)


def _by_interest(curves: list[Curve], goal: Goal) -> list[Curve]:
    """Those that move: the one with the best point first or, with no direction, the steepest."""
    found = []
    for curve in curves:
        samples = (case.sample for case in curve.whole.values() if goal.key in case.sample.column)
        means = [goal.sign * sample.mean[sample.column[goal.key]] for sample in samples]
        top, bottom = np.fmax.reduce(means, initial=-np.inf), np.fmin.reduce(means, initial=np.inf)
        if top > bottom:
            found.append((top if goal.better else top - bottom, curve))
    return [curve for _, curve in sorted(found, key=lambda pair: -pair[0])]


def _optimum(curve: Curve, goal: Goal, scores: Scores, curves: int, is_whole: bool) -> Finding:
    """Without a direction, both the highest point and the lowest.

    `is_whole` is False if a setting is on no curve because all its runs failed, or is unranked.
    """
    x, case, parts = list(curve.whole), curve.cases[0], []
    m = case.measure(*goal.key)
    for sign in [goal.sign] if goal.better else [1, -1]:
        ranking = rank(scores, sign)
        best, ties = ranking.best, sorted(ranking.ties(ALPHA / curves))
        low, high = ranking.intervals[:, best]
        value = m.value(scores.mean[best], (high - low) / 2)
        text = f"{'highest' if sign > 0 else 'lowest'} at {x[best]:g} ({value}"
        if ties:
            text += f"; {joined((f'{x[j]:g}' for j in ties), 4)} cannot be told from it"
        if (sign * scores.mean > sign * scores.mean[best]).any():
            text += "; that leaves out values at which more runs failed or gave none"
        parts.append(f"{text})")
    best = rank(scores, goal.sign).best
    where = f" on {case.dataset}" if case.scenario else ""
    text = (
        f"As {curve.label} goes from {x[0]:g} to {x[-1]:g}, the {m.name} of "
        f"{curve.name}{where} is {', and '.join(parts)}."
    )
    is_at_end = best in (0, len(x) - 1) and len(x) > 2 and curve.label.startswith(OWN)
    if goal.better and is_at_end and is_whole:
        text += " That is the end of the range, so a better value may lie beyond it."
    names = about(curve.whole[x[best]], goal.key)
    return Finding("optimum", lambda _: text, **names, estimate=x[best])


def some_curves(found: Curves) -> tuple[Curves, str]:
    """Those that one figure has room for, and a sentence on the rest."""
    shown = {name: evenly(found[name], MOST_CURVES) for name in list(found)[:MOST_DATASETS]}
    return shown, _omitted(shown, found)


def _omitted(shown: Curves, found: Curves) -> str:
    points = max(len(curve.whole) for row in shown.values() for curve in row)
    drawn, total = (sum(map(len, x.values())) for x in (shown, found))
    return left_out(drawn, total, "curves") + left_out(MOST_POINTS, points, "points")


def _plot(key: str, found: Curves) -> Plot:
    rows = _rows(found)
    shown = {title: evenly(rows[title], MOST_CURVES) for title in evenly(list(rows), MOST_ROWS)}
    cells = [
        (f"{metric} {title}".rstrip(), row, metric)
        for title, row in shown.items()
        for metric in row[0].cases[0].main_metrics
    ]
    label = cells[0][1][0].label
    caption = f"The main metrics against {label}.{_omitted(shown, found)}"
    caption += off_scale.NOTE if any(_view(row, metric) for _, row, metric in cells) else ""
    height = 0.6 + 2.4 * math.ceil(len(cells) / _columns(cells))
    return Plot(f"curve {key}", caption, partial(draw_curves, key, cells), height)


def _view(row: list[Curve], metric: str) -> tuple[float, float] | None:
    """The range to draw, if some of a user's own values have diverged."""
    means = [case.summary(metric).mean for curve in row for case in curve.cases if case.is_plain]
    return off_scale.usual_range(np.array(means))


def _columns(cells: list[tuple[str, list[Curve], str]]) -> int:
    """Each metric keeps to its column."""
    return 2 if len({metric for _, _, metric in cells}) == 2 else 3


def _rows(found: Curves) -> dict[str, list[Curve]]:
    """The curves for each row of panels, by the end of its titles.

    Where several algorithms each ran with several values of another key, each value gets a row.
    """
    rows: dict[str, list[Curve]] = {}
    for dataset, row in found.items():
        where = f"on {dataset}" if row[0].cases[0].scenario else ""
        by_rest = grouped(row, lambda curve: curve.rest)
        if len(by_rest) == 1 or any(len(alike) == 1 for alike in by_rest.values()):
            rows[where] = row
            continue
        for rest, alike in by_rest.items():
            title = f"{where} ({rest or 'defaults'})".lstrip()
            rows[title] = [curve._replace(name=curve.cases[0].algorithm) for curve in alike]
    return rows


def draw_curves(
    key: str,
    cells: list[tuple[str, list[Curve], str]],
    figure: Figure,
    **extra: Any,
) -> list[tuple[Axes, Curve, str]]:
    """A panel for each (title, curves, metric). Returns where each curve is, and its colour."""
    names = list(dict.fromkeys(curve.name for _, row, _ in cells for curve in row))
    entries: dict[str, Any] = {}
    drawn, has_law = [], False
    grid = panels(figure, [title for title, _, _ in cells], _columns(cells))
    for axes, (_, row, metric) in zip(grid, cells, strict=True):
        view = _view(row, metric)
        for curve in row:
            i, x = names.index(curve.name), curve.x
            mean, low, high, exact = estimates(case.summary(metric) for case in curve.cases)
            if view:
                off_scale.mark(axes, mean, np.array(x), view, colour(i), across=False)
                inside = (view[0] <= mean) & (mean <= view[1])
                mean, low, high = np.where(inside, np.clip([mean, low, high], *view), np.nan)
            axes.fill_between(x, low, high, color=colour(i), alpha=0.18, lw=0)
            size = 4.5 if len(x) <= 25 else 2.5
            (entries[curve.name],) = axes.plot(x, mean, c=colour(i), marker=marker(i), ms=size)
            axes.plot(x, exact, c=INK, lw=0.8, ls=(0, (3, 2)))
            has_law |= np.isfinite(exact).any()
            drawn.append((axes, curve, colour(i)))
        _choose_scale(axes, sorted({x for curve in row for x in curve.x}))
        axes.set_xlabel(row[0].label if row else key)
        axes.grid(axis="y")
    law = {"exact": Line2D([], [], c=INK, lw=0.8, ls=(0, (3, 2)))} if has_law else {}
    legend(figure, entries | law | extra)
    return drawn


def _choose_scale(axes: Axes, x: list[float]) -> None:
    """Use a logarithmic axis if the values span orders of magnitude."""
    if x[0] > 0 and x[-1] >= 30 * x[0] and (len(x) == 2 or np.median(x) < x[-1] / 4):
        axes.set_xscale("log", subs=[])
        axes.xaxis.set_major_formatter("{x:g}")
