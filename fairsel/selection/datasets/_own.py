"""A user's own table of candidates."""

from typing import Any

from fairsel.core import InputError, PrintOnly, check_groups, counted, flag, listed
from fairsel.selection._candidates import Candidates
from fairsel.tables import Files, column_names, id_warning, is_named_as_id, read_table


def table(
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
    score: Any = None,
    prediction: Any = None,
) -> Candidates:
    flag("dataset.lower_is_better", lower_is_better)
    further = {"score": score, "prediction": prediction}
    named = {"value": value} | {key: name for key, name in further.items() if name is not None}
    columns = []
    for key, name in named.items():
        if isinstance(name, list):
            raise InputError(f"dataset.{key} must name one column, not {name!r}.")
        columns += column_names(f"dataset.{key}", name)
    columns = list(dict.fromkeys(columns + column_names("dataset.group", group)))
    found = read_table(files, path, columns, sheet=sheet, decimal=decimal, missing=missing)
    *read, groups = found.complete(*map(found.numbers, named.values()), found.groups(group, edges))
    numbers = dict(zip(named, read, strict=True))
    values = numbers.pop("value")
    candidates = Candidates.of(values, groups, lower_is_better, **numbers)
    check_groups(candidates.sizes)
    sizes = [f"{name} ({size:,})" for name, size in candidates.sizes.items()]
    overview = (
        f"{len(values):,} candidates, with {values.name} from {values.min():g} to "
        f"{values.max():g}, in {counted(len(sizes), 'group')}: "
        f"{listed(sizes, most=50)}."
    )
    files.notes.append(PrintOnly(overview))
    if alone := [name for name, size in candidates.sizes.items() if size == 1]:
        files.notes.append(f"Groups of one, which may be typing errors: {listed(alone)}.")
    for key, column in numbers.items():
        if (column - column.mean()) @ (values - values.mean()) < 0:
            files.notes.append(
                f"Warning: {column.name} falls as {values.name} rises, but a {key} must point the "
                "same way as the value."
            )
    numbers_the_rows = len(values) > 20 and (values.diff().iloc[1:] == 1).all()
    if is_named_as_id(values) or (numbers_the_rows and not lower_is_better):
        files.notes.append(id_warning(values))
    return candidates
