"""Hand the `alternative.*` keys to the family that can answer them, before any run starts."""

from collections.abc import Sequence
from typing import Any

from fairsel.core import InputError, Outcome, Search, family_named, named_by
from fairsel.sweep._build import Recipe
from fairsel.sweep.configure._request import Request
from fairsel.sweep.plan._plan import Run


def plan_search(request: Request, runs: Sequence[Run]) -> Search | None:
    """None if no search is asked for. Raises `InputError` if these runs cannot be searched."""
    if not (keys := request.options.alternative):
        return None
    if "to" not in keys:
        raise InputError(f"alternative.{next(iter(keys))} needs alternative.to, the incumbent.")
    if request.options.until:
        raise InputError(
            "alternative.to cannot go with until, which looks at the rows that must stay unseen."
        )
    for recipe, _ in request.recipes:
        if not family_named(recipe.family).search:
            raise InputError(
                f"alternative.to searches among fitted models, and {recipe.name} fits none."
            )
    setting = runs[0].setting
    recipe = setting.recipe
    planned = [run.record(Outcome([])) for run in runs]
    search = named_by(family_named(recipe.family).search)(keys, planned)
    request.checker.ask(recipe.dataset, recipe.targets, _check, search, recipe, data=setting.data)
    return search


def _check(search: Search, recipe: Recipe, data: Any = None) -> None:
    search.check(recipe.experiment(data))
