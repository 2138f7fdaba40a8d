"""The cells of a table. Numbers stay numbers until they are shown, so exports lose no digit."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral

from fairsel.report.page._words import UNDEFINED, number, seed_of, span, with_interval
from fairsel.stats import Summary


@dataclass(frozen=True)
class Number:
    """A number, perhaps with its interval, and how to show it. NaN is undefined.

    >>> str(Number(0.5, 0.25, 0.75, digits=2)), str(Number(0.5, form=".1%", note="(seed 3)"))
    ('0.50 (0.25 to 0.75)', '50.0% (seed 3)')
    """

    value: float
    low: float = math.nan
    high: float = math.nan
    digits: int = 4  # as in `number`
    form: Callable[[float], str] | str = ""  # instead of digits: `percent`, `p_value` or ",.1f"
    note: str = ""  # words after the number, which a CSV file has in a column of their own

    def __str__(self) -> str:
        return f"{self._figures()} {self.note}".strip()

    def _figures(self) -> str:
        if not self.form:
            return with_interval(self.value, self.low, self.high, self.digits)
        if math.isnan(self.low):
            return self._formed(self.value)
        return f"{self._formed(self.value)} ({self._formed(self.low)} to {self._formed(self.high)})"

    def _formed(self, x: float) -> str:
        if math.isnan(x):
            return UNDEFINED
        return self.form(x) if callable(self.form) else format(x, self.form).replace("-", "−")


@dataclass(frozen=True)
class Interval:
    """Two ends, without an estimate between them."""

    low: float
    high: float
    digits: int = 4
    form: Callable[[float], str] | str = ""

    def __str__(self) -> str:
        if not self.form or math.isnan(self.low):
            return span(self.low, self.high, self.digits)
        return f"{Number(self.low, form=self.form)} to {Number(self.high, form=self.form)}"


Cell = str | int | float | Number | Interval | None  # None is undefined


def shown(cell: Cell) -> str:
    """A cell as the page shows it.

    >>> [shown(cell) for cell in ("north", 1200, 0.17325, None, Interval(0.25, 0.5, 2))]
    ['north', '1,200', '0.1732', '–', '0.25 to 0.50']
    """
    if isinstance(cell, str | Number | Interval):
        return str(cell)
    return f"{cell:,}".replace("-", "−") if isinstance(cell, Integral) else number(cell)


def extreme_cells(summary: Summary, digits: int = 4) -> list[Cell]:
    """The lowest and the highest value, each with its seed."""
    if not summary.runs:
        return [None, None]
    lowest = seed_of(summary.min_seed, summary.min_data_seed)
    highest = seed_of(summary.max_seed, summary.max_data_seed)
    return [
        Number(summary.min, digits=digits, note=f"({lowest})"),
        Number(summary.max, digits=digits, note=f"({highest})"),
    ]


def is_figure(cell: Cell) -> bool:
    return not isinstance(cell, str)
