"""The words that the selection families share: what their seeds draw, and common metrics."""

from fairsel.core import MetricInfo, Terms

GLOSSARY = {
    "trial": "One simulated round, in which all the candidates arrive and the rule decides.",
    "instance": "The particular set of candidates that a seed draws. All its trials use that set.",
    "p": "The share of the picks that each group is meant to get, against which a rule is judged.",
    "target share": "The share of the picks that a group is meant to get. It is also called p.",
    "online": "Deciding on each candidate at once, without seeing those still to come.",
    "floor": "The least number of seats that a group must get.",
    "ceiling": "The most seats that a group may get.",
    "bounds": "The least and the most seats that each group may get.",
    "sizes": "The number of candidates in each group.",
}

TERMS = Terms(
    noise="arrivals",
    group_results="who is picked",
    file_keys={
        "value": "the values",
        "score": "the scores",
        "label": "the true outcomes",
        "group": "the groups",
        "lower_is_better": "",
    },
    describe_data="fairsel.selection.sections._key.describe_data",
    describe_group="fairsel.selection.sections._key.describe_group",
    explained=(
        "A seed does two jobs: it draws the instance (data_seed, by default the same number) and "
        "it draws the arrivals. Noise from the arrivals shrinks with more trials. Variation "
        "between instances never does, so one run says little about a rule that depends on them."
    ),
)

PICK_RATE = MetricInfo(
    "How often the rule picks someone.",
    0,
    1,
    words="chance of picking anyone",
    group_words="chance of picking from {group}",
    percent=True,
)
PICK_SHARE = MetricInfo(
    "The part of all picks that goes to a group.",
    0,
    1,
    group_words="share of picks from {group}",
    percent=True,
)
# Which way is better depends on the dataset's `lower_is_better`.
MEAN_VALUE = MetricInfo(
    "The average value of the pick, where picking nobody counts as 0.", words="average value picked"
)
SHARE_GAP = MetricInfo(
    "The part of the picks that would have to move for each group to get its target share.",
    0,
    1,
    "lower",
    distance_in="pick_share",
    words="share of picks that miss the groups' targets",
    percent=True,
)

SEAT_METRICS = {
    "seats": MetricInfo(
        "The average number of seats filled.",
        0,
        words="number of seats filled",
        group_words="number of seats for {group}",
    ),
    "total_value": MetricInfo(
        "The average sum of the values of those seated.", words="total value seated"
    ),
    "value_ratio": MetricInfo(
        "The total value seated, as a part of that of the best set within the same bounds.",
        better="higher",
        words="share of the best possible value",
        percent=True,
    ),
    "online_cost": MetricInfo(
        "The total value lost by deciding one at a time, against seeing everyone first.",
        better="lower",
        words="cost of deciding online",
    ),
    "bounds_cost": MetricInfo(
        "The total value that the floors and ceilings cost someone who sees everyone first.",
        better="lower",
        words="cost of the bounds",
    ),
    "value_without_bounds": MetricInfo(
        "The total value that the same rule seats if the floors and ceilings are lifted.",
        words="total value without the bounds",
    ),
    "forced_seats": MetricInfo(
        "The average number of seats that had to go to candidates whom the rule did not want.",
        0,
        words="number of forced seats",
    ),
}
SEAT_KEYS = {"seats": None, "floors": None, "ceilings": None, "fill": True}
