"""The loaders that conf/dataset/ names."""

from fairsel.classify.datasets._own_table import table_audit, table_classify
from fairsel.classify.datasets._public import (
    adult,
    bank_subscription,
    compas,
    compas_audit,
    german,
    synthetic_classify,
)

__all__ = [
    "adult",
    "bank_subscription",
    "compas",
    "compas_audit",
    "german",
    "synthetic_classify",
    "table_audit",
    "table_classify",
]
