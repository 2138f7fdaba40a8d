"""The loaders that conf/dataset/ names."""

from fairsel.classify.datasets._own_table import table_classify
from fairsel.classify.datasets._public import (
    adult,
    bank_subscription,
    compas,
    german,
    synthetic_classify,
)

__all__ = ["adult", "bank_subscription", "compas", "german", "synthetic_classify", "table_classify"]
