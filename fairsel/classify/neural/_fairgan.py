"""A classifier trained on generated rows that do not give the group away."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils.validation import check_is_fitted

from fairsel.classify._data import Split
from fairsel.classify._extras import require
from fairsel.classify.fitting._encode import MAX_CATEGORIES, encoder
from fairsel.classify.fitting._inputs import check_seed
from fairsel.classify.fitting._mitigation import Rows
from fairsel.classify.fitting._models import base_model, decisions_of, fit_model, scores_of
from fairsel.classify.measuring._confusion import confusion, group_metrics
from fairsel.classify.neural._trained import NeuralMitigation
from fairsel.core import Outcome, UnfitError, warn_caller, whole

_DIVERGED_AT = 3  # standard deviations between a generated column's mean and the real one
_WARN_AT = 0.5  # the same, for a warning
_LEAST_ROWS = 5_000  # generated, so that a small table's classifier is not starved


class FairGAN(NeuralMitigation):
    """Trains `model` on generated rows that do not give the group away (Xu et al. 2018).

    The generator is conditioned on the group. One discriminator tells real rows from generated
    ones. A second tells the group from a generated row and its label. `model` never sees the group,
    nor a real row. Its decisions on real rows can still differ by group, since real features do.
    Needs the `neural` extra.

    Parameters
    ----------
    model, group, random_state
        As for `Baseline`.
    alpha : float, default 3.0
        The weight of the second discriminator's loss.
    steps : int, default 2000
        The number of batches to train on.
    learning_rate : float, default 0.002
        Adam's first rate, which falls to 0 over the steps.

    Attributes
    ----------
    model_ : classifier
        The base model, fitted to encoded, generated rows.
    classes_, groups_ : ndarray
        The two labels and the groups of the training rows, sorted.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fmfmfm")})
    >>> model = FairGAN(group="sex", random_state=0).fit(X, [0, 0, 0, 1, 1, 1])  # doctest: +SKIP
    >>> rows, labels = model.sample(1000, random_state=0)  # doctest: +SKIP
    """

    def __init__(
        self,
        model: Any = None,
        *,
        alpha: float = 3.0,
        steps: int = 2_000,
        learning_rate: float = 0.002,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        self.model = model
        self.alpha = alpha
        self.steps = steps
        self.learning_rate = learning_rate
        self.group = group
        self.random_state = random_state

    def sample(self, n: int, *, random_state: int | None = None) -> tuple[pd.DataFrame, np.ndarray]:
        """Generate labelled rows.

        Parameters
        ----------
        n : int
            The number of rows.
        random_state : int, optional
            The seed of the draw.

        Returns
        -------
        rows : DataFrame
            Generated rows, with the columns of the training rows.
        labels : ndarray
            One of `classes_` for each row.

        Examples
        --------
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = FairGAN(group="sex", random_state=0).fit(X, [0, 1] * 3)  # doctest: +SKIP
        >>> model.sample(100, random_state=0)[0].shape  # doctest: +SKIP
        (100, 2)
        """
        check_is_fitted(self)
        require("neural", "FairGAN.sample")
        check_seed(random_state, np.random.default_rng)
        rng = np.random.default_rng(random_state)
        x, y, groups = self._generate(whole("n", n, 1, 5_000_000), rng)
        columns = {self.group_: self.groups_[groups]}
        for part, fitted, names in self.encoder_.transformers_:
            if part != "remainder" and names:
                decoder = fitted[-1] if part == "numbers" else fitted
                values = decoder.inverse_transform(x[:, self.encoder_.output_indices_[part]])
                columns |= dict(zip(names, values.T, strict=True))
                rare = getattr(fitted, "infrequent_categories_", [])  # these share one column
                for column, levels in zip(values.T, rare, strict=False):
                    if levels is not None:
                        pooled = column == "infrequent_sklearn"
                        column[pooled] = rng.choice(levels, pooled.sum())
        return pd.DataFrame(columns).infer_objects()[self.columns_], self.classes_[y]

    def _check(self, rows: Rows) -> None:
        super()._check(rows)
        base_model(self.model, self.random_state)
        if self._reads_table():
            raise UnfitError("it trains its model on encoded rows, but this one reads the table")
        self._need_a_feature(rows)

    def _fit(self, rows: Rows) -> None:
        from fairsel.classify.neural._jax._gan import train_generator

        self.encoder_ = encoder(rows.X, self.group_, blind=True)
        real = self.encoder_.fit_transform(rows.X)
        self.range_ = real.min(axis=0), real.max(axis=0)
        self.shares_ = np.bincount(rows.groups) / len(real)
        self.blocks_ = self._blocks()
        rng = np.random.default_rng(self.random_state)
        labelled = np.column_stack([real, 1 - rows.y, rows.y])
        self.generator_ = train_generator(
            labelled, rows.groups, self.blocks_, rng, **self._schedule()
        )
        x, y, groups = self._generate(max(len(real), _LEAST_ROWS), rng, check=True)
        self.generated_ = confusion(y, y, groups, len(self.groups_))
        spreads = np.maximum(real.std(axis=0), 0.5)  # so that a rare category sets off no alarm
        if (np.abs(x.mean(axis=0) - real.mean(axis=0)) > _WARN_AT * spreads).any():
            warn_caller(self._unfinished("the generated rows are still unlike the real ones"))
        model = base_model(self.model, self.random_state)
        self.model_ = fit_model(model, x, y, self.groups_[groups])

    def _blocks(self) -> np.ndarray:
        """0 for each numeric column, then 1, 2, … for the one-hot blocks, the label's last."""
        widths = [self.encoder_.output_indices_["numbers"].stop]
        one_hot = self.encoder_.named_transformers_["categories"]
        for levels in getattr(one_hot, "categories_", []):
            widths.append(min(len(levels), MAX_CATEGORIES))
        return np.repeat(np.arange(len(widths) + 1, dtype="i4"), [*widths, 2])

    def _generate(
        self, n: int, rng: np.random.Generator, *, check: bool = False
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Encoded rows within the real ones' range, their labels and their groups."""
        from fairsel.classify.neural._jax._gan import generate

        groups = rng.choice(len(self.shares_), n, p=self.shares_)
        rows = generate(self.generator_, groups, self.blocks_, rng)
        if check and not (np.isfinite(rows).all() and abs(rows.mean(axis=0)).max() <= _DIVERGED_AT):
            raise self._diverged("the generated numbers are far from the real ones")
        y = (rows[:, -1] > 0.5).astype(int)
        if check and y.min() == y.max():
            raise self._diverged("all generated rows have the same label")
        return rows[:, :-2].clip(*self.range_), y, groups

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        groups = X[self.group_].to_numpy()
        return scores_of(self.model_, self.encoder_.transform(X), groups, self.random_state)

    def _decide(self, X: pd.DataFrame) -> np.ndarray:
        groups = X[self.group_].to_numpy()
        return decisions_of(self.model_, self.encoder_.transform(X), groups, self.random_state)

    def _findings(self, split: Split) -> Outcome:
        """The parity gap of the labels themselves, in the training rows and the generated ones."""
        train = split.train
        real = confusion(train.y, train.y, train.groups, len(train.names))
        metrics = []
        for name, counts in {"label_gap": real, "generated_gap": self.generated_}.items():
            found = group_metrics(train.names, counts)
            metrics += [m._replace(metric=name) for m in found if m.metric == "parity_gap"]
        return Outcome(metrics)
