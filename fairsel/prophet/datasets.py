"""The prophet datasets: the paper's two, any SciPy distributions, and real groups' own values."""

from typing import Any

from fairsel.prophet.values._population import Population, empirical, identical, stated
from fairsel.selection import bank, pokec, table, ufrgs
from fairsel.tables import Files


def uniform(files: Files, *, n: Any) -> Population:
    return identical("uniform", n)


def binomial(files: Files, *, n: Any) -> Population:
    """`n` counts the candidates. Each one's value is the share of heads in 1,000 tosses."""
    return identical({"name": "binom", "n": 1000, "p": 0.5, "scale": 0.001}, n)


def synthetic_prophet(files: Files, *, distributions: Any, sizes: Any) -> Population:
    return stated(distributions, sizes)


def bank_prophet(files: Files, *, edges: Any) -> Population:
    return empirical(bank(files, edges=edges))


def pokec_prophet(files: Files) -> Population:
    return empirical(pokec(files))


def ufrgs_prophet(files: Files, *, value: Any = "gpa") -> Population:
    return empirical(ufrgs(files, value=value))


def table_prophet(
    files: Files,
    *,
    path: Any,
    value: Any,
    group: Any,
    edges: Any = None,
    lower_is_better: bool = False,
    sheet: Any = None,
    decimal: str = "auto",
    missing: Any = None,
) -> Population:
    """Each group's rows are its empirical distribution."""
    options = {"edges": edges, "lower_is_better": lower_is_better, "decimal": decimal}
    rows = table(
        files, path=path, value=value, group=group, sheet=sheet, missing=missing, **options
    )
    return empirical(rows)
