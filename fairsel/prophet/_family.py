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
        words="part of a prophet's value",
        percent=True,
    ),
    "fair_ratio": MetricInfo(
        "The average value picked, as a part of what someone who saw all values first would get "
        "while giving each group its target share.",
        better="higher",
        words="part of a fair prophet's value",
        percent=True,
    ),
    "share_gap": selection.SHARE_GAP,
    **selection.SEAT_METRICS,
}
FOR_ONE_SEAT = (
    "fair_prophet",
    "fair_iid",
    "sc",
    "ehks",
    "cfhov",
    "dp_fair",
    "dp_optimal",
    "dp_published",
)
FOR_SEATS = ("offline", "dp_seats", "static", "fair_seats")
TERMS = replace(
    selection.TERMS,
    problem=(
        "Candidates arrive one at a time. A rule knows what values to expect of each, must take "
        "or refuse each on the spot, and is compared with a prophet who sees all values first."
    ),
    algorithm_words={
        "fair_prophet": "the paper's fair rule",
        "fair_iid": "the paper's fair rule for like groups",
        "sc": "Samuel-Cahn's threshold",
        "ehks": "Ehsani et al.'s threshold",
        "cfhov": "the rule of falling thresholds",
        "dp_fair": "the best fair online rule",
        "dp_optimal": "optimal stopping",
        "dp_published": "the published stopping rule",
        "offline": "the prophet",
        "dp_seats": "optimal stopping for many seats",
        "static": "the single threshold",
        "fair_seats": "the rule of even offers",
    },
    glossary={
        **selection.GLOSSARY,
        "instance": "The order and any past scores that a seed draws. All its trials use them.",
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
    optional_keys=selection.SEAT_KEYS | {"samples": None},
    metrics=METRICS,
    headline=("mean_value", "pick_rate", "total_value", "value_ratio", "share_gap"),
    results_version=2,
    libraries=("numpy", "scipy"),
    judged_by_group=("pick_rate", "seats"),
    opening_sections=(
        "fairsel.selection.paper._sections.sections",
        "fairsel.selection.sections._seats.sections",
        "fairsel.prophet.sections._past_scores.sections",
    ),
    sections=(
        "fairsel.prophet.sections._value.sections",
        "fairsel.selection.sections._thresholds.sections",
    ),
    answers=(
        "fairsel.selection.paper._tables.answers",
        "fairsel.selection.sections._lead.answers",
        "fairsel.prophet.sections._answers.answers",
    ),
    needs_details=True,
    terms=TERMS,
)
