"""The question that fairsel is for: how much of each result is the seed?"""

from collections.abc import Iterator

from fairsel.core import Terms, grouped
from fairsel.report._cases import Case
from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general import _seed_plots as plots
from fairsel.report.general._advice import precision_table
from fairsel.report.general._causes import causes, headlines
from fairsel.report.general._headline import Headline, named
from fairsel.report.general._value_plots import values
from fairsel.report.page._blocks import MOST_OPEN_ROWS, Block, Section, Table
from fairsel.report.page._cells import Cell, extreme_cells
from fairsel.report.page._words import UNDEFINED, joined, left_out
from fairsel.results import Key
from fairsel.stats import ALPHA, FLOOR, INSTANCE, METHOD, NOISE, UNKNOWN

MOST_CASES = 200  # in a table or a figure
MOST_METRICS = 24
BASES = {"exact": "exact law", "repeats": "repeated data_seeds", "se": "standard errors"}


def sections(runs: Runs) -> Iterator[Section]:
    families = headlines(runs)
    for family, every in families.items():
        cases, found = [h.case for h in every], evenly(every, MOST_CASES)
        terms, omitted = cases[0].declared.terms, left_out(len(found), len(cases), "settings")
        several = [h for h in every if h.case.runs > 1]
        findings = causes(every, len(families) == 1)
        blocks: list[Block] = [terms.explained]
        if any(h.summary.sd > 0 for h in several):
            scenarios = [s for s in runs.scenarios(family) if s.cases[0] in cases]
            blocks += [
                *plots.by_seed(several, scenarios, terms.instance),
                _verdicts(found, terms, omitted),
                *plots.dots(scenarios, terms.instance),
                *plots.variance(several, terms.instance, terms.noise),
                _by_metric([h.case for h in found], terms),
            ]
        elif not several and runs.is_led_by(findings):
            (first,) = findings
            own = [scenario for scenario in runs.scenarios(family) if scenario.title == first.where]
            blocks += values(own, (first.metric, first.group))
        title = f"Is it the seed? ({family})" if len(families) > 1 else "Is it the seed?"
        folded = bool(several) or len(found) > MOST_OPEN_ROWS
        if several or not cases[0].sample.reuses_rows:  # else it could advise nothing
            blocks.append(precision_table(found, terms, folded))
        yield Section(title, blocks, findings)


def _verdict_cell(word: str, terms: Terms) -> str:
    return {INSTANCE: terms.instance, METHOD: "method", NOISE: "noise", UNKNOWN: UNDEFINED}[word]


def _verdicts(found: list[Headline], terms: Terms, omitted: str) -> Table:
    def row(h: Headline) -> list[Cell]:
        is_still = h.verdict == NOISE and h.summary.sd == 0 and h.split.noise == 0
        cause = "nothing" if is_still else _verdict_cell(h.verdict, terms)
        names = [h.case.scenario, h.case.name, cause, named(h.key)]
        return [*names, *extreme_cells(h.summary), *h.split.deviations]

    bases = joined(BASES[x] for x in dict.fromkeys(h.split.basis for h in found) if x)
    columns = ["Dataset", "Algorithm", "Moved by", "Widest figure", "Lowest", "Highest"]
    return Table(
        [*columns, "SD seen", f"SD, {terms.instance}", "SD, method", "SD, noise"],
        [row(h) for h in found],
        "The verdict on each algorithm. Lowest to highest is the range that a cherry-picker could "
        f"report. A verdict has at most a {ALPHA:.0%} chance of a false alarm, over all its "
        f"figures. Basis: {bases or 'none'}. An effect of the {terms.instance} counts from an "
        f"SD of {FLOOR} in a rate or a gap, and of {FLOOR:.2%} of the mean otherwise. A dash is a "
        f"part that these runs cannot estimate.{omitted}",
        folded=len(found) > MOST_OPEN_ROWS,
    )


def _by_metric(cases: list[Case], terms: Terms) -> Table:
    columns = {case: _verdict_columns(case) for case in cases}
    names = list(dict.fromkeys(name for found in columns.values() for name in found))

    def row(case: Case) -> list[str]:
        words = (case.verdict(columns[case].get(name, [])) for name in names[:MOST_METRICS])
        return [case.scenario, case.name, *(_verdict_cell(word, terms) for word in words)]

    return Table(
        ["Dataset", "Algorithm", *names[:MOST_METRICS]],
        [row(case) for case in cases],
        "The verdict on every metric, over all its groups."
        + left_out(MOST_METRICS, len(names), "metrics"),
        folded=True,
    )


def _verdict_columns(case: Case) -> dict[str, list[Key]]:
    """The figures by metric, with those that the headline verdict leaves out set apart."""
    covered = set(case.headline_keys)
    metrics = {metric for metric, _ in covered}

    def name(key: Key) -> str:
        metric, group = key
        if key in covered or metric not in metrics:
            return metric
        return f"{metric} by group" if group else f"{metric} overall"

    return grouped(case.sample.keys, name)
