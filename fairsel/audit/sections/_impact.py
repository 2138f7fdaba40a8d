"""Who was selected: each group's impact ratio, overall, within strata and at each stage."""

import math
import shlex
from collections.abc import Iterator, Sequence
from functools import partial

from matplotlib.figure import Figure

from fairsel.audit._command import override
from fairsel.audit._tally import Tally
from fairsel.audit.findings._agreement import agreement
from fairsel.audit.findings._answers import answers
from fairsel.audit.findings._audited import MOST_AUDITS, Audited, audits
from fairsel.audit.findings._left_out import far_below
from fairsel.audit.findings._words import judged, ratio_text, verdict
from fairsel.classify import FOUR_FIFTHS, Comparison, Impact
from fairsel.report import (
    BLUE,
    INK,
    MUTED,
    RED,
    Block,
    Cell,
    Command,
    Interval,
    Number,
    Plot,
    Runs,
    Section,
    Table,
    categories,
    left_out,
    p_value,
)

_MOST_DRAWN = 25
_WIDEST = 2  # ratio that a figure shows
_SCREEN = (
    "The four-fifths rule flags a group that is selected at under 0.80 times the rate of the group "
    "selected most often. It is a screen that says where to look, and not a legal finding."
)
_JUDGED = ["Range", "Four-fifths", "Beyond chance?"]


def sections(runs: Runs) -> Iterator[Section]:
    if not (every := audits(runs)):
        return
    shown = every[:MOST_AUDITS]
    blocks = [block for audit in shown for block in _blocks(audit)]
    blocks += [*_advice(runs, shown), left_out(len(shown), len(every), "audits").strip()]
    title = (
        "Who scored above the median"
        if all("above" in x.verb for x in shown)
        else "Who was selected"
    )
    yield Section(title, blocks, [*answers(runs), _SCREEN])


def _blocks(audit: Audited) -> Iterator[Block]:
    title, within = f"By {audit.title}", f", within each {audit.within}" if audit.within else ""
    if audit.pooled:
        yield _pooled(audit, audit.pooled, f"{title}{within}: the strata pooled.")
        yield from _plot(title + within, audit.pooled.comparison)
        yield _strata(audit, audit.pooled, f"{title}: each {audit.within} by itself.")
        title += f", ignoring {audit.within}"
    yield _overall(audit, title + (", over all the stages" if audit.stages else ""))
    yield from _plot(title, audit.overall, far_below(audit))
    for stage, tally in audit.stages.items() if len(audit.stages) > 1 else []:
        caption = f"By {audit.title}{within}: {stage}, among those who reached it."
        yield _stage(audit, tally, caption)
        if tally.comparison.sure:
            among = f"By {audit.title}, among those who reached {stage}{within}"
            yield from _plot(among, tally.comparison)


def _overall(audit: Audited, title: str) -> Table:
    rows = []
    for group in _in_order(audit.groups, audit.overall):
        selected, people = audit.heads.counts(group)
        rate = Number(audit.value("selection_rate", group), form=".1%")
        shortfall = Number(audit.value("shortfall", group), form=",.0f")
        is_reference = group == audit.overall.reference
        judgement = _judgement(audit, audit.overall, group)
        rows.append(
            [group, people, selected, rate, *judgement, None if is_reference else shortfall]
        )
    caption, chosen = f"{title}.", "Selected"
    if audit.ungrouped:
        caption += f" Left out for having no group: {audit.ungrouped:,}."
    if "median" in audit.facts:
        chosen = audit.verb.removeprefix("scored ").capitalize()
        caption += f" The median of everyone's scores is {audit.facts['median']:g}."
    elif not audit.details["favourable"]:
        caption += f" Selected means the favourable decision, “{audit.details['labels'][0]}”."
    if audit.facts["weighted"]:
        caption += " Applicants and selected count rows. The other figures are weighted."
    return Table(
        ["Group", "Applicants", chosen, "Rate", "Impact ratio", *_JUDGED, "Shortfall"],
        rows,
        caption,
    )


def _stage(audit: Audited, tally: Tally, caption: str) -> Table:
    rows = [
        [group, *_counts(tally, group), *_judgement(audit, tally.comparison, group)]
        for group in _in_order(tally.names, tally.comparison)
    ]
    ratio = "Pooled ratio" if audit.within else "Impact ratio"
    return Table(["Group", "Reached", "Passed", "Rate", ratio, *_JUDGED], rows, caption)


def _pooled(audit: Audited, tally: Tally, caption: str) -> Table:
    rows = []
    impacts = {impact.group: impact for impact in tally.comparison.impacts}
    for group in _in_order(tally.names, tally.comparison):
        agree: list[Cell] = ["", None]
        if group in impacts:
            found = agreement(tally, impacts[group])
            agree = [found.word, Number(found.p_value, form=p_value)]
        rows.append(
            [group, audit.people(group), *_judgement(audit, tally.comparison, group), *agree]
        )
    columns = ["Group", "Applicants", "Pooled ratio", *_JUDGED, "Strata agree?", "p-value of that"]
    return Table(columns, rows, caption)


