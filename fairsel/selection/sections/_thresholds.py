"""The thresholds that each rule used."""

from collections.abc import Iterator
from typing import Any

from fairsel.report import Block, Case, Number, Runs, Section, Table, evenly
from fairsel.selection.sections._answers import missed_shares

MOST_CASES = 30
MOST_ROWS = 12  # of one case


def sections(runs: Runs) -> Iterator[Section]:
    missed = missed_shares(runs)
    blocks: list[Block] = [str(finding) for finding in missed]
    if cases := _cases(runs, "secretary"):
        rows = [
            [title, row["group"] or "everyone", row["wait"], row["until"], row["rank"]]
            for title, row in _rows(cases)
        ]
        columns = ["Rule", "Compares within", "Watches until", "In force until", "Rank to beat"]
        caption = (
            "How long each rule only watches, in a time from 0 to 1. A later candidate must at "
            "least beat the one of this rank among those watched."
        )
        blocks.append(Table(columns, rows, caption + _omitted(cases), folded=True))
    if cases := _cases(runs, "prophet"):
        rows = [
            [title, row["group"], *(Number(float(row[x]), form=".5g") for x in ("first", "last"))]
            for title, row in _rows(cases)
        ]
        columns = ["Rule", "Group", "Its first candidate", "Its last candidate"]
        caption = "The value to beat, in the first run and while nobody is taken."
        blocks.append(Table(columns, rows, caption + _omitted(cases), folded=True))
    if blocks:
        yield Section("The rules' thresholds", blocks, missed)


def _cases(runs: Runs, family: str) -> list[Case]:
    return [case for case in runs.cases(family) if case.details.get("thresholds")]


def _rows(cases: list[Case]) -> Iterator[tuple[str, dict[str, Any]]]:
    for case in evenly(cases, MOST_CASES):
        for row in case.details["thresholds"][:MOST_ROWS]:
            yield case.title, row


def _omitted(cases: list[Case]) -> str:
    longest = max(len(case.details["thresholds"]) for case in cases)
    if len(cases) <= MOST_CASES and longest <= MOST_ROWS:
        return ""
    return " Some are left out here; in Python, the family's thresholds() gives all."
