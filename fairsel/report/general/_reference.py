"""The end of the page: every statistic, then the methods, the command and the provenance."""

from collections.abc import Iterator
from operator import attrgetter

from fairsel.core import counted, listed, show
from fairsel.report._cases import Case, seed_pairs
from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.report.general._methods import paragraphs, seed_ranges
from fairsel.report.page._blocks import Block, Command, Section, Table
from fairsel.report.page._cells import Cell, Interval, Number, extreme_cells
from fairsel.report.page._words import digits_for, left_out, without_residue

MOST_CASES = 60
MOST_ROWS = 3000  # in all the tables
COLUMNS = ["Metric", "Group", "Mean", "95% interval", "Exact", "SD", "SD from instance"]
COLUMNS += ["SD from method", "SD from noise", "5%", "Median", "95%", "Lowest", "Highest"]
PLAIN_COLUMNS = {"SD from instance": "SD between data_seeds", "SD from method": "SD within one"}


def sections(runs: Runs) -> Iterator[Section]:
    if not (cases := runs.cases()):
        return
    if not runs.has_seeds and cases[0].records:  # the family's own sections have every figure
        yield Section("Command and provenance", _provenance(runs))
        return
    rows = min(max(len(case.setting.keys) for case in cases), 400)
    shown = evenly(cases, min(MOST_CASES, MOST_ROWS // max(rows, 1)))
    text = (
        "Each metric over the seeds. A dash is undefined or unknown. In Python, "
        "fairsel.report.summarize and split_variance give these as DataFrames."
        + left_out(len(shown), len(cases), "settings")
    )
    single = (case for case in cases if case.is_plain and case.runs == 1)
    if sum(case.sample.keys == case.headline_keys for case in single) < len(cases):  # not yet shown
        yield Section("All statistics", [text, *map(_statistics, shown)])
    if methods := paragraphs(runs):
        yield Section("Methods, for a paper", methods)
    yield Section("Command and provenance", _provenance(runs))


def _statistics(case: Case) -> Table:
    incomplete = any(s.undefined for s in case.summaries.values())
    rows: list[list[Cell]] = []
    for (metric, group), s in case.summaries.items():
        _, instance_sd, *other_sds = case.splits[metric, group].deviations
        digits = digits_for(s.mean, s.sd) if case.is_plain else 4
        exact, instance_sd = (without_residue(x, s.mean) for x in (s.exact, instance_sd))
        figures = [exact, s.sd, instance_sd, *other_sds, s.q05, s.median, s.q95]
        row: list[Cell] = [
            metric,
            group,
            Number(s.mean, digits=digits),
            Interval(s.low, s.high, digits),
        ]
        cells: list[Cell] = [
            *(Number(x, digits=digits) for x in figures),
            *extreme_cells(s, digits),
        ]
        rows.append([*row, *cells, s.undefined] if incomplete else [*row, *cells])
    columns = [*COLUMNS, "Seeds without a value"] if incomplete else COLUMNS
    caption = f"{case.title}, {counted(case.runs, 'seed')}"
    if case.is_plain:
        columns = [PLAIN_COLUMNS.get(name, name) for name in columns]
    return Table(columns, rows, caption, folded=True).without_empty_columns()


def _provenance(runs: Runs) -> list[Block]:
    pairs = seed_pairs(runs.cases())
    settings = [case.setting for case in runs.cases()]
    facts: dict[str, dict[str, None]] = {}
    for case in runs.cases():
        owner = {"data_sha256": f" of {case.dataset}", "source_sha256": f" of {case.family}"}
        for record in case.records:
            for name, value in record.provenance.items():
                if value:
                    facts.setdefault(name + owner.get(name, ""), {})[value] = None
    changed: dict[str, dict[str, None]] = {}
    for key in dict.fromkeys(key for s in settings for key in s.changed if "." in key):
        # The settings of an algorithm or dataset in which the key was changed, also at its default.
        owner_of = attrgetter("algorithm" if key.startswith("algorithm.") else "dataset")
        owners = {owner_of(s) for s in settings if key in s.changed}
        values = ({**s.params, **s.changed} for s in settings if owner_of(s) in owners)
        changed[key] = {show(keys[key]): None for keys in values if key in keys}
    rows = [["seed", _ranges({seed for seed, _ in pairs})]]
    is_plain = all(case.is_plain for case in runs.cases())
    if not is_plain or any(seed != data_seed for seed, data_seed in pairs):
        rows.append(["data_seed", _ranges({data_seed for _, data_seed in pairs})])
    if not is_plain:
        if engines := dict.fromkeys(s.engine for s in settings if s.engine):
            rows.append(["engine", listed(engines)])
        rows.append(["trials", listed(sorted({n for s in settings for n in s.trials.tolist()}))])
    rows = rows if runs.has_seeds else []
    rows += [[key, listed(map(runs.without_folders, values))] for key, values in changed.items()]
    rows += [[name, listed(facts[name], 4)] for name in sorted(facts)]
    command = runs.without_folders(runs.results.command)
    origin = Command(command) if command else f"These runs were read from {runs.origin}."
    return [origin, Table(["What", "Value"], rows)]


def _ranges(seeds: set[int]) -> str:
    return listed(seed_ranges(seeds))
