"""Audits: who was selected, each group's impact ratio, and the four-fifths rule."""

import shlex
from collections.abc import Iterator
from functools import partial

from matplotlib.figure import Figure

from fairsel.audit import _findings as findings
from fairsel.audit._audits import MOST_AUDITS, audits
from fairsel.audit._findings import FOUR_FIFTHS, Audited
from fairsel.classify.measuring._compared import SMALL, UNKNOWN, as_override
from fairsel.classify.measuring._impact import Impact
from fairsel.report._runs import Runs
from fairsel.report.page._blocks import Block, Command, Plot, Section, Table
from fairsel.report.page._cells import Cell, Interval, Number
from fairsel.report.page._words import UNDEFINED, count, left_out
from fairsel.report.page.drawing._style import BLUE, INK, MUTED, RED, categories

_MOST_FINDINGS, _MOST_DRAWN = 5, 25
_SCREEN = (
    "The four-fifths rule flags a group that is selected at under 0.80 times the rate of the group "
    "selected most often. It is a screen that says where to look, and not a legal finding."
)
_HOW_TO_READ = (
    "A group's impact ratio is its selection rate divided by the highest rate among the compared "
    "groups. Its range allows for luck in who applied: all the ranges of a table hold together 95 "
    "times in 100. A group is below or above four-fifths only if its whole range is. A difference "
    "is beyond chance if an exact test gives a p-value under 0.05, after allowing for every pair "
    "of groups in that table. The shortfall is how many more would have been selected at the "
    "highest rate."
)
_ASIDE = {UNKNOWN: "not compared (unknown)", SMALL: "not compared (small)"}
_COLUMNS = ["Group", "Applicants", "Selected", "Rate", "Impact ratio", "Range", "Four-fifths"]
_COLUMNS += ["Beyond chance?", "Shortfall"]


def sections(runs: Runs) -> Iterator[Section]:
    if not (every := list(audits(runs).values())):
        return
    shown = every[:MOST_AUDITS]
    blocks = list(_advice(runs, every))
    for audit in shown:
        blocks += _blocks(audit)
    blocks += [_HOW_TO_READ, left_out(len(shown), len(every), "audits").strip()]
    found = [*findings.ranked_findings(every, _MOST_FINDINGS), _SCREEN]
    if distorted := [audit.title for audit in every if audit.facts["advised"]]:
        found.insert(
            0,
            f"Tiny or unknown groups distort the figures by {'; by '.join(distorted[:3])}. The "
            "warnings below name them, and say how to set them aside.",
        )
    yield Section("Who was selected", blocks, found)


def _advice(runs: Runs, every: list[Audited]) -> Iterator[Block]:
    """The command again, with the keys that set aside the groups that distort its figures."""
    advised = [audit.facts["advised"] for audit in every]
    options = {key: value for found in advised for key, value in found.items()}
    if not options:
        return
    if "unknown" in options:
        options["unknown"] = sorted({x for found in advised for x in found.get("unknown", [])})
    overrides = [as_override(key, value) for key, value in options.items()]
    text = "Tiny or unknown groups distort these figures. To count but not compare them"
    command = runs.results.command
    if command.startswith("fairsel.run("):
        yield f"{text}, give fairsel.run these overrides:"
        yield Command(", ".join(map(repr, overrides)))
        return
    replaced = {f"dataset.{key}" for key in options}
    words = [x for x in shlex.split(command) if x.partition("=")[0].lstrip("+") not in replaced]
    yield f"{text}, {'run' if words else 'add to the command'}:"
    yield Command(shlex.join(words + overrides))


def _blocks(audit: Audited) -> Iterator[Block]:
    by_ratio = sorted(audit.impacts, key=lambda impact: (impact.ratio, impact.rate.total))
    rows = {i.rate.group: _counts(audit, i.rate.group) + _judged(audit, i) for i in by_ratio}
    for group in audit.groups:
        why = _ASIDE.get(audit.facts["set_aside"].get(group), "undefined")
        unjudged: list[Cell] = [None, None, why, UNDEFINED, None]
        rows.setdefault(group, _counts(audit, group) + unjudged)
    details = audit.record.details
    caption = f"By {audit.title}."
    if "ungrouped" in details:
        caption += f" Left out for having no group: {count(details['ungrouped'], 'row')}."
    if not details["favourable"]:
        caption += f" Selected means the favourable decision, “{details['labels'][0]}”."
    if audit.facts["weighted"]:
        caption += " Applicants and selected count rows. The other figures are weighted."
    yield Table(_COLUMNS, list(rows.values()), caption)
    if drawn := by_ratio[:_MOST_DRAWN]:
        yield Plot(
            f"impact_{audit.title}",
            f"By {audit.title}: each ratio and its range. Orange marks a difference beyond chance."
            + left_out(len(drawn), len(by_ratio), "groups"),
            partial(_draw, drawn),
            height=1.05 + 0.25 * len(drawn),
        )


def _counts(audit: Audited, group: str) -> list[Cell]:
    rate = Number(audit.value("selection_rate", group), form=".1%")
    return [group, audit.people[group], audit.selected[group], rate]


def _judged(audit: Audited, impact: Impact) -> list[Cell]:
    if impact.rate == impact.highest:
        return [Number(1, form=".2f"), None, "the highest rate", UNDEFINED, None]
    p_value = "p < 0.001" if impact.p_value < 0.001 else f"p = {impact.p_value:.2g}"
    return [
        Number(impact.ratio, form=findings.ratio_text),
        Interval(impact.low, impact.high, form=findings.ratio_text),
        findings.verdict(impact),
        f"{'yes' if findings.is_beyond_chance(impact) else 'no'} ({p_value})",
        Number(audit.value("shortfall", impact.rate.group), form=",.0f"),
    ]


def _draw(impacts: list[Impact], figure: Figure) -> None:
    axes = figure.subplots()
    for row, impact in enumerate(impacts):
        tint = RED if findings.is_beyond_chance(impact) else BLUE
        if impact.rate != impact.highest:
            axes.hlines(row, impact.low, impact.high, color=tint)
        axes.plot(impact.ratio, row, "o", color=INK if impact.rate == impact.highest else tint)
    axes.axvline(FOUR_FIFTHS, color=MUTED, linestyle="--", linewidth=1)
    axes.set_xticks([0, 0.2, 0.4, 0.6, 0.8, 1], ["0", "0.2", "0.4", "0.6", "four-fifths", "1"])
    axes.set(xlim=(-0.02, 1.02), xlabel="impact ratio")
    categories(axes.yaxis, [impact.rate.group for impact in impacts])
