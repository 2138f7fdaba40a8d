"""Algorithms side by side, and compared seed by seed."""

import math
from collections.abc import Iterator

from fairsel.core._records import grouped
from fairsel.report._runs import Case, Runs, evenly
from fairsel.report.general._headline import named
from fairsel.report.general._matches import Match, matches
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._words import (
    digits_for,
    left_out,
    number,
    p_value,
    percent,
    span,
    with_interval,
    without_residue,
)

MOST_CASES = 200

_PAIRED = (
    "Algorithms are compared seed by seed. The order flips in a seed that ranks the two against "
    "their means: from that seed alone, one would report the opposite."
)
_ONE_SEED = "These comparisons rest on one seed. Another may rank the algorithms differently."
_TESTED = (
    "The p-value is that of Student's paired test, which sees only the spread over seeds. Holm's "
    "p allows for all the comparisons in its table. A wins a seed with the better value, or with "
    "the higher one where the table says so, and a tie counts half. The seeds needed would show a "
    "difference of the size seen 4 times in 5, and are a rough guide."
)
_ONE_TABLE = (
    "These seeds re-split one table, so the intervals and p-values are about this table: more "
    "seeds narrow them, but add no rows. For a claim about other data of its kind, read Nadeau "
    "and Bengio's corrected interval, which allows for the rows that the splits share."
)


def sections(runs: Runs) -> Iterator[Section]:
    families = grouped((c for c in runs.cases() if not c.is_audit), lambda case: case.family)
    for family, cases in families.items():
        overall, by_group = matches(runs.scenes(family))
        is_plain = cases[0].is_plain  # then the opening section gives the means and the findings
        blocks: list[Block] = [] if is_plain else [_means(cases)]
        found = overall + by_group
        has_seeds = any(match.result.pairs > 1 for match in found)
        if found:
            compared = {case for match in found for case in (match.first, match.second)}
            text = _PAIRED if has_seeds else _ONE_SEED
            blocks.append(text + left_out(len(compared), len(cases), "settings"))
        if overall:
            has_intervals = any(math.isfinite(match.result.difference_low) for match in overall)
            caption = f"Paired comparisons{', with 95% intervals' if has_intervals else ''}."
            blocks.append(_table(overall, caption, MOST_OPEN_ROWS))
        if has_seeds:
            blocks.append(_TESTED)
        if any(map(_splits_one_table, found)):
            blocks.append(_ONE_TABLE)
        blocks += _evidence_table(overall, "How sure each difference is.", MOST_OPEN_ROWS)
        if by_group:
            most_open = 0 if overall else MOST_OPEN_ROWS
            blocks.append(_table(by_group, "The comparisons for each group.", most_open))
            blocks += _evidence_table(by_group, "How sure each group's difference is.", most_open)
        title = "How the algorithms compare" if found else "The main results"
        title += f" ({family})" if len(families) > 1 else ""
        if blocks:
            yield Section(title, blocks, [] if is_plain else _findings(overall))


def _splits_one_table(match: Match) -> bool:
    return math.isfinite(match.evidence.corrected_low)


def _findings(matches: list[Match]) -> list[str]:
    """The clearest difference in the first metric, and the order that seeds overturn most."""
    if not (repeated := [match for match in matches if match.result.pairs > 1]):
        return []
    clear = [match for match in repeated if match.is_clear]
    if not clear:
        return ["No difference between the algorithms stands out from the spread over seeds."]
    first = max(
        (m for m in clear if (m.key, m.first.scene) == (clear[0].key, clear[0].first.scene)),
        key=lambda match: abs(match.result.difference),
    )
    r = first.result
    size = (
        f"{number(r.ratio)} times (95% interval {span(r.ratio_low, r.ratio_high)})"
        if 0 < r.ratio_low <= r.ratio_high < 100
        else f"{number(abs(r.difference))} {'above' if r.difference > 0 else 'below'}"
    )
    text = (
        f"On {first.first.scene}, the {named(first.key)} of {first.first.name} is {size} that of "
        f"{first.second.name}, and {first.flips_in_words}."
    )
    if _splits_one_table(first):
        low, high = first.evidence.corrected_low, first.evidence.corrected_high
        text += (
            " That is about this table. Allowing for the rows that its splits share, the "
            f"difference is {span(low, high)}."
        )
    shaky = max(clear, key=lambda match: match.result.flips / match.result.pairs)
    if shaky is not first and shaky.result.flips:
        order = "above" if shaky.result.difference > 0 else "below"
        where = "There" if shaky.first.scene == first.first.scene else f"On {shaky.first.scene}"
        text += (
            f" {where}, {shaky.first.name} is {order} {shaky.second.name} in "
            f"{named(shaky.key)} on average, yet {shaky.flips_in_words}."
        )
    return [text]


