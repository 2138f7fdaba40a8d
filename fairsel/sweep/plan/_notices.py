"""The lines that say which algorithms were left out, and what the runs warned of."""

from collections import Counter
from collections.abc import Sequence

from fairsel.core import InputError, Record, grouped, listed
from fairsel.sweep._build import Recipe
from fairsel.sweep.examine._facts import Unfit

_MOST_LINES = 20


def left_out(unfit: Sequence[tuple[Recipe, Unfit]], recipes: Sequence[Recipe]) -> list[str]:
    """One line for each dataset and reason. Raises `InputError` if the sweep cannot go on."""
    nothing_fits = len(unfit) == len(recipes)
    named = [(recipe, why) for recipe, why in unfit if not recipe.implied]
    if named and (nothing_fits or len({recipe.dataset for recipe in recipes}) == 1):
        recipe, why = named[0]
        raise InputError(f"{recipe.algorithm} does not fit {recipe.dataset}: {why.reason}.")

    settings = Counter((recipe.dataset, recipe.algorithm) for recipe in recipes)
    notable = [(recipe, why) for recipe, why in unfit if not (recipe.implied and why.other_kind)]
    causes = grouped(notable, lambda pair: (pair[0].dataset, pair[1].reason))
    lines = []
    for (dataset, reason), pairs in causes.items():
        names = []
        for algorithm, count in Counter(recipe.algorithm for recipe, _ in pairs).items():
            total = settings[dataset, algorithm]
            part = f" ({count:,} of {total:,} settings)" if count < total else ""
            names.append(algorithm + part)
        lines.append(f"Left out {', '.join(names)} on {dataset}: {reason}.")
    lines = _shortened(lines, "reasons for leaving an algorithm out")
    if nothing_fits:
        advice = "No standard algorithm fits this dataset. Name one with algorithm="
        raise InputError(" ".join([*lines, advice]))
    return lines


def run_warnings(records: Sequence[Record]) -> list[str]:
    """One line for each distinct warning, with the settings and the number of runs that gave it."""
    runs = Counter(map(_setting_name, records))
    warned: dict[str, Counter[str]] = {}
    for record in records:
        for sentence in dict.fromkeys(record.warnings):
            warned.setdefault(sentence, Counter())[_setting_name(record)] += 1
    lines = []
    for sentence, counts in warned.items():
        places = (f"{name} ({count:,} of {runs[name]:,} runs)" for name, count in counts.items())
        lines.append(f"Warning for {listed(places, most=5)}: {sentence}")
    return _shortened(lines, "warnings, which are in each run's result.json")


def _setting_name(record: Record) -> str:
    return f"{record.dataset} {record.algorithm} {record.setting}".rstrip()


def _shortened(lines: list[str], what: str) -> list[str]:
    if len(lines) <= _MOST_LINES:
        return lines
    return [*lines[:_MOST_LINES], f"There are {len(lines) - _MOST_LINES:,} more {what}."]
