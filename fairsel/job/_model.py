"""The fitted model of a run, as a file in the sweep's folder."""

import pickle
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import cloudpickle

from fairsel.core import InputError, describe
from fairsel.report import out_folder
from fairsel.sweep import Request, SweepResult, has_models, refit

MODEL = "model.pkl"


def with_model(swept: SweepResult, save_model: bool) -> tuple[SweepResult, Any]:
    """The sweep with what its search finds, and the model to write, or None."""
    records = swept.results.records
    if swept.search and records:
        found, model = swept.search.run(records, partial(refit, swept))
        return replace(swept, results=replace(swept.results, alternative=found)), model
    return swept, refit(swept, records[0]).model if save_model and records else None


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
