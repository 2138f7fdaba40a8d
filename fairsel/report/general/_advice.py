"""What to run next: the seeds and trials that a figure needs, where they can be had."""

import math

from fairsel.core import Terms, counted
from fairsel.report.general._headline import Headline, about, named
from fairsel.report.page._blocks import Table
from fairsel.report.page._cells import Cell, Number
from fairsel.report.page._finding import Finding
from fairsel.stats import Needed, needed


def advice(h: Headline, terms: Terms) -> list[Finding]:
    """A finding, unless one seed is enough or more seeds would not help."""
    seeds = _needed(h).seeds
    if not (seeds > 1 and h.summary.sd > 0):
        return []
    m = h.case.measure(*h.key)
    text = (
        f"To know the mean {m.name} for {h.case.title} to ±{m.difference(_precision(h))} "
        f"takes about {counted(int(seeds), 'seed')}; this sweep has {h.summary.runs:,}"
        f"{' that give it a value' if h.summary.undefined else ''}."
    )
    if h.case.sample.reuses_rows:
        text += " That is the mean for this table: seeds reuse its rows, and add no new ones."
    elif h.split.instance_share > 0.9:
        text += f" More {terms.trials} would not help much."
    return [Finding("seeds needed", lambda _: text, **about(h.case, h.key), estimate=seeds)]


def precision_table(found: list[Headline], terms: Terms, folded: bool) -> Table:
    columns = ["Dataset", "Algorithm", "Widest figure", "Precision", "Seeds run", "Seeds needed"]
    columns.append(f"{terms.trials.capitalize()} run")
    caption = "How many seeds fix the mean to this precision"
    can_add_trials = not found[0].case.sample.reuses_rows
    if can_add_trials:
        columns.append(f"{terms.trials.capitalize()} needed")
        caption += f", and how many {terms.trials} fix one run on its own {terms.instance}"

    def row(h: Headline) -> list[Cell]:
        enough = _needed(h)
        counts = [h.summary.runs, enough.seeds, int(h.case.setting.trials[0])]
        if can_add_trials:
            counts.append(enough.trials)
        names: list[Cell] = [
            h.case.scenario,
            h.case.name,
            named(h.key),
            Number(_precision(h), form="±{:g}".format),
        ]
        return [*names, *(Number(x, form=",.0f") for x in counts)]

    caption += ". A dash means that the runs cannot tell, or that no number would do."
    return Table(columns, [row(h) for h in found], caption, folded)


def _precision(h: Headline) -> float:
    """0.01, or for a figure above 1 the power of ten below 1% of it.

    A count, which has no upper limit, can spread as widely as it is large, and gets a coarser one.
    """
    wanted = max(abs(h.summary.mean) / 100, 0.01)
    info = h.case.setting.metrics[h.key[0]]
    if info.low == 0 and math.isinf(info.high) and h.summary.sd > 0:
        wanted = max(wanted, h.summary.sd / 2)
    return 10.0 ** math.floor(math.log10(wanted))


def _needed(h: Headline) -> Needed:
    return needed(h.case.sample, h.case.sample.column[h.key], h.split, _precision(h))
