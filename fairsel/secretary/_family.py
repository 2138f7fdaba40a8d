"""The secretary family: its algorithms, its metrics and its sections of the report."""

from dataclasses import replace

from fairsel import selection
from fairsel.core import Family, MetricInfo
from fairsel.secretary._experiment import Experiment

METRICS = {
    "pick_rate": selection.PICK_RATE,
    "max_rate": MetricInfo(
        "How often the rule picks someone who is the best of their own group.",
        0,
        1,
        "higher",
        words="chance of picking a group's best",
        group_words="chance of picking the best of {group}",
        percent=True,
    ),
    "pick_share": selection.PICK_SHARE,
    "best_rate": MetricInfo(
        "How often the rule picks the best candidate of all.",
        0,
        1,
        "higher",
        words="chance of picking the best candidate",
        percent=True,
    ),
    "mean_value": selection.MEAN_VALUE,
    "share_gap": selection.SHARE_GAP,
    "favourable_share": MetricInfo(
        "The part of the picks who truly had the favourable outcome.",
        0,
        1,
        "higher",
        words="share of picks with a favourable true outcome",
        percent=True,
    ),
    **selection.SEAT_METRICS,
    "top_recall": MetricInfo(
        "The part of the best set within the bounds that is seated.",
        0,
        1,
        "higher",
        words="share of the best set that is seated",
        percent=True,
    ),
}
FOR_SEATS = ("offline", "optimistic", "virtual", "single_ref", "kleinberg", "quota", "diverse")
FOR_PREDICTIONS = ("learned_dynkin", "pegging")
SEEN_KEYS = dict.fromkeys(["score", "score_bias", "score_noise", "prediction", "prediction_error"])
TERMS = replace(
    selection.TERMS,
    problem=(
        "Candidates arrive one at a time, in random order. A rule must take or refuse each on the "
        "spot, and wants the best."
    ),
    algorithm_words={
        "sa": "the classic rule",
        "scsa": "the group-lottery rule",
        "fair": "the within-group rule",
        "fair_shares": "the target-share rule",
        "learned_dynkin": "the rule that trusts predictions",
        "pegging": "the rule that waits for challengers",
        "optimistic": "the rising-bar rule",
        "single_ref": "the single-bar rule",
        "kleinberg": "the halving rule",
        "diverse": "the floors-first rule",
    },
    glossary={
        **selection.GLOSSARY,
        "p": (
            "For each group, the assumed chance that the best candidate of all is in it. It is "
            "also the share of the picks that the group is meant to get."
        ),
        "threshold": "How long a rule only watches, as a part of all the time, before it may pick.",
        "subsample": "The part of each group that a seed keeps, so that seeds meet other people.",
        "shuffle": "Deals the values to the groups at random, so that no group is better.",
        "ties": "Among equal values the later row wins (row), or the seed decides (random).",
    },
)

FAMILY = Family(
    experiment=Experiment,
    algorithms=("fair", "sa", "scsa", *FOR_PREDICTIONS, *FOR_SEATS),
    only_with={
        "seats": FOR_SEATS,
        "prediction": FOR_PREDICTIONS,
        "prediction_error": FOR_PREDICTIONS,
    },
    optional_keys=selection.SEAT_KEYS | SEEN_KEYS | {"shrink": False, "pool": None},
    metrics=METRICS,
    headline=("pick_rate", "max_rate", "total_value", "value_ratio", "share_gap"),
    results_version=2,
    libraries=("numpy", "scipy"),
    judged_by_group=("pick_rate", "max_rate", "seats"),
    opening_sections=(
        "fairsel.selection.paper._sections.sections",
        "fairsel.selection.sections._seats.sections",
        "fairsel.secretary.sections._predictions.sections",
        "fairsel.secretary.sections._pipeline.sections",
        "fairsel.secretary.sections._best_threshold.sections",
    ),
    sections=(
        "fairsel.secretary.sections._cause.sections",
        "fairsel.secretary.sections._picks.sections",
        "fairsel.selection.sections._thresholds.sections",
    ),
    answers=(
        "fairsel.selection.paper._tables.answers",
        "fairsel.selection.sections._lead.answers",
        "fairsel.secretary.sections._answers.answers",
    ),
    needs_details=True,
    terms=TERMS,
)
