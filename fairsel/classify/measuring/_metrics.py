"""What each metric of the classification family means, and the values that it can take."""

from dataclasses import replace

from fairsel.classify.measuring._confusion import GAPS
from fairsel.core import MetricInfo

COMPARED = "compared"


def _gap(name: str, in_what: str) -> MetricInfo:
    meaning = f"The largest difference between two groups in {in_what}."
    return MetricInfo(meaning, 0, 1, "lower", gap_in=GAPS.get(name, ()))


_RATES = {  # what sentences call the metrics that they show as percentages
    "accuracy": "accuracy",
    "base_rate": "base rate",
    "positive_rate": "rate of positive decisions",
    "selection_rate": "selection rate",
    "tpr": "true positive rate",
    "fpr": "false positive rate",
    "fnr": "false negative rate",
    "ppv": "precision",
    "parity_gap": "gap between groups in positive decisions",
    "opportunity_gap": "gap between groups in true positive rate",
    "fpr_gap": "gap between groups in false positive rate",
    "odds_gap": "gap between groups in error rates",
    "predictive_gap": "gap between groups in precision",
    "label_gap": "gap between groups in true labels",
    "generated_gap": "gap between groups in generated labels",
    "flip_rate": "share of decisions that change with the group alone",
    "graph_flip_rate": "share of decisions that change with the group and its effects",
    "shift_rate": "share of scores that were moved",
}
_GAPS_IN = {
    "parity_gap": "how often the decision is positive",
    "opportunity_gap": "how often a truly positive case is decided positive",
    "fpr_gap": "how often a truly negative case is decided positive",
    "odds_gap": "how often either a truly positive or a truly negative case is decided wrongly",
    "predictive_gap": "how often a positive decision is right",
}
_TRAINING_GAPS_IN = {
    "training_gap": "the error rates that the method constrains, on its training rows",
    "label_gap": "how often the true label is positive, on the training rows",
    "generated_gap": "how often the label is positive, on the generated rows",
}

MEASURES = {  # of any decisions
    "accuracy": MetricInfo("The part of the decisions that are right.", 0, 1, "higher"),
    "base_rate": MetricInfo("The part of the cases whose true label is positive.", 0, 1),
    "positive_rate": MetricInfo("The part of the decisions that are positive.", 0, 1),
    "tpr": MetricInfo("How often a truly positive case is decided positive.", 0, 1, "higher"),
    "fpr": MetricInfo("How often a truly negative case is decided positive.", 0, 1, "lower"),
    "fnr": MetricInfo("How often a truly positive case is decided negative.", 0, 1, "lower"),
    "ppv": MetricInfo("How often a positive decision is right.", 0, 1, "higher"),
    **{name: _gap(name, in_what) for name, in_what in _GAPS_IN.items()},
    "tp": MetricInfo("The number of positive decisions that are right.", low=0),
    "fp": MetricInfo("The number of positive decisions that are wrong.", low=0),
    "fn": MetricInfo("The number of negative decisions that are wrong.", low=0),
    "tn": MetricInfo("The number of negative decisions that are right.", low=0),
    "selection_rate": MetricInfo("The part of the decisions that are favourable.", 0, 1),
    "impact_ratio": MetricInfo(
        "A group's selection rate over that of the reference group. Overall, the lowest.",
        low=0,
        better="higher",
        ratio_in="selection_rate",
        words="lowest impact ratio",
        group_words="impact ratio of {group}",
    ),
    "shortfall": MetricInfo(
        "How many more of a group would be selected at the reference group's rate.",
        low=0,
        better="lower",
    ),
    COMPARED: MetricInfo(
        "1 if the group sets gaps and ratios, and 0 if it is only counted.",
        0,
        1,
        marks_compared=True,
    ),
    "above_median": MetricInfo("The part of the scores that are above everyone's median.", 0, 1),
    "auc": MetricInfo("How often a truly positive case outscores a negative one.", 0, 1, "higher"),
    "calibration_bias": MetricInfo("The mean score less the part that is truly positive.", -1, 1),
    "violation_rate": MetricInfo(
        "How often two similar people's scores differ by more than the people do.", 0, 1, "lower"
    ),
    "violation_size": MetricInfo(
        "When two similar people's scores differ by more than the people do, by how much more.",
        0,
        1,
        "lower",
    ),
}

METRICS = MEASURES | {  # and those of a fitted model
    **{name: _gap(name, in_what) for name, in_what in _TRAINING_GAPS_IN.items()},
    "flip_rate": MetricInfo(
        "How often a decision changes if only the person's group is changed.", 0, 1, "lower"
    ),
    "graph_flip_rate": MetricInfo(
        "How often a decision changes if the person's group is changed, with all that it causes.",
        0,
        1,
        "lower",
    ),
    "intervention_effect": MetricInfo(
        "The change in the rate of favourable decisions when values are imposed on everyone.", -1, 1
    ),
    "shift_rate": MetricInfo(
        "The part of the scores that were moved to agree with earlier ones.", 0, 1
    ),
    "mean_shift": MetricInfo(
        "How far a score was moved, on average, to agree with earlier ones.", 0, 1
    ),
    "theta": MetricInfo("The confidence below which the group decides, not the model.", 0, 1),
}

METRICS |= {name: replace(METRICS[name], words=x, percent=True) for name, x in _RATES.items()}
MEASURES = {name: METRICS[name] for name in MEASURES}
