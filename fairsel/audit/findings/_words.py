"""How an audit words a ratio, and where that lies against four-fifths."""

from collections.abc import Iterable

from fairsel.audit._tally import Tally
from fairsel.classify import FOUR_FIFTHS, Impact, is_under
from fairsel.report import Measure, joined

BELOW, ABOVE, UNCERTAIN = "below", "above", "too uncertain to tell"
_MOST_NAMED = 60  # groups in one sentence; the tables have all


def judged(impact: Impact) -> Impact:
    """If the test finds no difference, the interval is widened to reach four-fifths."""
    return (
        impact if impact.is_beyond_chance else impact._replace(high=max(impact.high, FOUR_FIFTHS))
    )


def verdict(impact: Impact) -> str:
    """Where the whole interval lies against four-fifths."""
    if is_under(impact.high):
        return BELOW
    return UNCERTAIN if is_under(impact.low) else ABOVE


def ratio_text(ratio: float) -> str:
    """Two decimals, but never rounded to four-fifths.

    >>> ratio_text(0.5366), ratio_text(0.799), ratio_text(0.803)
    ('0.54', '0.79', '0.803')
    """
    if 0.8 + 1e-9 < ratio < 0.805:
        return f"{max(ratio, 0.801):.3f}"
    return f"{min(ratio, 0.79) if is_under(ratio) else ratio:.2f}".replace("inf", "∞")


def rate_text(rate: float) -> str:
    """Whole percents from 10% up.

    >>> rate_text(0.2254), rate_text(0.0342)
    ('23%', '3.4%')
    """
    return Measure(percent=True).value(rate, error=0.05 if rate >= 0.1 else 0.005)


def counts_text(tally: Tally, group: str, stratum: int | slice = slice(None)) -> str:
    return "{:,} of {:,}".format(*tally.counts(group, stratum))


def every(items: Iterable[str]) -> str:
    return joined(items, _MOST_NAMED)
