"""The classification family: its algorithms, its metrics and its sections of the report."""

from fairsel.classify._experiment import Experiment
from fairsel.classify.measuring._alike import unranked
from fairsel.classify.measuring._metrics import METRICS
from fairsel.core import Family, Terms

GLOSSARY = {
    "split": "A random division of the rows into some to learn from and others to be judged on.",
    "label": "The true outcome of a row, which the model tries to predict.",
    "front": "The methods that no other beats on both accuracy and the gap.",
    "base rate": "How often the true outcome is positive.",
    "false positive": "A yes where the truth is no.",
    "false negative": "A no where the truth is yes.",
    "true positive": "A yes where the truth is yes.",
    "deprived": "The group that a method sets out to help.",
    "logit": "A model's score before it is turned into a chance.",
}

FAMILY = Family(
    experiment=Experiment,
    algorithms=(
        "baseline",
        "blind",
        "reweighing",
        "repair",
        "mistreatment",
        "reject_option",
        "equalized_odds",
        "equal_opportunity",
    ),
    metrics=METRICS,
    headline=("accuracy", "parity_gap", "odds_gap"),
    results_version=3,
    libraries=("numpy", "scipy", "pandas", "scikit-learn", "fairlearn", "jax", "optax"),
    opening_sections=(
        "fairsel.classify.sections._alternative.sections",
        "fairsel.classify.sections._privacy.sections",
        "fairsel.classify.sections._methods.sections",
        "fairsel.classify.sections._probes.sections",
    ),
    sections=(
        "fairsel.classify.sections._gaps.sections",
        "fairsel.classify.sections._pareto.sections",
        "fairsel.classify.sections._base_rates.sections",
        "fairsel.classify.sections._confusion.sections",
        "fairsel.classify.sections._self_consistency.sections",
    ),
    answers=(
        "fairsel.classify.alternative._findings.answers",
        "fairsel.classify.sections._answers.answers",
    ),
    search="fairsel.classify.alternative._search.Search",
    needs_details=True,
    terms=Terms(
        instance="split",
        trials="test rows",
        problem=(
            "A model learns from some rows to predict a yes-or-no outcome, and is judged on the "
            "others: how often it is right, and whether it treats the groups alike."
        ),
        algorithm_words={
            "baseline": "the ordinary model",
            "blind": "the group-blind model",
            "reweighing": "reweighting the rows",
            "repair": "repairing the features",
            "mistreatment": "training under a limit on the gap",
            "reject_option": "deciding close calls by group",
            "equalized_odds": "equalising error rates",
            "equal_opportunity": "equalising true positive rates",
            "private": "the private model",
        },
        glossary=GLOSSARY,
        file_keys={
            "score": "the scores",
            "label": "the true outcomes",
            "decision": "the decisions",
            "group": "the groups",
        },
        describe_data="fairsel.classify.sections._key.describe_data",
        cause="the split or a method's own randomness (repeat each data_seed to tell which)",
        explained=(
            "A seed does two jobs: it draws the split into training and test rows (data_seed, by "
            "default the same number) and a method's own randomness. Sampling noise is what a test "
            "set of this size would give a fixed model. Splits share rows, so the spread can be "
            "less than that noise."
        ),
    ),
    test_size=0.3,
    unranked=unranked,
)
