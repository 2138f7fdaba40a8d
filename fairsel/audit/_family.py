"""The family of audits: its metrics, its words and its sections of the report."""

from fairsel.audit._experiment import AuditExperiment
from fairsel.classify import GLOSSARY, MEASURES
from fairsel.core import Family, MetricInfo, Terms

METRICS = MEASURES | {
    "pooled_ratio": MetricInfo(
        "The impact ratio among people of the same stratum, pooled. Overall, the lowest.",
        low=0,
        better="higher",
    ),
    "stage_rate": MetricInfo("The part of those who reached a stage who passed it.", 0, 1),
    "stage_ratio": MetricInfo(
        "The impact ratio among those who reached a stage.", low=0, better="higher"
    ),
    "under_four_fifths": MetricInfo("1 if the observed impact ratio is under 0.8, else 0.", 0, 1),
    "standard_deviations": MetricInfo(
        "How many standard deviations a group's rate is below the reference's."
    ),
    "uncorrected_p": MetricInfo(
        "The p-value of Fisher's exact test against the reference, for that pair alone.", 0, 1
    ),
    "ofccp_shortfall": MetricInfo(
        "How many more of a group would be selected if it shared its selections and the "
        "reference's in proportion to applicants.",
        low=0,
        better="lower",
    ),
    "lowest_rate": MetricInfo(
        "The selection rate if everyone of unknown group were of this one, and not selected.", 0, 1
    ),
    "highest_rate": MetricInfo(
        "The selection rate if everyone of unknown group were of this one, and selected.", 0, 1
    ),
}
WORDS = {
    "standard deviation": "A measure of how far luck alone typically moves two rates apart.",
    "stratum": "A set of people who are compared only with each other, such as those of one job.",
    "95% interval": "The range in which the true figure probably lies, allowing for luck.",
}

FAMILY = Family(
    experiment=AuditExperiment,
    algorithms=("audit",),
    metrics=METRICS,
    headline=("pooled_ratio", "impact_ratio", "accuracy", "parity_gap", "odds_gap"),
    results_version=3,
    libraries=("numpy", "scipy", "pandas", "scikit-learn"),
    opening_sections=(
        "fairsel.audit.sections._impact.sections",
        "fairsel.audit.sections._summary.sections",
        "fairsel.audit.sections._scores.sections",
    ),
    sections=(
        "fairsel.classify.sections._gaps.sections",
        "fairsel.classify.sections._base_rates.sections",
        "fairsel.classify.sections._confusion.sections",
    ),
    answers=("fairsel.audit.findings._answers.answers",),
    needs_details=True,
    same_decisions=True,
    terms=Terms(
        problem=(
            "An audit asks whether decisions that were already made favoured some groups of people "
            "over others. It cannot say why they did."
        ),
        trials="rows",
        glossary=GLOSSARY | WORDS,
        file_keys={
            "score": "the scores",
            "label": "the true outcomes",
            "decision": "the decisions",
            "stages": "the decisions at each stage",
            "applicants": "the numbers of applicants",
            "selected": "the numbers selected",
            "count": "the numbers of people",
            "group": "the groups",
            "within": "the strata",
            "positive_decision": "",
            "favourable": "",
        },
        describe_data="fairsel.classify.sections._key.describe_data",
    ),
)
