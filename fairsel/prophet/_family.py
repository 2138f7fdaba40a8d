"""The prophet family: its algorithms, its metrics and its sections of the report."""

from dataclasses import replace

from fairsel import selection
from fairsel.core import Family, MetricInfo
from fairsel.prophet._experiment import Experiment

METRICS = {
    "pick_rate": selection.PICK_RATE,
    "pick_share": selection.PICK_SHARE,
    "mean_value": selection.MEAN_VALUE,
    # Values may be negative and a rule may decline them all, so neither ratio has a bound.
    "prophet_ratio": MetricInfo(
        "The average value picked, as a part of what someone who saw all values first would get.",
        better="higher",
    ),
    "fair_ratio": MetricInfo(
        "The average value picked, as a part of what someone who saw all values first would get "
        "while giving each group its target share.",
        better="higher",
    ),
    "share_gap": selection.SHARE_GAP,
    **selection.SEAT_METRICS,
}
FOR_ONE_SEAT = ("fair_prophet", "fair_iid", "sc", "ehks", "cfhov", "dp_optimal", "dp_published")
FOR_SEATS = ("offline", "dp_seats", "static", "fair_seats")
TERMS = replace(
    selection.TERMS,
    problem=(
        "Candidates arrive one at a time. A rule knows what values to expect of each, must take "
        "or refuse each on the spot, and is compared with a prophet who sees all values first."
    ),
    glossary={
        **selection.GLOSSARY,
        "instance": "The order of arrival that a seed draws. All its trials use that order.",
        "threshold": "The value that a candidate must reach to be taken.",
        "E[max]": "The average value of the best candidate: what a prophet would earn.",
        "E[min]": "The average value of the best candidate, where lower is better.",
        "FairOpt": (
            "The most that a prophet could earn on average while giving each group its target "
            "share of the picks."
        ),
        "atoms": "Whether a value equal to the threshold is taken by lot (split) or always.",
    },
)

FAMILY = Family(
    experiment=Experiment,
    algorithms=FOR_ONE_SEAT + FOR_SEATS,
    only_with={"seats": FOR_SEATS},
    optional_keys=selection.SEAT_KEYS,
    metrics=METRICS,
    headline=("pick_rate", "mean_value", "total_value", "value_ratio", "share_gap"),
    results_version=2,
    libraries=("numpy", "scipy"),
    judged_by_group=("pick_rate", "seats"),
    opening_sections=(
        "fairsel.selection.paper._tables.sections",
        "fairsel.selection.sections._seats.sections",
    ),
    sections=(
        "fairsel.prophet.sections._value.sections",
        "fairsel.selection.sections._thresholds.sections",
    ),
    answers=("fairsel.selection.sections._answers.answers",),
    needs_details=True,
    terms=TERMS,
)
