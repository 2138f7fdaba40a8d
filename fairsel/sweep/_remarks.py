"""What each experiment remarks before its runs start. It is said once, and kept with the runs."""

from collections.abc import Mapping, Sequence
from itertools import chain

from fairsel.core import Record, log, notes_to_store
from fairsel.sweep.examine._checker import Checker, ExitedError
from fairsel.sweep.examine._facts import remarks
from fairsel.sweep.plan._plan import Plan, Run, Setting


def show_remarks(
    plan: Plan, missing: Sequence[Run], stored: Mapping[Run, Record], checker: Checker
) -> None:
    """Remarks take time to work out, so a setting with nothing to compute repeats its old ones."""
    found = {run.setting: record.notes for run, record in stored.items()}
    for setting in dict.fromkeys(run.setting for run in missing):
        found[setting] = _remarks(setting, checker)
        setting.notes[:] = notes_to_store(setting.notes + found[setting])
    for line in dict.fromkeys(chain.from_iterable(found.values())):
        if line not in plan.loaders_notes:
            log.info(line)


def _remarks(setting: Setting, checker: Checker) -> list[str]:
    """Code that exits here is left to fail in its runs, where `on_error` applies."""
    recipe = setting.recipe
    try:
        return checker.ask(recipe.name, recipe.targets, remarks, recipe, data=setting.data)
    except ExitedError as error:
        return [f"Warning: could not finish checking {error}."]
