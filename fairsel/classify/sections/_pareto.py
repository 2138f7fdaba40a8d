"""Classification: which method looks fairest, and which are on the Pareto front, seed by seed."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.measuring._alike import decides_alike
from fairsel.classify.sections._gaps import GAPS, MOST_CASES, UNDEFINED, omitted, scenarios
from fairsel.classify.sections._labels import label_points
from fairsel.core import counted, grouped, show
from fairsel.report import (
    INK,
    Block,
    Case,
    Cell,
    Finding,
    Number,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    colour,
    estimates,
    joined,
    left_out,
    legend,
    marker,
    percent,
    unranked_doubts,
)
from fairsel.stats import average

_TIE = 1e-12
_GAP = "odds_gap"
_LONGEST_LABEL = 14  # characters beside a point


def on_front(accuracy: np.ndarray, gap: np.ndarray) -> np.ndarray:
    """Whether no other setting is as good on both and better on one. NaN is never on it.

    >>> on_front(np.array([0.9, 0.8, 0.7]), np.array([0.3, 0.1, 0.2])).tolist()
    [True, True, False]
    """
    ahead, fairer = accuracy[:, None] - accuracy, gap - gap[:, None]
    beats = (ahead >= -_TIE) & (fairer >= -_TIE) & ((ahead > _TIE) | (fairer > _TIE))
    return ~beats.any(axis=0) & ~np.isnan(accuracy + gap)


def by_seed(cases: list[Case], metric: str) -> np.ndarray:
    """A row for each pair of seeds that all the cases ran, and a column for each case."""
    found = [
        {(r.seed, r.data_seed): x for r, x in zip(case.records, case.values(metric), strict=True)}
        for case in cases
    ]
    shared = [seeds for seeds in found[0] if all(seeds in values for values in found)]
    return np.array([[values[s] for values in found] for s in shared]).reshape(-1, len(cases))


def _gaps_by_seed(cases: list[Case], gap: str) -> np.ndarray:
    """With NaN for each model that decides nearly everyone alike, whose gap means nothing."""
    alike = decides_alike(by_seed(cases, "positive_rate"), by_seed(cases, "base_rate"))
    is_unranked = np.array([bool(case.unranked(gap)) for case in cases])
    return np.where(alike | is_unranked, np.nan, by_seed(cases, gap))


def fairest(gaps: np.ndarray) -> np.ndarray:
    """Who has the smallest gap, ties included, in each seed where any has one."""
    gaps = gaps[~np.isnan(gaps).all(axis=1)]
    return gaps <= np.fmin.reduce(gaps, axis=1)[:, None] + _TIE


def sections(runs: Runs) -> Iterator[Section]:
    rivals = [scenario for scenario in scenarios(runs) if len(scenario.cases) > 1]
    seeded = [scenario for scenario in rivals if len(by_seed(scenario.cases, "accuracy")) > 1]
    if seeded:
        findings = [found for scenario in seeded[:2] for found in _fairest_finding(scenario)]
        tables = [_fairest_table(scenario) for scenario in seeded]
        yield Section("Which method looks fairest", [*tables, *omitted(runs)], findings)
    if rivals:
        blocks = [block for scenario in rivals for block in _front_blocks(scenario)]
        findings = [found for scenario in seeded[:1] for found in _front_finding(scenario)]
        findings += unranked_doubts(runs.cases("classify"), _GAP)
        intro = (
            "A setting is on the front if no other is at least as good on both accuracy and the "
            "gap, and better on one. A model that gives nearly everyone the same decision is never "
            "on it. Read the panel of the gap that matters for your decision."
        )
        yield Section("Accuracy against fairness", [intro, *blocks, *omitted(runs)], findings)


def _upsets(scenario: Scenario, gap: str) -> tuple[Case, int, int] | None:
    """The fairest case on average, in how many seeds another beats it, and of how many."""
    gaps = _gaps_by_seed(scenario.cases, gap)
    if not len(wins := fairest(gaps)):
        return None
    best = int(np.nanargmin(average(gaps)))
    return scenario.cases[best], int((~wins[:, best]).sum()), len(wins)


def _fairest_finding(scenario: Scenario) -> Iterator[Finding]:
    if upsets := _upsets(scenario, _GAP):
        best, lost, seeds = upsets
        ranked = sum(not case.unranked(_GAP) for case in scenario.cases)
        among = f" of the {ranked:,} ranked settings" if ranked < len(scenario.cases) else ""
        when = f"in each of {counted(seeds, 'seed')}"
        if lost:
            when = f"on average, yet another setting looks fairest in {lost} of {seeds} seeds"
        what = f"the smallest {best.measure(_GAP).name}{among}"
        if ranked > 1:
            yield best.finding(_GAP, lambda f: f"On {f.where}, {best.called} has {what} {when}.")


def _fairest_table(scenario: Scenario) -> Table:
    rows: list[list[Cell]] = []
    for gap in GAPS:
        if not (upsets := _upsets(scenario, gap)):
            rows.append([gap, UNDEFINED, None, ""])
            continue
        best, lost, seeds = upsets
        wins = fairest(_gaps_by_seed(scenario.cases, gap)).sum(axis=0)
        ranked = [j for j in np.argsort(-wins, kind="stable") if wins[j]]
        winners = joined(f"{scenario.cases[j].name} in {wins[j]}" for j in ranked)
        rows.append([gap, best.name, Number(lost, form=",", note=f"of {seeds}"), winners])
    columns = ["Gap", "Smallest on average", "Seeds where it is not", "Smallest, by seed"]
    caption = f"{scenario.title}: the verdict that a single seed would give. A tie counts for each."
    return Table(columns, rows, caption)


def _means(cases: list[Case], metric: str) -> np.ndarray:
    """NaN for a case that is not ranked by this metric."""
    return np.array([np.nan if x.unranked(metric) else x.summary(metric).mean for x in cases])


def _front_shares(cases: list[Case], gap: str) -> np.ndarray:
    seeds = zip(by_seed(cases, "accuracy"), _gaps_by_seed(cases, gap), strict=True)
    fronts = [on_front(accuracy, gaps) for accuracy, gaps in seeds if not np.isnan(gaps).all()]
    return np.mean(fronts, axis=0) if fronts else np.full(len(cases), np.nan)


def _front_finding(scenario: Scenario) -> Iterator[Finding]:
    def wording(f: Finding) -> str:
        always = [case.name for case, share in zip(cases, shares, strict=True) if share == 1]
        steady = f"{'Only ' + joined(always, 3) if always else 'None'} "
        steady += "do in every seed" if len(always) > 1 else "does in every seed"
        if len(always) == f.estimate:
            steady = "That is so in every seed"
        return (
            f"On {f.where}, {f.estimate:.0f} of the {len(cases)} settings "
            f"{'offers' if f.estimate == 1 else 'offer'} a best trade-off between accuracy and "
            f"the {cases[0].measure(_GAP).name} in at least one seed. {steady}."
        )

    cases = scenario.cases
    if not np.isnan(shares := _front_shares(cases, _GAP)).all():
        yield Finding(
            "count", wording, where=scenario.title, metric=_GAP, estimate=(shares > 0).sum()
        )


def _front_blocks(scenario: Scenario) -> Iterator[Block]:
    cases = scenario.cases
    texts, _ = _point_names(cases)
    caption = (
        f"{scenario.title}: means with 95% intervals. Up and to the left is better, and the steps "
        "join the best trade-offs, which are filled."
    )
    if any(texts):
        which = "a point" if len(cases) <= MOST_CASES else "each of those"
        caption += f" Beside {which} is its value of the key in the legend."
    yield Plot(f"pareto_{scenario.title}", caption, partial(_draw, cases, [_GAP]), height=3.9)
    others = partial(_draw, cases, [gap for gap in GAPS if gap != _GAP])
    caption = f"{scenario.title}: the same for the other gaps."
    yield Plot(f"pareto_others_{scenario.title}", caption, others, height=8.4)
    columns = []
    for gap in GAPS:
        front = on_front(_means(cases, "accuracy"), _means(cases, gap))
        shares = np.where(np.isnan(_means(cases, gap)), np.nan, _front_shares(cases, gap))
        marked = zip(shares, np.where(front, "●", "").tolist(), strict=True)
        columns.append([Number(share, form=percent, note=mark) for share, mark in marked])
    names = [
        f"{text} {x.name}" if text[:1] == "#" else x.name
        for text, x in zip(texts, cases, strict=True)
    ]
    rows = [[name, *cells] for name, *cells in zip(names, *columns, strict=True)]
    yield Table(
        ["Setting", *GAPS],
        rows[: 5 * MOST_CASES],
        f"{scenario.title}: how often each setting is on the front, over "
        f"{counted(len(by_seed(cases, 'accuracy')), 'seed')}. A dot marks the front of the means."
        + left_out(5 * MOST_CASES, len(rows), "settings"),
    )


def _point_names(cases: list[Case]) -> tuple[list[str], dict[str, str]]:
    """The text beside each point, and each method's name with the keys that this text gives."""
    texts, titles = [""] * len(cases), {}
    for method, chosen in grouped(range(len(cases)), lambda j: cases[j].algorithm).items():
        keys = dict.fromkeys(key for j in chosen for key in cases[j].setting.changed)
        values = {key: [show(cases[j].params.get(key)) for j in chosen] for key in keys}
        values = {key: found for key, found in values.items() if len(set(found)) > 1}
        own = [", ".join(found[i] for found in values.values()) for i in range(len(chosen))]
        about = ", ".join(key.removeprefix("algorithm.") for key in values)
        if max(map(len, own)) > _LONGEST_LABEL:
            own, about = [f"#{j + 1}" for j in chosen], "# in the table"
        titles[method] = f"{method} ({about})" if about else method
        for j, text in zip(chosen, own, strict=True):
            texts[j] = text
    return texts, titles


