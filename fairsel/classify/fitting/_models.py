"""Calling any scikit-learn classifier, with the groups and a seed wherever it takes them."""

import warnings
from inspect import signature
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.base import RegressorMixin, clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, RandomizedSearchCV
from sklearn.pipeline import Pipeline

from fairsel.classify.fitting import _fairlearn
from fairsel.core import InputError, UnfitError, listed

GROUPS = "sensitive_features"
_SEARCHES = GridSearchCV | RandomizedSearchCV


def why_not_a_classifier(model: Any) -> str:
    """The reason why `model` is not a classifier, or "" if it is one."""
    needed = ("fit", "predict", "get_params")
    if lacking := [method for method in needed if not hasattr(type(model), method)]:
        return f"{type(model).__name__} has no method {listed(lacking)}"
    return f"{type(model).__name__} is a regressor" if isinstance(model, RegressorMixin) else ""


def base_model(model: Any, seed: int | None) -> Any:
    """An unfitted copy of `model`, by default a logistic regression, with any unset seed set."""
    if model is None:
        return LogisticRegression(max_iter=1000)
    if reason := why_not_a_classifier(model):
        raise InputError(f"model must be a scikit-learn classifier, but {reason}.")
    if hasattr(model, "_parameter_constraints"):
        try:
            model._validate_params()
        except ValueError as error:
            raise InputError(str(error)) from None
    for part in parts(model):
        _fairlearn.check(part)
    _check_groups_pass(model)
    params = model.get_params()
    seeds = [name for name in params if name.rpartition("__")[2] == "random_state"]
    return clone(model).set_params(**{name: seed for name in seeds if params[name] is None})


def fit_model(model: Any, X: Any, y: np.ndarray, groups: np.ndarray, weights: Any = None) -> Any:
    """Fit in place, passing the groups wherever they are taken, and any weights."""
    keywords = dict.fromkeys(_group_takers(model), groups)
    if weights is not None:
        keywords[weight_keyword(model)] = weights
    with warnings.catch_warnings():  # Fairlearn's use of pandas is not the user's to mend
        warnings.filterwarnings("ignore", category=DeprecationWarning, module=r"fairlearn\.")
        model.fit(X, y, **keywords)
    _fairlearn.warn_if_unfinished(final_estimator(model))
    return model


def weight_keyword(model: Any) -> str:
    """The keyword by which `fit` takes weights for the rows. Empty if it takes none."""
    if isinstance(model, Pipeline):
        name, last = model.steps[-1]
        return f"{name}__{weight_keyword(last)}" if weight_keyword(last) else ""
    return "sample_weight" if _takes(model, "fit", "sample_weight") else ""


def need_weights(model: Any) -> None:
    """Refuse a model whose `fit` takes no weights."""
    if not weight_keyword(model):
        name = type(final_estimator(model) if isinstance(model, Pipeline) else model).__name__
        raise UnfitError(f"it needs sample weights, which {name} does not take")


def decisions_of(model: Any, X: Any, groups: Any = None, seed: int | None = None) -> np.ndarray:
    return np.asarray(_ask(model, "predict", X, groups, seed))


def scores_of(model: Any, X: Any, groups: Any = None, seed: int | None = None) -> np.ndarray:
    """Any fitted classifier's score in [0, 1] for its second class."""
    if hasattr(model, "predict_proba"):
        return np.asarray(_ask(model, "predict_proba", X, groups, seed))[:, 1]
    if hasattr(model, "decision_function"):
        return expit(_ask(model, "decision_function", X, groups, seed))
    if _fairlearn.is_randomised(last := final_estimator(model)):
        return _fairlearn.chances(last, _rows_for_final_estimator(model, X), groups)
    return decisions_of(model, X, groups, seed).astype(float)


def final_estimator(model: Any) -> Any:
    """The estimator that makes the decisions, inside any pipelines and searches."""
    if isinstance(model, Pipeline):
        return final_estimator(model.steps[-1][1])
    if isinstance(model, _SEARCHES):
        return final_estimator(getattr(model, "best_estimator_", model.estimator))
    return model


class WithGroups:
    """A classifier of raw rows, called with their group column and with the run's seed."""

    classes_ = np.array([0, 1])

    def __init__(self, model: Any, group: str, seed: int) -> None:
        self.model, self.group, self.seed = model, group, seed

    def fit(self, X: pd.DataFrame, y: np.ndarray, sample_weight: Any = None) -> Self:
        fit_model(self.model, X, y, X[self.group].to_numpy(), sample_weight)
        return self

    def predict(self, X: pd.DataFrame) -> np.ndarray:
        return decisions_of(self.model, X, X[self.group].to_numpy(), self.seed)

    def predict_proba(self, X: pd.DataFrame) -> np.ndarray:
        scores = scores_of(self.model, X, X[self.group].to_numpy(), self.seed)
        return np.column_stack([1 - scores, scores])


