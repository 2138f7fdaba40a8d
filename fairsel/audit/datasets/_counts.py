"""Tables in which a row stands for several people: reading their counts, and noticing them."""

import math
import re
import shlex
from collections.abc import Mapping
from typing import Any

import pandas as pd

from fairsel.audit._command import override
from fairsel.classify import MAX_PEOPLE
from fairsel.core import InputError
from fairsel.tables import MISSING, Table, counts_rows, fold, is_named_as_id

MOST_ROWS = 50_000  # of a table that is suspected of holding counts
_NEARLY_ALL = 0.75  # of the combinations of the other columns' values
_PEOPLE = r"(people|persons|individuals|applicants|applications|candidates|employees|students)"
_COUNT_NAME = re.compile(
    rf"(head ?)?counts?|freq(uency)?|n|anzahl|((number|no\.?|#|n|count|total) (of )?)?{_PEOPLE}"
)
_MEASUREMENT = re.compile(r".*\b(age|score|salary|income|years?|grade|experience|tenure)\b.*")
_GROUPED = r"[1-9][0-9]{0,2}(?:[,.\s'’][0-9]{3})+"


def read_counts(table: Table, name: Any, decimal: str) -> pd.Series:
    """Whole numbers of people, and NaN where a cell is empty. So 1,400 can only be thousands."""
    text = table.text(name).str.strip()
    if (
        decimal == "auto"
        and text.str.fullmatch(r"[0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+").all()
        and text.str.contains(",").any()
    ):
        counts = pd.to_numeric(text.str.replace(",", ""), errors="coerce").astype(float)
    else:
        counts = table.numbers(name)
    doubtful = text.str.fullmatch(r"[1-9][0-9]{0,2}\.000") & (counts < 1000)
    if decimal == "auto" and doubtful.any():
        raise InputError(
            f"In {table.source}, row {doubtful.idxmax()} has {text[doubtful].iloc[0]} for "
            f"{counts.name}. If the point sets off thousands, give dataset.decimal=comma, and "
            "otherwise dataset.decimal=point."
        )
    if len(bad := counts[(counts < 0) | (counts % 1 > 0)]):
        more = f" (the first of {len(bad):,} such rows)" if len(bad) > 1 else ""
        raise InputError(
            f"In {table.source}, row {bad.index[0]} has {bad.iloc[0]:.10g} for {counts.name}"
            f"{more}. A count is a whole number of people, 0 or more."
        )
    if counts.sum() > MAX_PEOPLE:
        raise InputError(
            f"In {table.source}, {counts.name} adds up to {counts.sum():,.0f} people, over the "
            f"limit of {MAX_PEOPLE:,}."
        )
    return counts


def checked_selected(
    table: Table, applicants: pd.Series, selected: pd.Series, unknown: pd.Series
) -> pd.Series:
    """A blank may mean 0 or a withheld count, so it passes only where the group is `unknown`."""
    selected = selected.mask((applicants == 0) & selected.isna(), 0)
    if (half := (applicants.isna() != selected.isna()) & ~unknown).any():
        raise InputError(
            f"In {table.source}, row {half.idxmax()} has only one of {applicants.name} and "
            f"{selected.name}. Write 0 if that is meant, or remove the row."
        )
    if (over := selected > applicants).any():
        row = over.idxmax()
        raise InputError(
            f"In {table.source}, row {row} has more selected than applied: {selected.name} is "
            f"{selected[row]:,.0f}, and {applicants.name} is {applicants[row]:,.0f}."
        )
    return selected


def refuse_counts(
    table: Table, cells: Mapping[str, pd.Series], groups: list[str], audited: list[str]
) -> None:
    """Refuse a table that is plainly one of counts, since its rows would be taken for people.

    `cells` has the text of each column. Such a table has a column that is named as a count. Or no
    two rows are alike in the other columns, and nearly every combination of those occurs.
    """
    texts = {name: text.mask(text.str.lower().isin(MISSING)) for name, text in cells.items()}
    repeats = {name: text.nunique() <= len(table) / 2 for name, text in texts.items()}
    wholes = {name: x for name, text in texts.items() if (x := _whole_numbers(text)) is not None}
    keys = []
    for name, text in texts.items():
        if name in groups or repeats[name]:
            keys.append(name)
        elif name in wholes and not _COUNT_NAME.fullmatch(_plain(name)):
            if is_named_as_id(wholes[name]) or (len(table) > 8 and counts_rows(wholes[name])):
                return
        elif name not in audited and not text.dropna().str.fullmatch(r"[-+0-9.,%' ]+").all():
            keys.append(name)

    def is_tally(count: str, by: list[str]) -> bool:
        rows = pd.DataFrame({name: texts[name] for name in by})
        if rows.duplicated().any():
            return False
        if _COUNT_NAME.fullmatch(_plain(count)):
            return True
        return len(rows) >= _NEARLY_ALL * math.prod(rows.nunique(dropna=False).tolist())

    for count in sorted(wholes, key=lambda name: not _COUNT_NAME.fullmatch(_plain(name))):
        if count in groups + audited or _MEASUREMENT.fullmatch(_plain(count)):
            continue
        by = [name for name in keys if name not in (count, *audited)]
        is_a_part = len(audited) == 1 and audited[0] in wholes
        if is_a_part and not (wholes[audited[0]] > wholes[count]).any() and is_tally(count, by):
            needed = [override("applicants", count), override("selected", audited[0])]
            raise _is_of_counts(
                table, count, f"Give {shlex.join(needed)}, and no other column to audit"
            )
        is_named = _COUNT_NAME.fullmatch(_plain(count)) and (wholes[count] > 1).any()
        if is_named or is_tally(count, by + audited):
            advice = f"Give {shlex.quote(override('count', count))}, and no dataset.weight"
            raise _is_of_counts(table, count, advice)


def _is_of_counts(table: Table, count: str, advice: str) -> InputError:
    return InputError(
        f"{table.source} looks like a table of counts, not of people. {advice}. If each row is one "
        f"person, leave {count} out with dataset.drop."
    )


def _plain(name: str) -> str:
    return fold(name.replace("_", " "))


def _whole_numbers(text: pd.Series) -> pd.Series | None:
    """The column as numbers, if it could hold counts. One of 0 and 1 alone holds decisions.

    A column that is named as a count may have some other cells too.
    """
    text = text.str.normalize("NFKC")
    digits = text.mask(text.str.fullmatch(_GROUPED), text.str.replace(r"\D", "", regex=True))
    numbers = pd.to_numeric(digits.str.replace(",", "."), errors="coerce").astype(float)
    numbers = numbers.where((numbers >= 0) & (numbers.round() == numbers))
    needed = text.count() / (2 if _COUNT_NAME.fullmatch(_plain(str(text.name))) else 1)
    return numbers if numbers.count() >= needed and numbers.max() > 1 else None
