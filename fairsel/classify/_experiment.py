"""The classification family as the sweep sees it."""

from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np
from sklearn.base import clone

from fairsel.classify._base import DecisionExperiment
from fairsel.classify._data import Dataset, Split, held_out, pack, split
from fairsel.classify._model import Model
from fairsel.classify.alternative._halves import searched_half
from fairsel.classify.causal._probes import probes_for
from fairsel.classify.fitting import _models as models, _own_columns as own_columns
from fairsel.classify.fitting._baseline import Baseline
from fairsel.classify.fitting._mitigation import Mitigation, TooFewLabels
from fairsel.classify.fitting._warnings import collect_warnings
from fairsel.classify.measuring._assess import Decided
from fairsel.classify.measuring._individual import Distance
from fairsel.classify.privacy._private import Private
from fairsel.core import InputError, OtherKindError, Outcome, Refit, UnfitError, listed

_NOT_PRIVATE = (
    "A sweep does not hand out a private model, since its seed would give the noise away. Fit "
    "fairsel.classify.Private yourself, and leave its random_state at None."
)


class Experiment(DecisionExperiment):
    """One method on one dataset. See `fairsel.core._family.Experiment`."""

    engine = "fit"

    def __init__(
        self,
        data: Dataset,
        algorithm: Any,
        *,
        engine: str = "auto",
        trials: int | None = None,
        test_size: float = 0.3,
        distance: Distance = 1.0,
        bounds: Any = None,
        categories: Any = None,
        unknown: Any = None,
        min_group: Any = None,
        **probe_options: Any,
    ) -> None:
        super().__init__(data, engine, trials, distance, unknown, min_group)
        data, self.test_size = self.data, test_size
        declared = {"bounds": bounds, "categories": categories, "distance": distance}
        self.estimator = _configured(algorithm, data, **declared)
        self.trials = self.shard_size = int(held_out(data, test_size).sum())
        self.probe = probes_for(data.compared_rows(), **probe_options)
        if _reads_table(self.estimator):
            self.data = _as_in_table(data, self.estimator, has_probes=bool(self.probe))
        _check_training(self.estimator, self.data.compared_rows())

    def remarks(self) -> list[str]:
        remarks = super().remarks()
        if self.data.set_aside:
            remarks.append(
                f"Not compared or trained on: {self.census.described(self.data.set_aside)}. Their "
                "test rows are decided as if they were of the largest group. dataset.min_group=0 "
                "and dataset.unknown=[] compare all."
            )
        if own_columns.counts_columns(self.estimator):
            names = own_columns.shown_columns(list(self.data.X), self.data.group).values()
            numbered = listed((f"{at} {name}" for at, name in enumerate(names)), 30)
            remarks.append(f"The model picks columns by number. They are: {numbered}.")
        return remarks + self.left_out()

    def left_out(self) -> list[str]:
        """What the method's encoding loses of the table, whatever the split."""
        return self.estimator._left_out(self.data) if isinstance(self.estimator, Mitigation) else []

    def prepare(self, data_seed: int) -> Split:
        return split(self.data, data_seed, self.test_size)

    def fit(self, instance: Split, rng: np.random.Generator) -> Any:
        """A model of the training rows alone. It takes raw rows, and its labels are 0 and 1."""
        seed = int(rng.integers(2**31))
        model = models.base_model(self.estimator, seed)
        if models.takes_groups_or_seed(model):
            model = models.WithGroups(model, self.data.group, seed)
        train, keywords = instance.train, {}
        if train.weights is not None:  # a mean of 1 keeps their unit from changing a penalty
            keywords[models.weight_keyword(model)] = train.weights / train.weights.mean()
        try:
            model.fit(train.X, train.y, **keywords)
        except TooFewLabels as error:
            raise error.reworded(self.data.labels, "training rows") from None
        return model

    def run_shard(self, instance: Split, trials: int, rng: np.random.Generator) -> Outcome:
        return self._fit_and_measure(instance, rng)[1]

    def refit(self, instance: Split, rng: np.random.Generator) -> Refit:
        """The run again, with its model and its decisions about every test row."""
        fitted, outcome, rows = self._fit_and_measure(instance, rng)
        with collect_warnings():
            model = Model(fitted, instance, rows.decisions, int(rng.integers(2**31)))
            again = model._decide(instance.test.inputs_for(instance.train))
        if changed := int((again != rows.decisions).sum()):
            raise InputError(
                f"the model does not repeat: asked again, it changes {changed:,} of its "
                f"{len(again):,} decisions. Let its predict draw from a random_state argument."
            )
        is_private = any(isinstance(part, Private) for part in models.parts(self.estimator))
        return Refit(model, outcome, rows, ("decisions",), _NOT_PRIVATE if is_private else "")

    def _fit_and_measure(
        self, instance: Split, rng: np.random.Generator
    ) -> tuple[Any, Outcome, Decided]:
        test = instance.test
        with collect_warnings() as warnings:
            model, X = self.fit(instance, rng), test.inputs_for(instance.train)
            estimator = model.model if isinstance(model, models.WithGroups) else model
            decisions = np.asarray(model.predict(X))
            if decisions.shape != test.y.shape or not np.isin(decisions, (0, 1)).all():
                name = type(estimator).__name__
                raise InputError(f"{name}.predict must give 0 or 1 for each row.")
            rows = Decided(
                test.names,
                test.groups,
                test.compared,
                decisions,
                test.favourable,
                test.y,
                test.weights,
            )
            findings = [self.outcome(test, rows, models.scores_of(model, X), instance.data_seed)]
            findings.append(Outcome([], {"decisions": pack(decisions, test.groups)}))
            findings.append(Outcome([], {"searched_half": searched_half(rows)}))
            compared = instance._replace(test=test.compared_rows())
            if isinstance(estimator, Mitigation):
                findings.append(estimator._findings(compared))
            if self.probe:
                findings.append(self.probe(model, compared))
        return model, reduce(self.merge, findings, Outcome([], {}, warnings)), rows


