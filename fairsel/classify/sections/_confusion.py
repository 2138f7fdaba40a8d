"""Classification: the confusion matrix of each group, its rates, and tests against the rest."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from fairsel.classify.measuring._confusion import CELLS
from fairsel.classify.measuring._pairs import against_rest
from fairsel.classify.sections import _cases as shared
from fairsel.classify.sections._cases import MOST_CASES, MOST_GROUPS, UNDEFINED, cell
from fairsel.report import (
    BLUE,
    INK,
    Block,
    Case,
    Cell,
    Number,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    categories,
    left_out,
    mean_count,
    p_value,
    panels,
    percent,
)

_RATES = ("positive_rate", "fpr", "fnr", "ppv")
_SHADES = LinearSegmentedColormap.from_list("share", ["white", BLUE])


def sections(runs: Runs) -> Iterator[Section]:
    blocks = [block for scenario in shared.scenarios(runs) for block in _blocks(scenario)]
    if blocks:
        yield Section("Confusion matrices by group", [*blocks, *shared.omitted(runs)])


def _blocks(scenario: Scenario) -> Iterator[Block]:
    cases, first = scenario.cases[:MOST_CASES], scenario.cases[0]
    details, groups = first.details, first.groups("tp")
    labels = details["labels"]
    deprived = f" The deprived group is {details['deprived']}." if details["deprived"] else ""
    yield (
        f"{scenario.title}: groups are by {details['group']}. The positive label is “{labels[1]}”, "
        f"and the favourable one is “{labels[details['favourable']]}”.{deprived}"
    )
    shown = groups[:MOST_GROUPS]
    what = "counts" if first.sample.is_one_table else "mean counts of test rows"
    if first.params.get("dataset.weight") is not None:
        what += ", weighted"
    yield Plot(
        f"confusion_{scenario.title}",
        f"{first.title}: {what}, and their share of the rows with that true label."
        + left_out(len(shown), len(groups), "groups"),
        partial(_draw, _counts(first).mean(axis=0), shown, labels),
        height=2.3 * math.ceil(len(shown) / 3),
        width=min(len(shown), 3) * 2.8 + 1.2,
    )
    most = max(400 // len(cases), MOST_GROUPS)
    rest = left_out(most, len(groups), "groups") + left_out(
        len(cases), len(scenario.cases), "methods"
    )
    several = len(cases) > 1
    start = 0 if several else 1  # one method needs no column for its name
    yield Table(
        ["Method", "Group", *(name.upper() for name in CELLS), *_RATES][start:],
        [row[start:] for case in cases for row in _count_rows(case)[: most + 1]],
        f"{scenario.title}: {what}, and rates with 95% intervals. TP and FP are true and false "
        f"positives, and FN and TN false and true negatives.{rest}",
        folded=several,
    )
    result = "p-value" if first.sample.is_one_table else "share of runs with p < 0.05"
    yield Table(
        ["Method", "Group", *_RATES][start:],
        [row[start:] for case in cases for row in _test_rows(case)[:most]],
        f"{scenario.title}: each group's rate against the rest, by Fisher's exact test ({result}, "
        f"with no correction for the number of tests).{rest}",
        folded=several,
    )


def _counts(case: Case) -> np.ndarray:
    """The confusion matrices, indexed by run, group and cell."""
    return np.array([[case.values(cell, g) for g in case.groups("tp")] for cell in CELLS]).T


def _count_rows(case: Case) -> list[list[Cell]]:
    return [
        [
            case.name,
            group or "everyone",
            *(Number(case.summary(name, group).mean, form=mean_count) for name in CELLS),
            *(cell(case, rate, group) for rate in _RATES),
        ]
        for group in ["", *case.groups("tp")]
    ]


def _test_rows(case: Case) -> list[list[Cell]]:
    def result(p: np.ndarray) -> Cell:
        if not (p := p[~np.isnan(p)]).size:
            return None
        if not case.sample.is_one_table:
            return Number((p < 0.05).mean(), form=percent)
        return Number(p[0], form=p_value)

    columns, sample = [], case.sample
    for rate in _RATES:
        places = [sample.column[rate, group] for group in case.groups("tp")]
        p = against_rest(sample.value[:, places], sample.total[:, places])
        columns.append([result(by_run) for by_run in p.T])
    return [[case.name, *row] for row in zip(case.groups("tp"), *columns, strict=True)]


def _draw(table: np.ndarray, groups: list[str], labels: list[str], figure: Figure) -> None:
    grid = panels(figure, groups, sharey=True)
    for axes, (tp, fp, fn, tn) in zip(grid, table, strict=False):
        matrix = np.array([[tp, fn], [fp, tn]])
        with np.errstate(invalid="ignore"):
            shares = matrix / matrix.sum(axis=1, keepdims=True)
        axes.pcolormesh([0, 1], [0, 1], shares, cmap=_SHADES, vmin=0, vmax=1.4, shading="nearest")
        for (i, j), n in np.ndenumerate(matrix):
            share = UNDEFINED if np.isnan(shares[i, j]) else percent(shares[i, j])
            axes.text(j, i, f"{mean_count(n)}\n{share}", ha="center", va="center", color=INK)
        categories(axes.xaxis, labels[::-1])
        categories(axes.yaxis, labels[::-1])
        axes.set_xlabel("decision")
        axes.spines[:].set_visible(False)
    grid[0].set_ylabel("true label")
