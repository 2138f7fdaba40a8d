"""A command line, understood."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from fairsel.sweep._build import MISSING, Recipe, escaped
from fairsel.sweep.configure._config import Composer, Config
from fairsel.sweep.configure._options import Options, read_options, shared_config
from fairsel.sweep.configure._overrides import Grid, read_grids
from fairsel.sweep.configure._program import check_program, with_program
from fairsel.sweep.configure._recipes import Expansion, Seeds
from fairsel.sweep.examine._checker import Checker


@dataclass(frozen=True)
class Request:
    recipes: list[tuple[Recipe, Seeds]]
    shared: Config
    options: Options
    study: str
    notes: list[str]
    checker: Checker  # for every further question about users' code


def read_request(
    overrides: Sequence[str],
    composer: Composer,
    multirun: bool = True,
    checker: Checker | None = None,
    more: Grid | None = None,
    program: Sequence[str] | None = None,
) -> Request:
    """Quick, since it reads no data. Without a `checker`, users' code runs in this process."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())  # for users' own classes
    grids, study = read_grids(overrides, composer, multirun, more)
    if program is not None:
        grids = [with_program(grid, program) for grid in grids]
    shared = shared_config(grids, composer)
    options = read_options(shared)
    checker = checker or Checker(isolated=False)
    checker.catches_output = options.workers != 0  # so that `print` and a debugger work
    # Without `out`, the folder is named only once the sweep starts.
    expansion = Expansion(composer, checker, escaped(shared) | {"out": shared["out"] or MISSING})
    expansion.add(grids)
    for recipe, seeds in expansion.recipes:
        if recipe.is_program:
            check_program(recipe, seeds, is_local=not options.cluster)
    return Request(expansion.recipes, shared, options, study, expansion.notes(), checker)
