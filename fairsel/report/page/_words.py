"""Numbers and lists as the page words them."""

import math
from collections.abc import Iterable

UNDEFINED = "–"


def number(x: float | None, digits: int = 4) -> str:
    """`digits` decimals for a rate, fewer for a large number, and more for a tiny one.

    >>> [number(x) for x in (0.17325, -1234.56, 2.5e-7, 0, None)]
    ['0.1732', '−1,235', '2.5e−07', '0', '–']
    """
    if x is None or math.isnan(x):
        return UNDEFINED
    if abs(x) < 1e-14:  # what rounding leaves of an exact zero
        return "0"
    if math.isinf(x):
        text = str(x).replace("inf", "∞")
    elif not 10**-digits <= abs(x) < 1e12:
        text = f"{x:.1e}"
    else:
        leading = max(math.floor(math.log10(abs(round(x, digits)))) + 1, 0)
        text = f"{x:,.{max(digits - leading, 0)}f}"
    return text.replace("-", "−")


def without_residue(x: float, mean: float) -> float:
    """0 for what numerical integration leaves of a zero, in a figure that has this mean.

    >>> without_residue(3e-7, mean=0.025), without_residue(3e-7, mean=4e-7)
    (0.0, 3e-07)
    """
    return 0.0 if abs(x) < min(1e-6, abs(mean) / 1000) else x


def digits_for(x: float, spread: float) -> int:
    """The `digits` with which `number` shows `x` finely enough to see its spread.

    >>> number(1234.5678, digits_for(1234.5678, 0.3)), number(0.000342, digits_for(0.000342, 5e-5))
    ('1,234.57', '0.000342')
    """
    spread = spread if spread > 0 else abs(x) / 50
    if not (0 < spread < math.inf and math.isfinite(x)):
        return 4
    leading = math.floor(math.log10(abs(x))) + 1 if abs(x) >= 1 else 0
    return min(max(leading + 1 - math.floor(math.log10(spread)), 4), 10)


def mean_count(x: float) -> str:
    """A mean of whole numbers, to one decimal unless it is whole."""
    return f"{x:,.1f}".removesuffix(".0")


def p_value(p: float) -> str:
    return "<0.0001" if p < 1e-4 else number(p)


def span(low: float, high: float, digits: int = 4) -> str:
    """An end that is tiny beside the other gets one more decimal, and no exponent.

    >>> span(0.00087, 0.178, 3), span(-2e-9, 0.5), span(2e-7, 3e-7)
    ('0.0009 to 0.178', '−0.00000 to 0.5000', '2.0e−07 to 3.0e−07')
    """
    if math.isnan(low):
        return UNDEFINED

    def end(x: float, other: float) -> str:
        if 1e-14 <= abs(x) < 10**-digits <= abs(other):
            return f"{x:.{digits + 1}f}".replace("-", "−")
        return number(x, digits)

    return f"{end(low, high)} to {end(high, low)}"


def with_interval(x: float, low: float, high: float, digits: int = 4) -> str:
    """A figure alone, if its interval is unknown or has no width."""
    if math.isnan(low) or math.isclose(low, high, rel_tol=1e-12):
        return number(x, digits)
    return f"{number(x, digits)} ({span(low, high, digits)})"


def seed_of(seed: int | None, data_seed: int | None) -> str:
    return f"seed {seed}" if data_seed == seed else f"seed {seed}, data_seed {data_seed}"


def percent(x: float | None) -> str:
    """Whole percents, but never 0% or 100% for what is not quite that."""
    if x is None or math.isnan(x):
        return UNDEFINED
    if 1e-12 < x <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= x < 1 - 1e-12 else f"{x:.0%}".replace("-", "−")


def joined(items: Iterable[str], most: int = 6) -> str:
    """A list in words, cut short after `most` items.

    >>> joined("abc"), joined("abcde", most=2)
    ('a, b and c', 'a, b and 3 more')
    """
    texts = list(items)
    if len(texts) > most + 1:
        texts[most:] = [f"{len(texts) - most:,} more"]
    parts = [", ".join(texts[:-1]), texts[-1]] if texts else []
    return " and ".join(part for part in parts if part)


def left_out(shown: int, total: int, things: str) -> str:
    """A sentence to end a caption with. It is empty if all is shown."""
    if shown >= total:
        return ""
    return f" Shown: {shown:,} of {total:,} {things}; results.csv has every run."
