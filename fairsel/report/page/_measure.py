"""How a sentence names a figure, and shows it with no more digits than its error supports."""

import math
from dataclasses import dataclass

from fairsel.report.page._words import UNDEFINED

_LARGE = 10_000  # from here on, unsure digits before the decimal point are rounded too


@dataclass(frozen=True)
class Measure:
    """One figure in words. An `error` is half of a 95% interval, or a standard deviation.

    >>> rate = Measure("share of picks", percent=True)
    >>> rate.value(0.6381, error=0.09), rate.span(0.1189, 0.6381), rate.value(0.0004, error=0.09)
    ('64%', '12% to 64%', '0.04%')
    >>> rate.estimate(0.37123, 0.3672, 0.3752)
    '37.1% (95% interval 36.7% to 37.5%)'
    >>> rate.difference(0.0312, 0.0012, 0.0612)
    '3 points (95% interval 0.1 to 6)'
    >>> Measure("loss").estimate(1234.5678, 1234.27, 1234.87, label="")
    '1,234.6 (1,234.3 to 1,234.9)'
    >>> Measure("bytes").value(3_226_328_254, error=1e7)
    '3,226,000,000'
    """

    name: str = ""  # by its meaning, to follow "the"
    percent: bool = False

    def value(self, x: float, error: float = math.nan) -> str:
        """Without an error, to three digits. Nothing but residue is rounded to 0 or 100%."""
        return self._bare(x, error) + ("%" if self.percent and math.isfinite(x) else "")

    def span(self, low: float, high: float, error: float = math.nan) -> str:
        """The ends are rounded by half their distance, unless a smaller `error` is given."""
        error = min((high - low) / 2, error)  # which is the first, if the second is NaN
        return f"{self.value(low, error)} to {self.value(high, error)}"

    def estimate(self, x: float, low: float, high: float, label: str = "95% interval ") -> str:
        """A figure with its interval, or alone if that is unknown or has no width."""
        if not _has_width(low, high):
            return self.value(x)
        return f"{self.value(x, (high - low) / 2)} ({label}{self.span(low, high)})"

    def difference(
        self,
        x: float,
        low: float = math.nan,
        high: float = math.nan,
        label: str = "95% interval ",
        error: float = math.nan,
    ) -> str:
        """As `estimate` or `value`, but percentages differ by points."""
        error = (high - low) / 2 if _has_width(low, high) else error
        text = self._bare(x, error)
        if self.percent:
            text += " point" if text in ("1", "−1") else " points"
        if not _has_width(low, high):
            return text
        return f"{text} ({label}{self._bare(low, error)} to {self._bare(high, error)})"

    def apart(self, one: float, two: float, error: float = math.nan) -> tuple[str, str]:
        """Two values that are compared, with enough digits to differ if they do.

        >>> Measure().apart(0.812, 0.814, error=0.05)
        ('0.812', '0.814')
        """
        shown = self.value(one, error), self.value(two, error)
        if shown[0] != shown[1] or not _has_width(min(one, two), max(one, two)):
            return shown
        error = 3 * abs(one - two)
        while self.value(one, error) == self.value(two, error) and error > abs(one - two) / 100:
            error /= 10
        return self.value(one, error), self.value(two, error)

    def _bare(self, x: float, error: float) -> str:
        if not math.isfinite(x):
            return UNDEFINED if math.isnan(x) else "∞" if x > 0 else "−∞"
        if abs(x) < (1e-6 if self.percent else 1e-14):  # what arithmetic leaves of an exact zero
            return "0"
        x, error = (100 * x, 100 * error) if self.percent else (x, error)
        is_known = abs(x) * 1e-12 < error < math.inf
        # An error that starts with 1 or 2 supports one more digit.
        decimals = -_place(error / 3) if is_known else 2 - _place(x)
        if not round(x, max(decimals, 0)):
            decimals = -_place(x)
        if is_known and abs(x) >= _LARGE and decimals < 0:
            x = round(x, max(decimals, -_place(x)))
        if self.percent and 1e-4 < 100 - x < 1 and round(x, max(decimals, 0)) == 100:
            decimals = -_place(100 - x)
        if not -5 < _place(x) < 12:
            text = f"{x:.{max(decimals + _place(x), 0)}e}"
        else:
            text = f"{x:,.{max(decimals, 0)}f}"
            if not is_known and "." in text and math.isclose(x, round(x, decimals)):
                text = text.rstrip("0").removesuffix(".")
        return text.replace("-", "−")


def _place(x: float) -> int:
    """The power of ten of the first digit."""
    return math.floor(math.log10(abs(x)) + 1e-9)


def _has_width(low: float, high: float) -> bool:
    return low < high and not math.isclose(low, high, rel_tol=1e-12, abs_tol=1e-14)