def _means(cases: list[Case]) -> Table:
    shown, metrics = evenly(cases, MOST_CASES), cases[0].main_metrics
    has_law = any(math.isfinite(case.summary(m).exact) for case in shown for m in metrics)

    columns = ["Dataset", "Algorithm"]
    rows = [[case.scene, case.name] for case in shown]
    for metric in metrics:
        columns += [metric, "Exact"] if has_law else [metric]
        for row, case in zip(rows, shown, strict=True):
            row.append(with_interval(*case.summary(metric).estimate))
            if has_law:
                summary = case.summary(metric)
                row.append(number(without_residue(summary.exact, summary.mean)))
    caption = "Means over seeds, with 95% intervals." + left_out(len(shown), len(cases), "settings")
    return Table(columns, rows, caption, folded=len(rows) > MOST_OPEN_ROWS)


def _about(match: Match, has_one_scene: bool) -> list[str]:
    scene = "" if has_one_scene else match.first.scene
    return [scene, match.first.name, match.second.name, named(match.key)]


def _has_one_scene(matches: list[Match]) -> bool:
    return len({match.first.scene for match in matches}) == 1


def _captioned(caption: str, matches: list[Match]) -> str:
    """A dataset that all rows share is named once, which leaves room for the figures."""
    scene = matches[0].first.scene if _has_one_scene(matches) else ""
    return f"{scene}. {caption}" if scene else caption


def _table(matches: list[Match], caption: str, most_open: int) -> Table:
    rows, has_one_scene = [], _has_one_scene(matches)
    caption = _captioned(caption, matches)
    for match in matches:
        r = match.result
        ratio = with_interval(r.ratio, r.ratio_low, r.ratio_high)
        flips = f"{r.flips:,} of {r.pairs:,}" + (f", {r.ties:,} tied" if r.ties else "")
        cells = [_difference(match), ratio, flips if r.pairs > 1 else ""]
        rows.append(_about(match, has_one_scene) + cells)
    columns = ["Dataset", "A", "B", "Metric", "A − B", "A ÷ B", "Order flips"]
    return Table(columns, rows, caption, folded=len(rows) > most_open).without_empty_columns()


def _difference(match: Match) -> str:
    r = match.result
    if not match.first.is_plain:
        return with_interval(r.difference, r.difference_low, r.difference_high)
    if match.is_constant:
        return number(r.difference, digits_for(r.difference, 0))
    digits = digits_for(r.difference, r.difference_high - r.difference_low)
    return with_interval(r.difference, r.difference_low, r.difference_high, digits)


def _evidence_table(matches: list[Match], caption: str, most_open: int) -> list[Table]:
    """One table, or none if no comparison has two seeds."""
    repeated = [match for match in matches if match.result.pairs > 1]
    has_direction = any(match.evidence.better for match in repeated)
    rows, has_one_scene = [], _has_one_scene(repeated)
    caption = _captioned(caption, repeated)
    for match in repeated:
        e = match.evidence
        wins = f"{percent(e.win_chance)} ({percent(e.win_low)} to {percent(e.win_high)})"
        if has_direction and not e.better:
            wins += " higher"
        row = [*_about(match, has_one_scene), p_value(e.p_value), p_value(e.p_holm), wins]
        rows.append([*row, number(e.seeds_needed, 0), span(e.corrected_low, e.corrected_high)])
    columns = ["Dataset", "A", "B", "Metric", "p-value", "Holm's p"]
    columns += ["A wins" if has_direction else "A is higher", "Seeds needed", "A − B, corrected"]
    if any(1 < len(m.first.sample.units) < m.first.runs for m in repeated):
        caption += " Seeds that share a data_seed count as one, also in the seeds needed."
    table = Table(columns, rows, caption, folded=len(rows) > most_open)
    return [table.without_empty_columns()] if rows else []