def takes_groups_or_seed(model: Any) -> bool:
    """Whether any call to it takes the groups or a seed."""
    asks = any(_keywords(model, method, None, 0) for method in _fairlearn.SCORE_METHODS)
    return asks or _fits_with_groups(model)


def _ask(model: Any, method: str, X: Any, groups: Any, seed: int | None) -> Any:
    last = final_estimator(model)
    if keywords := _keywords(last, method, groups, seed):
        return getattr(last, method)(_rows_for_final_estimator(model, X), **keywords)
    return getattr(model, method)(X)


def _keywords(model: Any, method: str, groups: Any, seed: int | None) -> dict[str, Any]:
    offered = {GROUPS: groups} if seed is None else {GROUPS: groups, "random_state": seed}
    return {name: value for name, value in offered.items() if _takes(model, method, name)}


def _rows_for_final_estimator(model: Any, X: Any) -> Any:
    if isinstance(model, Pipeline):
        transformed = model[:-1].transform(X) if len(model) > 1 else X
        return _rows_for_final_estimator(model[-1], transformed)
    if isinstance(model, _SEARCHES):
        return _rows_for_final_estimator(model.best_estimator_, X)
    return X


def _group_takers(model: Any) -> dict[str, Any]:
    """Each keyword of `fit` that carries the groups, and the estimator that it reaches."""
    if isinstance(model, Pipeline):
        return {
            f"{name}__{keyword}": taker
            for name, step in model.steps
            for keyword, taker in _group_takers(step).items()
        }
    if isinstance(model, _SEARCHES | CalibratedClassifierCV):
        return _group_takers(model.estimator)
    return {GROUPS: model} if _fits_with_groups(model) else {}


def _check_groups_pass(model: Any) -> None:
    """Refuse a wrapper that would call an estimator without the groups that it takes."""
    if isinstance(model, Pipeline):
        for _, step in model.steps:
            _check_groups_pass(step)
        return
    if not hasattr(model, "get_params") or _passes_groups(model):
        return
    reached = _group_takers(model).values()
    within = [part for x in parts(model) if _passes_groups(x) for part in parts(x)[1:]]
    for part in parts(model)[1:] + _candidates(model):
        if any(part is other for other in within):
            continue
        is_fitted_without = _fits_with_groups(part) and not any(part is x for x in reached)
        is_asked_without = any(_takes(part, method, GROUPS) for method in _fairlearn.SCORE_METHODS)
        if is_fitted_without or is_asked_without:
            verb = "fit" if is_fitted_without else "call"
            inner, outer = type(part).__name__, type(model).__name__
            raise UnfitError(
                f"{inner} takes {GROUPS}, but {outer} would {verb} it without them. Use {inner} "
                f"without {outer}"
            )


def _passes_groups(model: Any) -> bool:
    """Whether it has the groups, and is trusted to hand them to the estimators within it."""
    if (
        not hasattr(model, "get_params")
        or _fairlearn.is_reduction(model)
        or _fairlearn.is_randomised(model)
    ):
        return False
    return "group" in model.get_params(deep=False) or _fits_with_groups(model)


def _candidates(model: Any) -> list[Any]:
    """The estimators that a search puts in place of a step, if the groups would not reach them."""
    grids = getattr(model, "param_grid", None) or getattr(model, "param_distributions", [])
    if not isinstance(model, _SEARCHES) or _group_takers(model):
        return []
    lists = [x for grid in ([grids] if isinstance(grids, dict) else grids) for x in grid.values()]
    return [
        x
        for values in lists
        if isinstance(values, list | tuple)
        for x in values
        if hasattr(x, "fit")
    ]


def _fits_with_groups(model: Any) -> bool:
    return _takes(model, "fit", GROUPS) or _fairlearn.is_reduction(model)


def _takes(model: Any, method: str, keyword: str) -> bool:
    try:
        return keyword in signature(getattr(model, method)).parameters
    except (AttributeError, ValueError):  # no such method, or a compiled one
        return False


def parts(model: Any) -> list[Any]:
    """The model, and the estimators within it that will be fitted as they stand."""
    inner = model.get_params().values() if hasattr(model, "get_params") else []
    return [model, *(part for part in inner if hasattr(part, "fit") and not isinstance(part, type))]
