"""Each setting of a sweep over its seeds, cut to a size that a store and its UI can hold."""

import numpy as np

from fairsel.core import grouped
from fairsel.report._cases import Case
from fairsel.report._choosing import evenly
from fairsel.report._runs import Runs
from fairsel.results import Key
from fairsel.store import Aggregate, Overview

MOST_SETTINGS = 1_000
MOST_FIGURES = 20_000  # pairs of metric and group, shared among the settings
MOST_SERIES = 5_000  # likewise
MOST_POINTS = 60_000  # in all series together
MOST_STEPS = 320  # of one series: MLflow's charts draw no more
_MOST_SERIES_EACH = 60
_ELSEWHERE = "results.csv has them all."


def overview(runs: Runs) -> Overview:
    every_case = runs.cases()
    cases = _chosen(every_case)
    notes = []
    if len(cases) < len(every_case):
        notes.append(
            f"MLflow's comparison has {len(cases):,} of the {len(every_case):,} settings, evenly "
            f"spaced within each dataset and algorithm. {_ELSEWHERE}"
        )
    most_series = min(MOST_SERIES // len(cases), _MOST_SERIES_EACH)
    all_series = sum(min(len(_charted(case)), most_series) for case in cases)
    most_steps = min(MOST_POINTS // max(all_series, 1), MOST_STEPS)
    most_figures = MOST_FIGURES // len(cases)
    aggregates = [_aggregate(case, most_figures, most_series, most_steps) for case in cases]
    return Overview(aggregates, notes, [str(found) for found in runs.answers])


def _chosen(cases: list[Case]) -> list[Case]:
    """Each dataset and algorithm gets an equal share, and passes on what it does not need."""
    groups = sorted(grouped(cases, lambda case: (case.dataset, case.algorithm)).values(), key=len)
    chosen: set[Case] = set()
    for done, group in enumerate(groups):
        if room := (MOST_SETTINGS - len(chosen)) // (len(groups) - done):
            chosen.update(evenly(group, room))
    return [case for case in cases if case in chosen]


def _leading(case: Case) -> list[Key]:
    return list(dict.fromkeys([(metric, "") for metric in case.main_metrics] + case.headline_keys))


def _charted(case: Case) -> list[Key]:
    """None where there is just one result, which no seed changes."""
    return [] if case.sample.is_one_table else _leading(case)


def _aggregate(case: Case, most_figures: int, most_series: int, most_steps: int) -> Aggregate:
    notes = []
    main = [(metric, "") for metric in case.main_metrics]
    overall = [key for key in case.sample.keys if not key[1]]
    keys = list(dict.fromkeys(main + overall + case.headline_keys + case.sample.keys))
    if len(keys) > most_figures:
        notes.append(f"Thinned to {most_figures:,} of {len(keys):,} metrics. {_ELSEWHERE}")
    summaries = {key: case.summaries[key] for key in keys[:most_figures]}

    charted = _charted(case)
    if len(charted) > most_series:
        notes.append(f"Thinned to {most_series:,} of {len(charted):,} series. {_ELSEWHERE}")
    name, steps, values = _by_seed(case)
    rows = evenly(np.argsort(steps).tolist(), most_steps)
    if charted and len(rows) < len(steps):
        notes.append(
            f"Each series is thinned to {len(rows):,} of {len(steps):,} seeds, evenly spaced. The "
            "means and intervals rest on all of them."
        )
    series = {}
    for key in charted[:most_series]:
        column = values[rows, case.sample.column[key]]
        defined = np.isfinite(column)
        series[key] = dict(
            zip(steps[rows][defined].tolist(), column[defined].tolist(), strict=True)
        )
    return Aggregate(case.first, case.runs, summaries, name, series, notes)


def _by_seed(case: Case) -> tuple[str, np.ndarray, np.ndarray]:
    """The name of the series, their steps, and one row of values for each step."""
    sample = case.sample
    if len(np.unique(sample.seeds)) == len(sample.seeds):
        return "by_seed", sample.seeds, sample.value
    data_seeds = np.unique(sample.data_seeds)
    name = "by_data_seed" if len(data_seeds) == len(sample.seeds) else "mean_by_data_seed"
    return name, data_seeds, sample.mean_by_instance(sample.value)