def _reads_table(estimator: Any) -> bool:
    if isinstance(estimator, Mitigation):
        return estimator._reads_table()
    return own_columns.counts_columns(estimator)


def _as_in_table(data: Dataset, estimator: Any, has_probes: bool) -> Dataset:
    """With the table's own columns in its own order, for a model that picks among them."""
    X, order = data.X, list(data.columns or data.X)
    if data.group_columns is not None and isinstance(estimator, Mitigation):
        if has_probes:
            raise UnfitError(
                f"probes change {data.group} alone, but its model reads the columns that "
                "this group is cut or crossed from"
            )
        X = X.join(data.group_columns.add_prefix(own_columns.OF_GROUP))
    shown = {name: x for x, name in own_columns.shown_columns(list(X), data.group).items()}
    own_columns.check_names(estimator, list(shown))
    if (lacking := [x for x in order if x not in shown]) and own_columns.counts_columns(estimator):
        raise InputError(
            f"The model picks columns by number, and it is unclear whether it counts "
            f"{listed(lacking)}, which it does not get. Pick them by name, or name the columns "
            "in dataset.features or dataset.drop."
        )
    ordered = [shown[name] for name in order if name in shown]
    return replace(data, X=X[list(dict.fromkeys([*ordered, *X]))])


def _check_training(estimator: Any, data: Dataset) -> None:
    """Refuse a method that could not be fitted to these rows."""
    if isinstance(estimator, Mitigation):
        try:
            clone(estimator)._training_rows(data.X, data.y, data.weights)
        except TooFewLabels as error:
            raise error.reworded(data.labels, "rows") from None
    if data.weights is not None:
        models.need_weights(estimator)


def _configured(algorithm: Any, data: Dataset, **declared: Any) -> Any:
    """A copy that knows the dataset's facts, in those of its parameters that are still None.

    A classifier with no `group` parameter cannot read raw rows, so it becomes a base model.
    """
    if getattr(algorithm, "audits", False):
        raise OtherKindError("it measures existing decisions, which this dataset does not have")
    if reason := models.why_not_a_classifier(algorithm):
        raise UnfitError(f"it is not a scikit-learn classifier, since {reason}")
    if "group" not in algorithm.get_params(deep=False):
        algorithm = Baseline(algorithm)
    facts = {"group": data.group, "favourable": data.favourable, "deprived": data.deprived}
    own_columns.check_group_arrives(algorithm)
    algorithm = clone(algorithm)
    for method in filter(own_columns.has_group, models.parts(algorithm)):  # also within a search
        unset = {name for name, value in method.get_params(deep=False).items() if value is None}
        method.set_params(**{name: x for name, x in (facts | declared).items() if name in unset})
    return algorithm