def _strata(audit: Audited, tally: Tally, caption: str) -> Table:
    rows: list[list[Cell]] = []
    reference = tally.comparison.reference
    for at, stratum in enumerate(audit.strata[: len(tally.people)]):
        base = tally.rate(reference, at) if reference else math.nan
        present = [group for group, n in zip(tally.names, tally.people[at], strict=True) if n]
        for group in present:
            why = ""
            if group in audit.set_aside:
                why = f"not compared ({audit.set_aside[group]})"
            elif len(present) == 1:
                why = "only one group here"
            elif not base > 0:
                why = f"nobody of {reference} {'here' if math.isnan(base) else 'was selected'}"
            ratio = math.nan if why else tally.rate(group, at) / base
            rows.append(
                [stratum, group, *_counts(tally, group, at), Number(ratio, form=ratio_text), why]
            )
    columns = ["Stratum", "Group", "Applicants", "Selected", "Rate", "Ratio", "Why none"]
    caption += f" Ratios are against {reference} in each." if reference else ""
    return Table(columns, rows, caption, folded=len(rows) > 40).without_empty_columns()


def _in_order(groups: list[str], comparison: Comparison) -> list[str]:
    """From the lowest ratio up, and then the groups that have none."""
    ratios = {x.group: x.ratio for x in comparison.impacts if not math.isnan(x.ratio)}
    return sorted(
        groups, key=lambda x: 1 + 1e-9 if x == comparison.reference else ratios.get(x, math.inf)
    )


def _counts(tally: Tally, group: str, stratum: int | slice = slice(None)) -> list[Cell]:
    selected, people = tally.counts(group, stratum)
    return [people, selected, Number(tally.rate(group, stratum), form=".1%")]


def _judgement(audit: Audited, comparison: Comparison, group: str) -> list[Cell]:
    """The ratio and the cells of `_JUDGED`."""
    impact = next((x for x in comparison.impacts if x.group == group), None)
    other = next((x for x in comparison.sure if x.group == group and x != impact), None)
    chance = _chance(other or impact, f"lower than {other.against}, " if other else "")
    if group == comparison.reference:
        return [Number(1, form=ratio_text), None, "the reference", chance]
    if group in audit.set_aside:
        return [None, None, f"not compared ({audit.set_aside[group]})", ""]
    if not (impact and math.isfinite(impact.ratio)):
        return [None, None, "undefined", chance]
    impact = impact if other else judged(impact)
    span = Interval(impact.low, impact.high, form=ratio_text)
    return [Number(impact.ratio, form=ratio_text), span, verdict(impact), chance]


def _chance(impact: Impact | None, against: str) -> str:
    if not impact or math.isnan(impact.p_value):
        return ""
    p = "p < 0.001" if impact.p_value < 0.001 else f"p = {impact.p_value:.2g}"
    return f"{'yes' if impact.is_beyond_chance else 'no'} ({against}{p})"


def _advice(runs: Runs, shown: list[Audited]) -> Iterator[Block]:
    """The command again, within the column that changes a finding."""
    columns = [x["column"] for audit in shown for x in audit.facts.get("other_columns", [])]
    if not columns:
        return
    key, command = override("within", columns[0]), runs.results.command
    text = f"To compare people who have the same {columns[0]}"
    if command.startswith("fairsel.run("):
        yield from (f"{text}, give fairsel.run this override:", Command(repr(key)))
    else:
        words = shlex.split(command) if runs.without_folders(command) == command else []
        yield from (
            f"{text}, {'run' if words else 'add to the command'}:",
            Command(shlex.join([*words, key])),
        )


def _plot(title: str, comparison: Comparison, small: Sequence[Impact] = ()) -> Iterator[Plot]:
    """`small` are of groups that are too small to be compared, yet are far below."""
    impacts = sorted(
        (x for x in [*comparison.impacts, *small] if math.isfinite(x.ratio)), key=lambda x: x.ratio
    )
    if drawn := impacts[:_MOST_DRAWN]:
        yield Plot(
            f"impact_{title.removeprefix('By ')}",
            f"{title}: each ratio, with the range that luck leaves open. Orange marks a difference "
            "beyond chance. Four-fifths is a screen for where to look, and not a legal finding."
            + left_out(len(drawn), len(impacts), "groups"),
            partial(_draw, drawn, comparison),
            height=1.5 + 0.25 * len(drawn),
        )


def _draw(impacts: list[Impact], comparison: Comparison, figure: Figure) -> None:
    axes, sure = figure.subplots(), {impact.group for impact in comparison.sure}
    right = max(min(max(x.high for x in impacts), _WIDEST), impacts[-1].ratio, 1)
    for row, impact in enumerate(impacts):
        tint = RED if impact.group in sure or impact.is_beyond_chance else BLUE
        axes.hlines(row, impact.low, min(impact.high, 1.02 * right), color=tint)
        axes.plot(impact.ratio, row, "o", color=tint)
        at = (impact.ratio, row)
        axes.annotate(ratio_text(impact.ratio), at, (0, 4), textcoords="offset points", ha="center")
    axes.plot(1, len(impacts), "o", color=INK)
    axes.axvline(FOUR_FIFTHS, color=MUTED, linestyle="--", linewidth=1)
    axes.set_title(
        "four-fifths",
        x=(FOUR_FIFTHS + 0.02) / (1.02 * right + 0.02),
        loc="center",
        color=MUTED,
        weight="normal",
    )
    axes.set(xlim=(-0.02, 1.02 * right), xlabel=f"times the rate of {comparison.reference}")
    categories(axes.yaxis, [*(impact.group for impact in impacts), comparison.reference])
