"""The loaders that conf/dataset/ names. `scores` stands apart, since it needs scikit-learn."""

from fairsel.secretary.datasets._pokec_full import pokec_full
from fairsel.secretary.datasets._synthetic import synthetic_equal, synthetic_general
from fairsel.selection import bank, pokec, table, ufrgs

__all__ = ["bank", "pokec", "pokec_full", "synthetic_equal", "synthetic_general", "table", "ufrgs"]