def _draw(cases: list[Case], shown: Sequence[str], figure: Figure) -> None:
    accuracy = estimates(case.summary("accuracy") for case in cases)
    methods = grouped(range(len(cases)), lambda j: cases[j].algorithm)
    colours = [colour(list(methods).index(case.algorithm)) for case in cases]
    texts, titles = _point_names(cases)
    entries: dict[str, Any] = {}
    inches = (figure.get_size_inches() - [0.8, 0.6]) / [1, len(shown)] - [0, 0.55]
    for axes, gap in zip(figure.subplots(len(shown), squeeze=False).flat, shown, strict=True):
        gaps = estimates(case.summary(gap) for case in cases)
        front = on_front(accuracy[0], _means(cases, gap))
        steps = np.flatnonzero(front)[gaps[0, front].argsort()]
        axes.step(gaps[0, steps], accuracy[0, steps], where="post", color=INK, linewidth=0.8)
        for i, (name, chosen) in enumerate(methods.items()):
            x, y, on = gaps[:, chosen], accuracy[:, chosen], front[chosen]
            axes.hlines(y[0], x[1], x[2], color=colour(i), linewidth=0.8, alpha=0.2)
            axes.vlines(x[0], y[1], y[2], color=colour(i), linewidth=0.8, alpha=0.2)
            look: dict[str, Any] = {"marker": marker(i), "color": colour(i), "ls": "", "ms": 6}
            axes.plot(x[0, ~on], y[0, ~on], markerfacecolor="white", zorder=3, **look)
            (entries[titles[name]],) = axes.plot(x[0, on], y[0, on], zorder=3, **look)
        if alike := [j for j, case in enumerate(cases) if case.unranked(gap)]:
            cross = axes.plot(gaps[0, alike], accuracy[0, alike], "x", color=INK, ms=9, zorder=4)
            entries["same decision for nearly all"] = cross[0]
        axes.set(xlabel=cases[0].measure(gap).name, ylabel="accuracy")
        axes.set_xlim(left=max(axes.get_xlim()[0], -0.02 * axes.get_xlim()[1]))
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(lambda x, _: f"{round(100 * x, 6):g}%")
        named = np.where(front | (len(cases) <= MOST_CASES), texts, "").tolist()
        label_points(axes, np.column_stack([gaps[0], accuracy[0]]), named, colours, inches)
    legend(figure, entries)
