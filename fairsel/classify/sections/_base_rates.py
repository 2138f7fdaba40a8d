"""Classification: the gaps beside the base rates, which keep them from all being zero."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from fairsel.classify.sections import _cases as shared
from fairsel.classify.sections._cases import MOST_CASES, MOST_GROUPS, UNDEFINED
from fairsel.report import (
    BAND,
    BLUE,
    INK,
    RED,
    Block,
    Case,
    Number,
    Plot,
    Runs,
    Scenario,
    Section,
    Table,
    categories,
    estimates,
    left_out,
    legend,
    number,
    panels,
)

_WHY = (
    "A group's base rate b is its share of positive labels, and its ppv is "
    "b·tpr / (b·tpr + (1 − b)·fpr). If groups share tpr and fpr but not b, their ppv must differ "
    "unless no false positive is made, and so must their rate of positive decisions unless "
    "tpr = fpr. So an imperfect, useful classifier cannot close odds_gap together with "
    "predictive_gap or parity_gap. Which to close is a choice that no method makes for you."
)


def forced_gaps(base: np.ndarray, tpr: float, fpr: float) -> tuple[float, float]:
    """The predictive and parity gaps that remain if every group has this `tpr` and `fpr`.

    >>> np.round(forced_gaps(np.array([0.5, 0.2]), 0.8, 0.2), 2).tolist()
    [0.3, 0.18]
    """
    positives = base * tpr + (1 - base) * fpr
    with np.errstate(invalid="ignore"):
        return float(np.ptp(base * tpr / positives)), float(np.ptp(positives))


def sections(runs: Runs) -> Iterator[Section]:
    blocks = [block for scenario in shared.scenarios(runs) for block in _blocks(scenario)]
    if blocks:
        yield Section("Why the gaps cannot all be zero", [_WHY, *blocks, *shared.omitted(runs)])


def _forced(case: Case) -> tuple[float, float]:
    base = np.array([case.summary("base_rate", group).mean for group in shared.compared(case)])
    return forced_gaps(base, case.summary("tpr").mean, case.summary("fpr").mean)


def _blocks(scenario: Scenario) -> Iterator[Block]:
    cases = scenario.cases[:MOST_CASES]
    groups = cases[0].groups("base_rate")
    rest = left_out(MOST_GROUPS, len(groups), "groups")
    rest += left_out(len(cases), len(scenario.cases), "methods")
    yield Plot(
        f"base_rates_{scenario.title}",
        f"{scenario.title}: base rates with 95% intervals, and each method's mean gaps. The tick "
        f"is the predictive_gap that would remain if every group had its overall tpr and "
        f"fpr.{rest}",
        partial(_draw, cases, groups[:MOST_GROUPS]),
        height=1.3 + 0.27 * max(len(cases), min(len(groups), MOST_GROUPS), 3),
    )
    measured = ("odds_gap", "predictive_gap", "parity_gap")
    figures = [[*(case.summary(gap).mean for gap in measured), *_forced(case)] for case in cases]
    yield Table(
        ["Method", *measured, "predictive_gap at equal odds", "parity_gap at equal odds"],
        [
            [case.name, *(Number(x, digits=3) for x in row)]
            for case, row in zip(cases, figures, strict=True)
        ],
        f"{scenario.title}: the mean gaps, and those that the base rates force when odds_gap is 0.",
        folded=len(cases) > 1,
    )


def _draw(cases: list[Case], groups: list[str], figure: Figure) -> None:
    left, right = panels(figure, ["Base rate", "Gaps"])
    mean, low, high, _ = estimates(cases[0].summary("base_rate", group) for group in groups)
    left.barh(range(len(groups)), mean, height=0.5, color=BAND)
    left.hlines(range(len(groups)), low, high, color=INK, linewidth=1)
    categories(left.yaxis, groups)
    left.set_ylim(max(len(groups), len(cases)) - 0.5, -0.5)
    ends = np.fmax(mean, high)
    for row in np.flatnonzero(np.isfinite(ends)).tolist():
        left.text(ends[row], row, f"  {number(mean[row], 3)}", va="center")
    left.set_xlim(0, 1.3 * np.fmax.reduce(ends, initial=0.01))
    left.set_xticks([tick for tick in left.get_xticks()[:-1] if tick <= 1])

    rows, entries = np.arange(len(cases)), {}
    for gap, shift, shade in (("odds_gap", -0.18, BLUE), ("predictive_gap", 0.18, RED)):
        means = [case.summary(gap).mean for case in cases]
        entries[gap] = right.barh(rows + shift, means, height=0.34, color=shade)
        for row in rows[np.isnan(means)]:
            right.text(0, row + shift, f" {UNDEFINED}", color=shade, va="center", fontsize=7)
    forced = [_forced(case)[0] for case in cases]
    (tick,) = right.plot(forced, rows + 0.18, "|", color=INK, markersize=9, markeredgewidth=1.5)
    categories(right.yaxis, [case.name for case in cases])
    right.set(xlim=(0, None), ylim=left.get_ylim())
    legend(figure, entries | {"predictive_gap at equal odds": tick})
