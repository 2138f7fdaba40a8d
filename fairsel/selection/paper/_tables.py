"""The study `paper`: Tables 1 and 2, with each published figure beside ours and the exact one."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fairsel.report import (
    Block,
    Case,
    Cell,
    Finding,
    Number,
    Runs,
    Table,
    joined,
)
from fairsel.selection.paper import _claims as claims
from fairsel.selection.paper._published import RATIOS, STUDIES, VALUES, Published, find, trials
from fairsel.stats import average

NEAR = 3  # standard errors
_ROUNDING = 0.001**2 / 12  # the variance that printing three decimals adds
_KINDS = {"pick_rate": "picks", "max_rate": "maxima"}
_COLUMNS = ["Paper", "Off by", "Replication", "Off by", "Ours (95% interval)", "Exact"]


class Row(NamedTuple):
    """One quantity, as published and as found."""

    dataset: str
    what: str
    published: Published
    ours: tuple[float, float, float]  # with its interval
    exact: float
    sd: float  # of one trial; a run's standard error is this over the root of its trials

    def distances(self, published: Published | None = None) -> list[float]:
        """How far each published figure lies from exact, in standard errors of its own run."""
        pairs = zip(published or self.published, trials(self.dataset), strict=True)
        return [(x - self.exact) / math.sqrt(self.sd**2 / n + _ROUNDING) for x, n in pairs]

    def cells(self) -> list[Cell]:
        cells: list[Cell] = [self.dataset, self.what]
        for figure, distance in zip(self.published, self.distances(), strict=True):
            cells += [Number(figure, form=".3f"), Number(distance, form="+z.1f")]
        digits = 5 if self.ours[0] >= 1 else 4
        return [*cells, Number(*self.ours, digits), Number(self.exact, digits=5)]


def answers(runs: Runs) -> list[Finding]:
    if runs.results.study not in STUDIES:
        return []
    tally, *by_verdict = claims.findings(claims.verdicts(runs))
    agree = f" {_agreement(every)}" if (every := rows_of(runs)) else ""
    both = replace(tally, wording=lambda _: f"{tally}{agree}")
    return [both.as_answer("published"), *(found.as_answer() for found in by_verdict)]


def rows_of(runs: Runs) -> list[Row]:
    return [*_ratios(runs), *_values(runs)]


def blocks_of(runs: Runs) -> list[Block]:
    ratios, values = list(_ratios(runs)), list(_values(runs))
    blocks: list[Block] = [
        "The paper is Correa, Cristi, Dütting and Norouzi-Fard (2021), as quoted by its "
        "replication, van der Mast et al. (2022). “Off by” is a published figure's distance from "
        "exact, in standard errors of one run at its own number of trials, allowing for its "
        "rounding to three decimals."
    ]
    if ratios:
        caption = (
            "How many times as often fair picks a candidate, and picks a group's best, as scsa "
            "does, as in the replication's first table. The paper ran all of Pokec and the "
            "replication 40,000 profiles."
        )
        columns = ["Dataset", "Ratio of", *_COLUMNS]
        blocks.append(Table(columns, [row.cells() for row in ratios], caption))
    if values:
        blocks += [_table_2(runs, values), *_notes(values)]
    return blocks


def _ratios(runs: Runs) -> Iterator[Row]:
    for metric, by_dataset in RATIOS.items():
        for dataset, published in by_dataset.items():
            fair, scsa = find(runs, dataset, "fair"), find(runs, dataset, "scsa")
            if not (fair and scsa and (found := fair.against(scsa).get((metric, "")))):
                continue
            a, b = fair.summary(metric).exact, scsa.summary(metric).exact
            ours = (found.ratio, found.ratio_low, found.ratio_high)
            sd = a / b * math.sqrt((1 - a) / a + (1 - b) / b)
            yield Row(dataset, _KINDS[metric], published, ours, a / b, sd)


def _values(runs: Runs) -> Iterator[Row]:
    for dataset, by_rule in VALUES.items():
        as_published = {"atoms": "accept"} if dataset == "binomial" else {}
        for rule, published in by_rule.items():
            if case := find(runs, dataset, rule, **as_published):
                found = case.summary("mean_value")
                yield Row(dataset, rule, published, found.estimate, found.exact, _sd(case))


def _sd(case: Case) -> float:
    errors = [m.se for record in case.records for m in record.metrics if m.metric == "mean_value"]
    return math.sqrt(average(np.square(errors)) * case.first.trials)


def _table_2(runs: Runs, values: list[Row]) -> Table:
    def split(row: Row) -> Cell:
        case = find(runs, row.dataset, row.what) if row.dataset == "binomial" else None
        return Number(case.summary("mean_value").exact, digits=5) if case else ""

    return Table(
        ["Dataset", "Rule", *_COLUMNS, "Exact, atoms split"],
        [[*row.cells(), split(row)] for row in values],
        "The mean value picked, as in the replication's second table. On binomial, ours and exact "
        "take every value that ties with a threshold, as published (atoms=accept).",
    )


def _notes(values: list[Row]) -> Iterator[str]:
    """Each explanation is offered only if the figures of this sweep bear it out."""
    rows = {row.what: row for row in values if row.dataset == "binomial"}

    def fits(rule: str, figure: float) -> bool:
        return rule in rows and abs(rows[rule].distances(Published(figure))[0]) < NEAR

    cfhov, dp = (VALUES["binomial"][rule].paper for rule in ("cfhov", "dp_published"))
    notes = []
    if fits("cfhov", dp) and fits("dp_published", cfhov):
        notes.append(
            f"The paper's binomial figures for cfhov ({cfhov}) and DP ({dp}) are probably swapped: "
            "each matches the other's exact value."
        )
    if fits("sc", 0.277):
        notes.append(f"Its {rows['sc'].published.paper} for sc is probably a misprint of 0.277.")
    if any(row.distances()[1] < -NEAR for row in rows.values()):
        notes.append(
            "The replication's binomial values come from a different experiment: it adds uniform "
            "noise to each draw and divides by 1,001, while its thresholds divide by 1,000."
        )
    if notes:
        yield " ".join(notes)


def _agreement(rows: list[Row]) -> str:
    distances = np.abs([row.distances() for row in without_repeats(rows)])
    near, totals = (distances < NEAR).sum(axis=0), np.isfinite(distances).sum(axis=0)
    if not totals.any():
        return "Neither paper published a figure for these runs."
    parts = [
        f"{n} of the {source}'s {total} figures"
        for source, n, total in zip(Published._fields, near, totals, strict=True)
        if total
    ]
    return f"To within {NEAR} standard errors, {joined(parts)} match the exact values."


def without_repeats(rows: list[Row]) -> list[Row]:
    """The paper's Pokec figures are in the rows of both pokec and pokec_full: keep the first."""
    both = {"pokec", "pokec_full"} <= {row.dataset for row in rows}
    return [row for row in rows if not (both and row.dataset == "pokec_full")]
