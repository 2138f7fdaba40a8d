"""The means in brief, as tables of text for a terminal or a notebook."""

import math
from typing import Any, NamedTuple

from fairsel.core import counted, grouped, printable, short_labels
from fairsel.report._cases import Case
from fairsel.report._names import NO_DATASET, algorithm_settings, bare_keys, dataset_settings
from fairsel.report._runs import Runs
from fairsel.report._swept import without_shared
from fairsel.report.page._finding import FirstScreen
from fairsel.report.page._words import without_residue
from fairsel.results import Key, Setting
from fairsel.stats import as_typed

EXACT = "exact"  # the heading of a column of exact values
_FOUR_DIGITS = 0.003  # the relative error that supports them
_MOST_ROWS = 60
_MOST_METRICS = 3  # of a family that has no headline


class Brief(NamedTuple):
    """One dataset, with a row for each setting of it and of an algorithm."""

    title: str
    columns: list[str]
    rows: list[list[str]]


def digest(runs: Runs) -> tuple[list[Brief], list[str]]:
    """The tables, and the notes that go under them. Their means are those of the page."""
    cases = runs.cases()
    shown = cases[:_MOST_ROWS]
    keys = dict(zip(shown, dataset_settings([case.setting for case in shown]), strict=True))
    tables = grouped(shown, lambda case: (case.dataset, *_headline(case))).values()
    figures = [_leading(alike, runs.question.metric) for alike in tables]
    briefs = [
        _brief(x, [keys[case] for case in x], k) for x, k in zip(tables, figures, strict=True)
    ]
    notes = []
    metrics = {key[0] for case in cases for key in case.setting.keys}
    if (some := len({key[0] for leading in figures for key in leading})) < len(metrics):
        notes.append(f"Shown: {some} of {len(metrics):,} metrics; results.csv has them all.")
    if len(cases) > _MOST_ROWS:
        notes.append(f"and {len(cases) - _MOST_ROWS:,} more settings")
    if any(case.runs > 1 for case in cases):
        notes.append("Mean ± standard deviation over seeds.")
    if any(_count(case, key) for leading in figures for key in leading for case in shown):
        notes.append("In brackets: how many runs have a value, where some do not.")
    return briefs, notes


def closing_lines(runs: Runs) -> tuple[list[str], list[str]]:
    """The further findings, and then the lines to end with: the doubts and the answer."""
    answer, doubts, further = FirstScreen.of(runs.answers)
    before = [f"{found.sentence} {found.caution}".rstrip() for found in further]
    last = [f"Caution: {doubt}" for doubt in doubts]
    if answer:
        before, last = [*filter(None, [answer.detail]), *before], [*last, answer.sentence]
    return list(map(printable, before)), list(map(printable, last))


def _brief(cases: list[Case], dataset_keys: list[dict[str, Any]], figures: list[Key]) -> Brief:
    """Keys that all rows share go into the title, and each of the others gets a column."""
    settings = [case.setting for case in cases]
    columns = ["algorithm"]
    cells = [_titles([case.algorithm for case in cases], algorithm_settings(settings))]
    swept = dict.fromkeys(key for keys in without_shared(dataset_keys) for key in keys)
    for key in swept:
        columns.append(printable(key.removeprefix("dataset.")))
        cells.append(_values(key, settings))
    for metric, group in figures:
        columns.append(printable(as_typed((metric, group))))
        cells.append([_mean(case, (metric, group)) for case in cases])
        if any(exact := [_exact(case, (metric, group)) for case in cases]):
            columns.append(EXACT)
            cells.append(exact)
    fixed = {key: x for key, x in dataset_keys[0].items() if key not in swept}
    parts = _titles(["" if cases[0].dataset == NO_DATASET else cases[0].dataset], [fixed])
    if not all(setting.same_decisions for setting in settings):
        least, most = min(case.runs for case in cases), max(case.runs for case in cases)
        parts.append(counted(most, "seed") if least == most else f"{least:,} to {most:,} seeds")
    title = ", ".join(filter(None, parts))
    return Brief(title, columns, [list(row) for row in zip(*cells, strict=True)])


def _values(key: str, settings: list[Setting]) -> list[str]:
    """The value of a key in each setting, be it the default."""
    every = ({"trials": int(s.trials[0]), "engine": s.engine, **s.params} for s in settings)
    labels = short_labels([{"": keys.get(key)} for keys in every])
    return [printable(text.removeprefix("=")) for text in labels]


def _headline(case: Case) -> list[Key]:
    return [(metric, group) for metric, group in case.setting.headline if not group]


def _leading(cases: list[Case], asked: str) -> list[Key]:
    """The figure that was asked about, and the family's headline or else the first metrics."""
    keys = list(dict.fromkeys(key for case in cases for key in case.setting.keys))
    overall = [key for key in keys if not key[1]]
    usual = _headline(cases[0]) or (overall or keys)[:_MOST_METRICS]
    return list(dict.fromkeys([key for key in keys if as_typed(key) == asked] + usual))


def _titles(names: list[str], settings: list[dict[str, Any]]) -> list[str]:
    pairs = zip(names, short_labels(list(map(bare_keys, settings))), strict=True)
    return [printable(f"{name} {setting}".strip()) for name, setting in pairs]


def _mean(case: Case, key: Key) -> str:
    s = case.summary(*key)
    if not s.runs:
        return "undefined"
    spread = f"±{_shown(case, key, s.sd)}" if s.runs > 1 else ""
    return f"{_shown(case, key, s.mean)}{spread}{_count(case, key)}"


def _count(case: Case, key: Key) -> str:
    have, tried = case.summary(*key).runs, case.runs + len(case.setting.failed)
    return f" ({have:,} of {tried:,})" if 0 < have < tried else ""


def _exact(case: Case, key: Key) -> str:
    s = case.summary(*key)
    if math.isnan(s.exact):
        return ""
    is_rate = case.setting.metrics[key[0]].high == 1  # whose mean may be tiny itself
    exact = without_residue(s.exact, 1 if is_rate else s.mean)
    return case.measure(*key).value(exact, _FOUR_DIGITS * abs(exact)).replace("−", "-")


def _shown(case: Case, key: Key, x: float) -> str:
    """Rounded by the mean's interval or the spread, whichever is less. Else to four digits."""
    s = case.summary(*key)
    error = min(
        (e for e in ((s.high - s.low) / 2, s.sd) if e > 0), default=_FOUR_DIGITS * abs(s.mean)
    )
    return case.measure(*key).value(x, error).replace("−", "-")
