"""Which is best across datasets? The figures, and the tables for a paper."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

import numpy as np
from matplotlib.figure import Figure

from fairsel.report._runs import Runs
from fairsel.report.general._duel import p_text
from fairsel.report.general._entrants import Contests
from fairsel.report.general._overall import by_rank, findings, order, shown_suites
from fairsel.report.general._standings import standing_cell
from fairsel.report.general._suites import Suite
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Plot, Section, Table
from fairsel.report.page._cells import Cell, Number
from fairsel.report.page._words import digits_for, left_out, p_value, percent
from fairsel.report.page.drawing import _style as style
from fairsel.stats import GAP, IQM, MEAN, RANK, as_typed, pooled

_TITLES = {IQM: "Interquartile mean", MEAN: "Mean", GAP: "Optimality gap", RANK: "Mean rank"}
_MOST_PROFILES = len(style.PALETTE)
_MOST_OPEN_PAIRS = 10


def sections(runs: Runs) -> Iterator[Section]:
    for place, suite in enumerate(shown_suites(runs)):
        found = findings(runs, suite)
        blocks: list[Block] = [] if found else [str(by_rank(runs, suite))]
        blocks += _plots(suite, f"-{place + 1}" if place else "")
        blocks += [_aggregates(suite), _pairs(suite), _by_dataset(Contests(runs), suite)]
        where = f", with {suite.condition}" if suite.condition else ""
        yield Section(f"Which is best across datasets{where}?", blocks, found)


def _plots(suite: Suite, suffix: str) -> list[Block]:
    height = 1.1 + 0.26 * len(suite.methods)
    ranks = Plot(
        f"critical-difference{suffix}",
        "The critical-difference diagram. Each dot is a mean rank, and 1 is first. A bar joins "
        "methods that cannot be told apart on other datasets like these.",
        partial(_draw_ranks, suite),
        height,
    )
    if IQM not in suite.statistics:
        return [ranks]
    aggregates = Plot(
        f"aggregates{suffix}",
        "Over all datasets, with 95% intervals for new seeds on these same datasets. The "
        "interquartile mean is that of the middle half of the runs. The optimality gap is how far "
        f"a run falls short of {int(suite.benchmark.sign > 0)}, on average.",
        partial(_draw_aggregates, suite),
        height,
    )
    shown = order(suite, IQM)[:_MOST_PROFILES]
    caption = "The performance profile: the share of runs that do better than each score."
    caption += left_out(len(shown), len(suite.methods), "methods, the best")
    profile = Plot(f"performance-profile{suffix}", caption, partial(_draw_profile, suite, shown))
    return [aggregates, profile, ranks]


def _draw_aggregates(suite: Suite, figure: Figure) -> None:
    methods, statistics = order(suite, IQM), (IQM, MEAN, GAP)
    panels = style.panels(figure, [_TITLES[x] for x in statistics], sharey=True)
    colours, rows = [style.colour(row) for row in range(len(methods))], range(len(methods))
    for axes, statistic in zip(panels, statistics, strict=True):
        value, low, high = np.array([suite.benchmark.interval(statistic, i) for i in methods]).T
        axes.hlines(rows, low, high, colors=colours, linewidth=7, alpha=0.55)
        axes.plot(value, rows, "|", color=style.INK, markersize=11)
    style.categories(panels[0].yaxis, [suite.methods[i] for i in methods])


def _draw_profile(suite: Suite, methods: list[int], figure: Figure) -> None:
    axes, lines, sign = figure.subplots(), {}, suite.benchmark.sign
    every = [pooled([sign * x for x in suite.benchmark.with_losses(i)]) for i in methods]
    values = np.concatenate([x[np.isfinite(x)] for x, _ in every])
    first, last = np.quantile(values, [0.02, 0.98] if suite.is_scaled else [0, 1])
    steps = np.linspace(first, last, 400)
    for place, (i, (x, weights)) in enumerate(zip(methods, every, strict=True)):
        above = 1 - np.append(0, np.cumsum(weights))[np.searchsorted(x, steps, "right")]
        (lines[suite.methods[i]],) = axes.plot(sign * steps, above, color=style.colour(place))
    name = as_typed(suite.goal.key) + (" on the common scale" if suite.is_scaled else "")
    axes.set(xlabel=name, ylabel="Share of runs that do better", ylim=(0, 1.02))
    style.legend(figure, lines)


def _cliques(suite: Suite, methods: list[int]) -> Iterator[tuple[int, int]]:
    """The first and last places of each longest stretch in which no two differ."""
    pairs, reached = suite.benchmark.pairs, 0
    for first in range(len(methods)):
        last = first
        while last + 1 < len(methods) and not any(
            pairs[i, methods[last + 1]].winner for i in methods[first : last + 1]
        ):
            last += 1
        if last > max(first, reached):
            yield first, last
            reached = last


def _draw_ranks(suite: Suite, figure: Figure) -> None:
    axes, methods = figure.subplots(), order(suite, RANK)
    ranks, rows = suite.benchmark.ranks.mean(axis=1)[methods], np.arange(len(methods))
    cliques, k = list(_cliques(suite, methods)), len(methods)
    for place, (first, last) in enumerate(cliques):
        ends, level = ranks[[first, last]] + [-0.02, 0.02], -0.8 - 0.4 * place
        axes.plot(ends, [level, level], color=style.INK, linewidth=3, solid_capstyle="butt")
    top = -0.8 - 0.4 * len(cliques)
    axes.vlines(ranks, top, rows, color=style.BAND, linewidth=1, zorder=1)
    axes.plot(ranks, rows, "o", color=style.BLUE)
    for row, rank in enumerate(ranks):
        axes.annotate(
            f"{rank:.2f}", (rank, row), (-7, 0), textcoords="offset points", ha="right", va="center"
        )
    style.categories(axes.yaxis, [suite.methods[i] for i in methods])
    axes.set(xlabel="Mean rank", xlim=(1 - 0.06 * k, 1.02 * k), ylim=(k - 0.5, top))
    axes.grid(False)


def _aggregates(suite: Suite) -> Table:
    rows: list[list[Cell]] = []
    for i in order(suite, suite.statistics[0]):
        figures = (suite.benchmark.interval(statistic, i) for statistic in suite.statistics)
        cells = (Number(x, low, high, digits_for(x, high - low)) for x, low, high in figures)
        rows.append([suite.methods[i], *cells, *suite.counts(i)])
    caption = f"The {as_typed(suite.goal.key)} across {len(suite.datasets):,} datasets, with 95% "
    caption += "intervals. That of the rank is for other datasets like these."
    if IQM in suite.statistics:
        caption += " The rest are for these datasets. The mean and the gap omit runs with no value."
    titles = [_TITLES[statistic] for statistic in suite.statistics]
    return Table(["Algorithm", *titles, "Runs", "Without a value"], rows, caption)


def _pairs(suite: Suite) -> Table:
    benchmark, rows = suite.benchmark, list[list[Cell]]()
    for i, j in combinations(order(suite, RANK), 2):
        pair, names = benchmark.pairs[i, j], (suite.methods[i], suite.methods[j])
        chance = Number(benchmark.chance_of_improvement(i, j), form=percent)
        tests = (Number(p, form=p_value) for p in (pair.p_value, pair.p_holm))
        ahead = {1: names[0], -1: names[1], 0: "undecided"}[pair.winner]
        rows.append([*names, pair.wins, pair.ties, pair.losses, chance, *tests, ahead])
    caption = "Each pair, dataset by dataset. Wilcoxon's test is about other datasets like these."
    if len(suite.methods) > 2:
        statistic, p = benchmark.friedman
        caption += f" Friedman's test of any difference gives {statistic:.2f}, {p_text(p)}."
    columns = ["First", "Second", "Wins", "Ties", "Losses", "Chance of improvement", "p"]
    return Table([*columns, "p (Holm)", "Ahead"], rows, caption, len(rows) > _MOST_OPEN_PAIRS)


def _by_dataset(names: Contests, suite: Suite) -> Table:
    """Every dataset has a row, also one that the aggregates leave out."""
    methods = [suite.methods[i] for i in order(suite, suite.statistics[0])]
    rows: list[list[Cell]] = [
        [dataset, *(standing_cell(names, c, suite.columns[x].get(c), False) for x in methods)]
        for dataset, c in suite.contests.items()
    ]
    caption = (
        f'The mean {as_typed(suite.goal.key)} on every dataset. "Tied" cannot be told from the '
        "first, and what has no mark is beaten. Each row is judged alone."
    )
    return Table(["Dataset", *methods], rows, caption, folded=len(rows) > MOST_OPEN_ROWS)
