"""The model of a finished run: fitted again, and checked against what the run recorded."""

import math
import sys
from functools import partial
from typing import Any

import cloudpickle

from fairsel.core import InputError, Record, Refit, family_named, one_thread, seeded_globals, stream
from fairsel.sweep._build import Recipe
from fairsel.sweep._sweep import SweepResult
from fairsel.sweep.examine._checker import Checker
from fairsel.sweep.isolate._sealed import Sealed, sealed, unsealed
from fairsel.sweep.isolate._seeding import seed_process
from fairsel.sweep.plan._plan import Run


def has_models(family: str) -> bool:
    """Whether the runs of a family fit a model that can be taken away."""
    return hasattr(family_named(family).experiment, "refit")


def refit(swept: SweepResult, record: Record) -> Refit:
    """The model of one of the sweep's records. Raises `InputError` unless it measures the same."""
    run = next(
        x for x, kept in zip(swept.runs, swept.results.records, strict=True) if kept is record
    )
    recipe, code = run.setting.recipe, run.setting.work.code
    checker = Checker(isolated=True, modules=code.modules if code else {})
    fit = (
        partial(_fit_apart, list(code.modules))
        if code and checker.isolates(recipe.targets)
        else _fit
    )
    try:
        arguments = recipe, run.seed, run.data_seed
        found = checker.ask(run.name, recipe.targets, fit, *arguments, data=run.setting.data)
    finally:
        checker.close()
    found = unsealed(found)
    if difference := _difference(run, record, found):
        raise InputError(
            f"{run.name} does not repeat: fitted again, {difference}. Draw all of its randomness "
            "from a random_state parameter, and set resume=false if a library has changed."
        )
    return found


def _fit(recipe: Recipe, seed: int, data_seed: int, data: Any) -> Refit:
    with seeded_globals(seed):
        experiment: Any = recipe.experiment(data)
        with one_thread():
            rng = stream(seed, data_seed, *recipe.stream_names, 0)
            return experiment.refit(experiment.prepare(data_seed), rng)


def _fit_apart(modules: list[str], recipe: Recipe, seed: int, data_seed: int, data: Any) -> Sealed:
    """In the checker's own process. The model carries the user's code, as it was measured."""
    seed_process(seed)
    found = _fit(recipe, seed, data_seed, data)
    for module in filter(None, map(sys.modules.get, modules)):
        cloudpickle.register_pickle_by_value(module)
    return sealed(found)


def _difference(run: Run, record: Record, found: Refit) -> str:
    """The first way in which the new fit differs from the record, in words. Empty if none."""
    again = run.record(found.outcome)
    values = {(m.metric, m.group): m.value for m in again.metrics}
    for metric, group, before, *_ in record.metrics:
        now = values.get((metric, group), math.nan)
        is_close = math.isclose(before, now, rel_tol=1e-9, abs_tol=1e-12)
        if not (is_close or (math.isnan(before) and math.isnan(now))):
            name = f"{metric}/{group}" if group else metric
            return f"its {name} is {now:.10g} and not {before:.10g}"
    changed = [name for name in found.exact if again.details[name] != record.details.get(name)]
    return f"it has other {changed[0]}" if changed else ""
