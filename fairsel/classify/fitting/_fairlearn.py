"""What Fairlearn's estimators need beyond scikit-learn's conventions. It is imported on use."""

from typing import Any

import numpy as np

from fairsel.classify.fitting._warnings import NotConverged
from fairsel.core import InputError, warn_caller

SCORE_METHODS = ("predict_proba", "decision_function", "predict")  # the best source first


def is_fairlearns(model: Any, *names: str) -> bool:
    """Whether the model is of one of these Fairlearn classes, without importing them."""
    return any(
        kind.__module__.startswith("fairlearn.") and kind.__name__ in names
        for kind in type(model).__mro__
    )


def is_reduction(model: Any) -> bool:
    """Whether it is a reduction, whose `fit` takes the groups but does not name them."""
    return is_fairlearns(model, "ExponentiatedGradient", "GridSearch")


def is_randomised(model: Any) -> bool:
    return is_fairlearns(model, "ExponentiatedGradient", "ThresholdOptimizer")


def check(model: Any) -> None:
    """Refuse the slips in a config that Fairlearn would meet only while fitting."""
    if not (is_reduction(model) or is_randomised(model)):
        return
    name = type(model).__name__
    if not hasattr(model.estimator, "fit"):
        raise InputError(
            f"{name} needs an estimator to wrap, not {model.estimator!r}. In a config, set "
            "estimator._target_=sklearn.linear_model.LogisticRegression under its key."
        )
    if is_reduction(model) and not is_fairlearns(model.constraints, "Moment"):
        raise InputError(
            f"{name} needs constraints from fairlearn.reductions, not {model.constraints!r}. In a "
            "config, set constraints._target_=fairlearn.reductions.EqualizedOdds under its key."
        )


def warn_if_unfinished(model: Any) -> None:
    """`ExponentiatedGradient` gives no warning of its own when it runs out of iterations."""
    if is_fairlearns(model, "ExponentiatedGradient") and model.best_gap_ > max(model.nu, 1e-8):
        warn_caller(
            NotConverged(
                f"ExponentiatedGradient did not converge in max_iter={model.max_iter} iterations, "
                "so it may not meet its constraints. Raise max_iter."
            )
        )


def chances(model: Any, X: Any, groups: np.ndarray) -> np.ndarray:
    """The chance that a randomised model decides 1 for each row."""
    if is_reduction(model):
        weights = model.weights_[model.weights_ > 0]
        votes = [weight * model.predictors_[i].predict(X) for i, weight in weights.items()]
        return np.sum(votes, axis=0).clip(0, 1)
    scores, found = _base_scores(model, X), np.zeros(len(groups))
    for group, rule in model.interpolated_thresholder_.interpolation_dict.items():
        rows = groups == group
        chance = rule.p0 * rule.operation0(scores[rows]) + rule.p1 * rule.operation1(scores[rows])
        ignored = rule.get("p_ignore", 0.0)  # the chance of tossing a coin instead
        found[rows] = ignored * rule.get("prediction_constant", 0.0) + (1 - ignored) * chance
    return found.clip(0, 1)


def _base_scores(optimizer: Any, X: Any) -> np.ndarray:
    """The scores that a `ThresholdOptimizer` set its thresholds on."""
    estimator, method = optimizer.estimator_, optimizer.predict_method
    if method == "auto":
        method = next(name for name in SCORE_METHODS if hasattr(estimator, name))
    scores = np.asarray(getattr(estimator, method)(X))
    return scores[:, 1] if method == "predict_proba" else scores
