"""Which column of someone else's results is which: the `columns.*` keys, and the usual names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from fairsel.core import InputError, one_of, shown
from fairsel.tables import clean

USUAL_NAMES = {
    "algorithm": "algorithm algo alg method model agent classifier estimator",
    "seed": "seed random_seed rng_seed random_state manual_seed fold",
    "dataset": "dataset data_set task env environment game benchmark",
    "step": "step global_step epoch timestep timesteps iteration iter round episode",
}
_NEVER_NESTED = ("algorithm", "dataset")  # `loss/model` is a metric
_RUN_NAMES = "run_id id run run_name name trial trial_id rep repeat repetition replicate"
_METRIC_WORDS = (
    "score loss error err acc accuracy f1 auc auroc precision recall reward return regret mse rmse "
    "mae r2 nll perplexity bleu success gap value objective"
)
_COST_WORDS = "time runtime duration seconds secs minutes hours ms elapsed memory timestamp"
_SETTING_WORDS = (
    "lr learning_rate step_size batch batch_size bs weight_decay wd dropout momentum depth width "
    "layers hidden n_estimators warmup optimizer"
)


@dataclass(frozen=True)
class Columns:
    """The `columns.*` keys. None means not given, and () that there is no such column."""

    algorithm: tuple[str, ...] | None = None  # several, if each algorithm has a column
    seed: tuple[str, ...] | None = None
    dataset: tuple[str, ...] | None = None  # several, if each dataset has a column
    step: tuple[str, ...] | None = None
    settings: tuple[str, ...] | None = None
    metrics: tuple[str, ...] | None = None

    @classmethod
    def of(cls, keys: Any) -> Self:
        """From the keys as a user gave them. A list of one name may be that name alone."""
        if not isinstance(keys, Mapping | None):
            raise InputError(
                f"columns is a mapping such as {{'algorithm': 'model'}}, not {shown(keys)}."
            )
        given = {}
        for key, value in (keys or {}).items():
            one_of("key", f"columns.{key}", [f"columns.{field.name}" for field in fields(cls)])
            names = value if isinstance(value, list | tuple) else [value]
            if value is None:
                continue
            if not all(isinstance(name, str | int) for name in names):
                raise InputError(f"columns.{key} takes names of columns, not {shown(value)}.")
            if key in ("seed", "step") and len(names) > 1:
                raise InputError(f"columns.{key} takes one column, not {shown(value)}.")
            given[key] = tuple(dict.fromkeys(filter(None, map(clean, names))))
        return cls(**given)


def plain(name: str) -> str:
    """A name in the form in which spellings are compared.

    >>> plain("Run ID"), plain("val/testAcc"), plain("_step")
    ('run_id', 'val_test_acc', 'step')
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return "_".join(re.findall(r"[^\W_]+", spaced.lower()))


def named_like(role: str, names: Iterable[str]) -> list[str]:
    """The columns whose names suggest a role, the likeliest first. `train.seed` is a seed."""
    endings = ("", "_name", "_id", "_type")
    usual = [word + ending for word in USUAL_NAMES[role].split() for ending in endings]
    places = {}
    for name in names:
        for nested, form in enumerate([plain(name), plain(re.split(r"[./]|__", name)[-1])]):
            if form in usual and name not in places and not (nested and role in _NEVER_NESTED):
                places[name] = (nested, usual.index(form))
    return sorted(places, key=places.__getitem__)


def names_a_run(name: str) -> bool:
    return plain(name) in _RUN_NAMES.split()


def sounds_like_metric(name: str) -> bool:
    return _has_word(name, _METRIC_WORDS) and not _has_word(name, "weight scale coef threshold")


def sounds_like_cost(name: str) -> bool:
    return _has_word(name, _COST_WORDS)


def sounds_like_setting(name: str) -> bool:
    is_measured = sounds_like_metric(name) or sounds_like_cost(name)
    return _has_word(name, _SETTING_WORDS) and not is_measured


def _has_word(name: str, words: str) -> bool:
    padded = f"_{plain(name)}_"
    return any(f"_{word}_" in padded for word in words.split())
