"""The metrics that set each group's selection rate against that of the reference."""

import math
from collections.abc import Sequence

import numpy as np

from fairsel.classify.measuring._pairs import Comparison, is_under, standard_deviations
from fairsel.core import Metric


def impact_metrics(
    rates: Sequence[Metric], people: np.ndarray, compared: np.ndarray, reference: str
) -> list[Metric]:
    """The impact ratio and the shortfall, from the selection rates.

    The overall ratio is the lowest or, if all are above the reference, the reference's own.
    """
    base = next((rate for rate in rates if rate.group == reference and rate.value > 0), None)
    ratios, shortfalls = [], []
    for rate, size, kept in zip(rates, people, compared, strict=True):
        ratio = se = shortfall = math.nan
        if base and kept:
            ratio = rate.value / base.value
            se = math.hypot(rate.se, ratio * base.se) / base.value
            shortfall = float(max(base.value - rate.value, 0) * size)
        ratios.append(Metric("impact_ratio", rate.group, ratio, se))
        shortfalls.append(Metric("shortfall", rate.group, shortfall))
    others = [x for x in ratios if not math.isnan(x.value) and x.group != reference]
    lowest = min(others, key=lambda ratio: ratio.value, default=ratios[0])
    if lowest.value > 1:
        lowest = lowest._replace(value=1 / lowest.value, se=lowest.se / lowest.value**2)
    return [lowest._replace(group=""), *ratios, *shortfalls]


def regulators_metrics(
    rates: Sequence[Metric], people: np.ndarray, comparison: Comparison
) -> list[Metric]:
    """Each compared group against the reference alone, as if there were no other."""
    by_name = {rate.group: (rate, size) for rate, size in zip(rates, people, strict=True)}
    metrics = []
    for impact in comparison.impacts:
        (rate, size), (base, base_size) = by_name[impact.group], by_name[impact.against]
        figures = {
            "under_four_fifths": is_under(impact.ratio),
            "standard_deviations": standard_deviations(
                *np.array([rate.value, rate.total, base.value, base.total])
            ),
            "uncorrected_p": impact.uncorrected_p,
            "ofccp_shortfall": max(base.value - rate.value, 0)
            * size
            * base_size
            / (size + base_size),
        }
        metrics += [Metric(name, impact.group, float(value)) for name, value in figures.items()]
    return sorted(metrics, key=lambda metric: metric.metric)


def unknown_range(rates: Sequence[Metric], people: np.ndarray, unknown: int) -> list[Metric]:
    """Each rate if all the `unknown` people were of that group, and none or all were selected."""
    pairs = list(zip(rates, people.tolist(), strict=True)) if unknown else []
    return [
        Metric(name, rate.group, (rate.value * size + chosen) / (size + unknown))
        for name, chosen in (("lowest_rate", 0), ("highest_rate", unknown))
        for rate, size in pairs
    ]
