"""The family of audits: its metrics, its words and its sections of the report."""

from fairsel.audit._experiment import AuditExperiment
from fairsel.classify._family import GLOSSARY
from fairsel.classify.measuring._metrics import MEASURES
from fairsel.core._family import Family, Terms

FAMILY = Family(
    experiment=AuditExperiment,
    algorithms=("audit",),
    metrics=MEASURES,
    headline=("impact_ratio", "accuracy", "parity_gap", "odds_gap"),
    results_version=2,
    libraries=("numpy", "scipy", "pandas", "scikit-learn"),
    opening_sections=(
        "fairsel.audit.sections._impact.sections",
        "fairsel.audit.sections._scores.sections",
    ),
    sections=(
        "fairsel.classify.sections._gaps.sections",
        "fairsel.classify.sections._base_rates.sections",
        "fairsel.classify.sections._confusion.sections",
    ),
    answers=("fairsel.audit._audits.answers",),
    needs_details=True,
    same_decisions=True,
    terms=Terms(
        trials="rows",
        glossary=GLOSSARY,
        file_keys={
            "score": "the scores",
            "label": "the true outcomes",
            "decision": "the decisions",
            "group": "the groups",
        },
        describe_data="fairsel.classify.sections._key.describe_data",
    ),
)
