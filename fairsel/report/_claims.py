"""Claims as a user types them, and their verdicts in words. A claim is parsed, never evaluated."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pandas as pd

from fairsel.core import InputError, Question, counted, shown
from fairsel.report._results import Location, as_table
from fairsel.report._runs import Runs
from fairsel.report.page._words import digits_for, joined, number
from fairsel.stats import (
    HOLDS,
    OWN,
    REFUTED,
    UNDECIDED,
    Claim,
    Comparer,
    Judged,
    judge_claims,
    overall,
    select,
)

EXAMPLES = "'acc: mine > base + 0.005' or 'loss: mine < 3.28'"
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_MARGIN = re.compile(rf"(.+?) ?(\+| -) ?({_NUMBER})")  # resnet-50 is a name
_LONGEST = 1000  # characters
_MOST_SHOWN = 8  # conditions of one claim


@dataclass(frozen=True, repr=False, eq=False)
class Checked:
    """True if every claim holds. As text, it is what `fairsel check` prints."""

    verdict: str  # "holds", "refuted" or "undecided"
    table: pd.DataFrame  # a row for each claim and condition
    text: str

    def __bool__(self) -> bool:
        return self.verdict == HOLDS

    def __repr__(self) -> str:
        return self.text


def check(
    results: pd.DataFrame | Location, *claims: str, compare: Mapping[str, Any] | None = None
) -> Checked:
    """Test claims about the results, as `fairsel check` does.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    *claims : str
        Such as "acc: mine > base + 0.005" or "loss: mine < 3.28". Each must hold in every
        condition.
    compare : mapping, optional
        A sweep's `compare.*` keys, such as `{"tune": ["lr"]}`.

    Returns
    -------
    Checked
        True only if every claim holds, so a test can assert it. Its `verdict` is "holds",
        "refuted" or "undecided". Its `table` has a row for each claim and condition, with the
        `estimate`, its one-sided limits `low` and `high`, the `verdict` and the `seeds_needed`.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": "mine", "seed": [0, 1, 2], "loss": [3.1, 3.2, 3.15]})
    >>> assert check(runs, "loss: mine < 3.28")
    >>> check(runs, "loss: mine < 3.16").verdict
    'undecided'
    """
    return check_runs(Runs(as_table(results), Question.of(compare or {})), claims)


def check_runs(runs: Runs, texts: Sequence[str]) -> Checked:
    if not texts or not all(isinstance(text, str) for text in texts):
        raise InputError(f"Give each claim as text, such as {EXAMPLES}.")
    comparer = runs.comparer
    claims = {text: _parse(text, comparer) for text in (" ".join(x.split()) for x in texts)}
    judged = judge_claims(comparer, list(claims.values()))
    titles = {case.setting: case.title for case in runs.cases()}
    names = [titles.get(s) or _name_of_failed(comparer, i) for i, s in enumerate(comparer.settings)]
    lines, rows = [], []
    for (text, claim), found in zip(claims.items(), judged, strict=True):
        lines += _lines(text, claim, found, names)
        lines += [] if comparer.tuned else _left_out(claim, found, names)
        for x in found:
            sides = names[x.first], "" if x.second is None else names[x.second]
            rows.append((text, *sides, *x[2:], claim.bound))
    table = pd.DataFrame(rows, columns=["claim", *Judged._fields, "bound"])
    return Checked(overall(table.verdict.tolist()), table, "\n".join(lines))


def _name_of_failed(comparer: Comparer, place: int) -> str:
    setting = comparer.settings[place]
    return (
        f"{setting.algorithm} {setting.label.replace(OWN, '')}".strip() + f" on {setting.dataset}"
    )


def _parse(text: str, comparer: Comparer) -> Claim:
    parts = re.split(r"([<>]=?)", text.replace("≥", ">=").replace("≤", "<=").replace("−", "-"))
    metric, _, left = parts[0].partition(": " if ": " in parts[0] else ":")
    if len(parts) != 3 or not (left.strip() and parts[2].strip()) or len(text) > _LONGEST:
        raise InputError(f"Cannot read the claim {shown(text)}. Write it as {EXAMPLES}.")
    goal = comparer.goal(comparer.key_named(metric.strip(), "metric"))
    first = _places(left.strip(), comparer)
    second, bound = _right_side(parts[2].strip(), comparer)
    if first == second:
        raise InputError(f"The claim {shown(text)} has the same on both sides.")
    if not math.isfinite(bound):
        raise InputError(f"The number in the claim {shown(text)} is too large.")
    first, second = (first - second, second) if second < first else (first, second - first)
    return Claim(goal, first, second, 1 if ">" in parts[1] else -1, bound, "=" in parts[1])


def _places(name: str, comparer: Comparer) -> set[int]:
    return set(select(comparer.settings, name, "algorithm or setting"))


def _right_side(text: str, comparer: Comparer) -> tuple[set[int], float]:
    """A name, a number, or a name with a margin."""
    with suppress(InputError):
        return _places(text, comparer), 0.0
    if re.fullmatch(f"[-+]?{_NUMBER}", text):
        return set(), float(text)
    if match := _MARGIN.fullmatch(text):
        return _places(match[1], comparer), float(match[2].strip() + match[3])
    return _places(text, comparer), 0.0


def _lines(text: str, claim: Claim, found: list[Judged], names: list[str]) -> list[str]:
    """The verdict, and then the conditions that have that verdict."""
    verdict = overall([x.verdict for x in found])
    lines = [f"{verdict.capitalize()}: {text}"]
    if len(found) > 1:
        lines[0] += f" (it holds in {sum(x.verdict == HOLDS for x in found):,} of {len(found):,})"
    deciding = [x for x in found if x.verdict == verdict]
    lines += [f"  {_sentence(claim, x, names)}" for x in deciding[:_MOST_SHOWN]]
    if len(deciding) > _MOST_SHOWN:
        lines.append(f"  And {len(deciding) - _MOST_SHOWN:,} more.")
    return lines


def _left_out(claim: Claim, found: list[Judged], names: list[str]) -> list[str]:
    used = {place for x in found for place in (x.first, x.second)}
    unused = [names[i] for i in sorted((claim.first | claim.second) - used)]
    why = "for lack of the metric or of a rival"
    return (
        [f"  Left out {counted(len(unused), 'setting')}, {why}: {joined(unused)}."]
        if unused
        else []
    )


def _sentence(claim: Claim, x: Judged, names: list[str]) -> str:
    what = names[x.first] + ("" if x.second is None else f" minus {names[x.second]}")
    if math.isnan(x.estimate):
        return f"{what} has no value: {counted(x.undefined, 'run')} failed or gave none."
    nearest = min(x.high - x.low, abs(x.low - claim.bound), abs(x.high - claim.bound))
    digits = digits_for(x.estimate, nearest)  # so that no limit reads as the bound
    text = f"{what} is {number(x.estimate, digits)} over {counted(x.seeds, 'seed')}"
    lower, upper = (
        f"{end} limit {number(v, digits)}" for end, v in (("lower", x.low), ("upper", x.high))
    )
    near, far = (lower, upper)[:: claim.side]
    if math.isnan(x.low):
        text += ", which is too few to give a limit."
    else:
        text += f" ({ {HOLDS: near, REFUTED: far}.get(x.verdict, f'{lower}, {upper}') })."
    if x.undefined:
        text += f" {counted(x.undefined, 'run')} gave no value, and such a run loses to any value."
    if x.verdict != UNDECIDED or math.isnan(x.low):
        return text
    if not math.isnan(x.seeds_needed):
        return f"{text} About {x.seeds_needed:,.0f} seeds in all would settle it."
    if x.low <= claim.bound <= x.high:
        return f"{text} That is too near {number(claim.bound, digits)} for more seeds to settle it."
    return text
