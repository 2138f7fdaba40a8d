"""A finding: what was compared and what came out, and only then its words."""

import math
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, fields, replace
from typing import Literal, NamedTuple, Self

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
    role: Literal["answer", "doubt", "further"] = "further"  # its place on the first screen
    picture: str = ""  # the name of the `Plot` that shows it
    caution: str = ""  # what qualifies the sentence, and is shown wherever that is
    detail: str = ""  # more on the same, for those who read on

    @classmethod
    def remark(cls, text: str) -> Self:
        """A sentence that states no figure, such as a caution."""
        return cls("remark", lambda _: text)

    @classmethod
    def doubt(cls, text: str) -> Self:
        """A short sentence that must be read with the answer, and that can stand alone."""
        return cls("remark", lambda _: text, role="doubt")

    def as_answer(self, picture: str = "") -> Self:
        """The same finding, put forward to lead the page. The first that is put forward does."""
        return replace(self, role="answer", picture=picture)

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
        return " ".join(filter(None, [self.sentence, self.caution, self.detail]))


_TEXTS = ["sentence", "caution", "detail"]
_DATA = [x.name for x in fields(Finding) if x.name not in ("wording", "role", "picture", *_TEXTS)]


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Each once: the answer, the doubts, the others that were put forward, and then the rest."""
    once: dict[str, Finding] = {}
    for found in findings:
        once.setdefault(found.facts, found)
    answers, doubts, further = (
        [found for found in once.values() if found.role == role]
        for role in ("answer", "doubt", "further")
    )
    return [*answers[:1], *doubts, *(replace(x, role="further") for x in answers[1:]), *further]


class FirstScreen(NamedTuple):
    """The findings as the page and the terminal arrange them."""

    answer: Finding | None
    doubts: list[str]
    further: list[Finding]

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> Self:
        ordered = in_order(findings)
        answer = next((found for found in ordered if found.role == "answer"), None)
        doubts = [str(found) for found in ordered if found.role == "doubt"]
        if answer and answer.caution:
            doubts.insert(0, answer.caution)
        return cls(answer, doubts, [found for found in ordered if found.role == "further"])


def findings_frame(findings: Iterable[Finding]) -> pd.DataFrame:
    """A row for each finding, with its words last."""
    names = [*_DATA, "role", *_TEXTS]
    return pd.DataFrame([[getattr(x, name) for name in names] for x in findings], columns=names)
