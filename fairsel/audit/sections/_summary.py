"""What a client or a regulator also asks: their own figures, who is left out, and the method."""

from collections.abc import Iterator

from fairsel.audit.findings._audited import MOST_AUDITS, Audited, audits
from fairsel.classify import is_under
from fairsel.core import counted
from fairsel.report import Block, Cell, Interval, Number, Runs, Section, Table

_REGULATORS = (
    "These figures set each group against the reference alone, and take the ratio as observed. "
    "Two or three standard deviations is the usual sign of a real difference. They and the "
    "uncorrected p-value do not allow for the number of groups, so among many groups chance alone "
    "will flag some. OFCCP's shortfall is how many more of the group would have been selected if "
    "the two groups had shared their selections in proportion to their applicants."
)
_METHOD = (
    "A group's rate is the part of its applicants who were selected, and its impact ratio is that "
    "rate divided by the reference's. Unless one was named, the reference is the group with the "
    "highest rate among those with at least 30 people and 2% of all. The shortfall is how many "
    "more would have been selected at that rate.",
    "A range allows for luck in who applied: all the ranges of a table hold together 95 times in "
    "100 (Clopper and Pearson's intervals, combined by MOVER). A group is below or above "
    "four-fifths only if its whole range is. A difference is beyond chance if Fisher's exact test "
    "gives a p-value under 0.05, after allowing for every pair of groups in that table "
    "(Bonferroni).",
)
_STRATA = (
    "A pooled ratio compares people only with others in the same stratum (Mantel and Haenszel, "
    "with the range of Greenland and Robins and the test of Cochran, Mantel and Haenszel). The "
    "strata disagree if Breslow and Day's test gives a p-value under 0.005. A pooled "
    "difference needs one under 0.045, so that the two tests share the 0.05."
)
_STAGES = "With stages, the ranges and tests also allow for the number of stages."


def sections(runs: Runs) -> Iterator[Section]:
    if not (shown := audits(runs)[:MOST_AUDITS]):
        return
    if tables := [_regulators(audit) for audit in shown if audit.overall.impacts]:
        yield Section("The regulators' figures", [_REGULATORS, *tables])
    left_out = [block for audit in shown for block in _exclusions(audit)]
    if any(x.set_aside or x.ungrouped or x.facts.get("excluded") for x in shown):
        yield Section("Who is left out, and why", left_out)
        left_out = []
    method = [
        *left_out,
        *_METHOD,
        _STRATA * any(x.within for x in shown),
        _STAGES * any(x.stages for x in shown),
    ]
    yield Section("How the figures were made", method)


def _regulators(audit: Audited) -> Table:
    impacts = {x.group: x for x in sorted(audit.overall.impacts, key=lambda x: x.ratio)}
    rows = []
    for group in [*impacts, audit.overall.reference]:
        ratio = audit.value("impact_ratio", group)
        under = ("yes" if is_under(ratio) else "no") if group in impacts and ratio >= 0 else ""
        row: list[Cell] = [group, Number(ratio, form=_three_decimals), under]
        row += [
            Number(audit.value("standard_deviations", group), form=".2f"),
            Number(impacts[group].uncorrected_p, form=".2g") if group in impacts else None,
            Number(audit.value("ofccp_shortfall", group), form=",.0f"),
            Interval(
                audit.value("lowest_rate", group), audit.value("highest_rate", group), form=".1%"
            ),
        ]
        rows.append(row)
    columns = ["Group", "Observed ratio", "Under four-fifths?", "Standard deviations"]
    columns += ["Uncorrected p", "OFCCP shortfall", "Rate with the unknown"]
    ignoring = f", ignoring {audit.within}" if audit.within else ""
    caption = f"By {audit.title}{ignoring}, against {audit.overall.reference}."
    if audit.unknown or audit.ungrouped:
        caption += (
            " The last column is the range that people of unknown group leave open: all of them "
            "might be of this group, and all or none selected."
        )
    return Table(columns, rows, caption).without_empty_columns()


def _three_decimals(ratio: float) -> str:
    return f"{min(ratio, 0.799) if is_under(ratio) else ratio:.3f}"


def _exclusions(audit: Audited) -> Iterator[Block]:
    everyone = audit.heads.people.sum() + audit.ungrouped
    rows: list[list[Cell]] = []
    is_over_the_law = False
    for group in [*audit.small, *audit.unknown]:
        selected, people = audit.heads.counts(group)
        why = "too few to judge" if group in audit.small else "their group is not known"
        rate = Number(audit.value("selection_rate", group), form=".1%")
        rows.append([group, why, people, Number(people / everyone, form=".1%"), selected, rate])
        is_over_the_law |= group in audit.small and 50 * people >= everyone
    if audit.ungrouped:
        share = Number(audit.ungrouped / everyone, form=".1%")
        rows.append(
            ["No group given", "their group is not known", audit.ungrouped, share, None, None]
        )
    source = f", from {audit.facts['source']}" if audit.facts.get("source") else ""
    opening = f"By {audit.title}: {everyone:,} people{source}."
    if rows:
        caption = f"{opening} These are counted, but have no impact ratio."
        if is_over_the_law:
            caption += (
                " New York's Local Law 144 lets only a group under 2% go without one. "
                "dataset.min_group=2% keeps to that."
            )
        yield Table(["Group", "Reason", "People", "Share", "Selected", "Rate"], rows, caption)
    else:
        yield f"{opening} Every group is compared."
    if excluded := audit.facts.get("excluded"):
        parts = "; ".join(f"{counted(n, 'row')} with {why}" for why, n in excluded.items())
        yield f"Left out of these figures: {parts}."
