"""A finding: what was compared and what came out, and only then its words."""

import math
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, fields
from typing import Self

import pandas as pd


@dataclass(frozen=True)
class Finding:
    """One result. The page, the terminal, Python and `tables/findings.csv` all show these.

    >>> def wording(f):
    ...     return f"{f.subject} leads {f.against} by {f.estimate} in {f.metric}."
    >>> str(Finding("difference", wording, subject="a", against="b", metric="score", estimate=2))
    'a leads b by 2 in score.'
    """

    kind: str  # what the estimate is, such as "mean", "difference", "ratio" or "spread"
    wording: Callable[["Finding"], str]  # makes the sentence from the fields below
    _: KW_ONLY
    subject: str = ""  # the algorithm, setting or group that it is about
    against: str = ""  # what that is compared with
    where: str = ""  # the dataset, with its setting
    metric: str = ""
    group: str = ""
    runs: int = 0  # that it rests on
    estimate: float = math.nan
    low: float = math.nan  # of the 95% interval
    high: float = math.nan
    verdict: str = ""  # a word or two, such as "noise" or "below"

    @classmethod
    def remark(cls, text: str) -> Self:
        """A sentence that states no figure, such as a caution."""
        return cls("remark", lambda _: text)

    @property
    def sentence(self) -> str:
        return self.wording(self)

    @property
    def facts(self) -> str:
        """Equal for two findings that say the same, in whatever words."""
        if self.kind == "remark":
            return self.sentence
        return " ".join(str(getattr(self, name)) for name in _DATA)

    def __str__(self) -> str:
        return self.sentence


_DATA = [field.name for field in fields(Finding) if field.name != "wording"]


def findings_frame(findings: Iterable[Finding]) -> pd.DataFrame:
    """A row for each finding, with its sentence last."""
    names = [*_DATA, "sentence"]
    return pd.DataFrame([[getattr(x, name) for name in names] for x in findings], columns=names)
