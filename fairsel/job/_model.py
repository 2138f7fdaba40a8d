"""The fitted model of a run, as a file in the sweep's folder."""

import pickle
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import cloudpickle

from fairsel.core import InputError, Record, describe
from fairsel.report import out_folder
from fairsel.sweep import Request, SweepResult, has_models, refit

MODEL = "model.pkl"


def with_model(swept: SweepResult, save_model: bool) -> tuple[SweepResult, Any]:
    """The sweep with what its search finds, and the model to write, or None."""
    records = swept.results.records
    if swept.search and records:
        found, fit = swept.search.run(records, partial(refit, swept))
        swept = replace(swept, results=replace(swept.results, alternative=found))
        return swept, fit.model if fit and not fit.withheld else None
    return swept, model_of(swept, records[0]) if save_model and records else None


def model_of(swept: SweepResult, record: Record) -> Any:
    """The model of one of the sweep's records, for the user to take away."""
    if not has_models(record.family):
        raise InputError(f"{record.algorithm} on {record.dataset} fits no model.")
    fit = refit(swept, record)
    if fit.withheld:
        raise InputError(fit.withheld)
    return fit.model


def write_model(model: Any, folder: Path, name: str = MODEL) -> Path:
    """Write a file that `pickle.load` opens. It replaces only a file that fairsel wrote."""
    try:
        pickled = cloudpickle.dumps(model)
    except (TypeError, ValueError, RuntimeError, pickle.PicklingError) as error:
        raise InputError(f"The model cannot be pickled ({describe(error)}).") from error
    with out_folder(folder) as out, out.replacing(name.__eq__) as draft:
        draft.file(name).write_bytes(pickled)
    return folder / name


def check_one_model(request: Request) -> None:
    """Refuse `save_model` unless the request is for one run that fits a model."""
    for recipe, _ in request.recipes:
        if not has_models(recipe.family):
            raise InputError(
                f"save_model needs a run that fits a model, and {recipe.name} fits none."
            )
    if (runs := sum(len(seeds) for _, seeds in request.recipes)) > 1:
        raise InputError(
            f"save_model writes the model of one run, but this sweep has {runs:,}. Name one "
            "algorithm, one seed and one value of each key."
        )
