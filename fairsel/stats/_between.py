"""Intervals of figures that compare groups, from the rates of one run."""

import numpy as np

from fairsel.stats._intervals import ratios_to_highest
from fairsel.stats._sample import Sample


def compared_groups(sample: Sample, rate: str) -> list[str]:
    """The groups that have this rate, but for those that are marked as not compared."""
    aside = {
        group
        for (_, group), j in sample.column.items()
        if sample.info[j].marks_compared and sample.mean[j] == 0
    }
    return [g for metric, g in sample.keys if metric == rate and g and g not in aside]


def ratio_intervals(sample: Sample, confidence: float) -> dict[int, tuple[float, float]]:
    """By column, the interval of each ratio to the highest rate, from its first defined run.

    It is undefined if the sample lacks the rates behind it.
    """
    found: dict[int, tuple[float, float]] = {}
    for metric, info in sample.metrics.items():
        if not info.ratio_in:
            continue
        columns = {group: j for (name, group), j in sample.column.items() if name == metric}
        found |= dict.fromkeys(columns.values(), (np.nan, np.nan))
        groups = compared_groups(sample, info.ratio_in)
        if not columns or len(groups) < 2:
            continue
        run = sample.defined[:, list(columns.values())].any(axis=1).argmax()
        rates = [sample.column[info.ratio_in, group] for group in groups]
        value, total = sample.value[run, rates], sample.total[run, rates]
        if not (value.max() > 0 and (total > 0).all()):
            continue
        figures = np.column_stack(
            [value / value.max(), *ratios_to_highest(value, total, confidence)]
        )
        by_group = dict(zip(groups, figures, strict=True)) | {"": figures.min(axis=0)}
        for group in columns.keys() & by_group.keys():
            ratio, low, high = by_group[group]
            if np.isclose(ratio, sample.value[run, columns[group]]):
                found[columns[group]] = low, high
    return found
