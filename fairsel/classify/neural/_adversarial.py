"""A predictor that learns to hide the group from an adversary."""

import math

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from fairsel.classify.fitting._encode import encoder
from fairsel.classify.fitting._mitigation import Rows
from fairsel.classify.neural._trained import NeuralMitigation
from fairsel.core import one_of, warn_caller, whole

_DIVERGED_LOSS = 2 * math.log(2)  # twice the loss of a coin
_MOST_GAIN = 0.005  # that rescaling may bring to a predictor that has converged


class Adversarial(NeuralMitigation):
    """Trains a predictor from whose scores an adversary cannot guess the group.

    The predictor minimises its own loss less `alpha` times the adversary's (Wadsworth et al. 2018).
    Fitting needs the `neural` extra. Predicting does not.

    Parameters
    ----------
    alpha : float, default 1.0
        The weight of the adversary's loss. With 0 the predictor ignores the adversary.
    gap : {"odds", "parity"}, default "odds"
        The gap to close. The adversary sees the predictor's logit and, for "odds", the true label.
    hidden : int, default 16
        The units of the predictor's hidden layer. With 0 it is a logistic regression.
    steps : int, default 3000
        The number of batches to train on.
    learning_rate : float, default 0.005
        Adam's first rate, which falls to 0 over the steps.
    group : str or int
        The name or position of the group's column in `X`.
    random_state : int, optional
        The seed of the first weights and of the batches.

    Attributes
    ----------
    layers_ : list of (ndarray, ndarray)
        The predictor's weights and biases.
    classes_, groups_ : ndarray
        The two labels and the groups of the training rows, sorted.

    Examples
    --------
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fmfmfm")})
    >>> model = Adversarial(group="sex", random_state=0)
    >>> model.fit(X, [0, 0, 0, 1, 1, 1]).predict(X).tolist()  # doctest: +SKIP
    [0, 0, 0, 1, 1, 1]
    """

    def __init__(
        self,
        *,
        alpha: float = 1.0,
        gap: str = "odds",
        hidden: int = 16,
        steps: int = 3_000,
        learning_rate: float = 0.005,
        group: str | int | None = None,
        random_state: int | None = None,
    ) -> None:
        self.alpha = alpha
        self.gap = gap
        self.hidden = hidden
        self.steps = steps
        self.learning_rate = learning_rate
        self.group = group
        self.random_state = random_state

    def _check(self, rows: Rows) -> None:
        super()._check(rows)
        one_of("gap", self.gap, ["odds", "parity"])
        whole("hidden", self.hidden, 0, 4_096)

    def _fit(self, rows: Rows) -> None:
        from fairsel.classify.neural._jax._adversary import train_predictor

        self.encoder_ = encoder(rows.X, self.group_)
        x = self.encoder_.fit_transform(rows.X)
        rng = np.random.default_rng(self.random_state)
        options = self._schedule()
        options.update(sees_label=self.gap == "odds", hidden=int(self.hidden))
        self.layers_ = train_predictor(x, rows.y, rows.groups, rng, **options)
        with np.errstate(all="ignore"):
            loss = np.logaddexp(0, (1 - 2 * rows.y) * self._logits(x)).mean()
        if not loss <= _DIVERGED_LOSS:
            raise self._diverged(f"the predictor's loss is {loss:.3g}, where a coin's is 0.693")
        if self._gain_from_rescaling(self._logits(x), rows.y) > _MOST_GAIN:
            warn_caller(self._unfinished("merely rescaling its scores would still lower its loss"))

    def _gain_from_rescaling(self, logits: np.ndarray, y: np.ndarray) -> float:
        """The fall in penalised loss from stretching and shifting the last layer.

        That tells the adversary nothing new, so training that has settled leaves no such gain.
        """
        length = float(np.linalg.norm(self.layers_[-1][0])) or 1.0
        unit = logits[:, None] / length
        refit = LogisticRegression(max_iter=1000).fit(unit, y)

        def loss(logits: np.ndarray, length: float) -> float:
            return np.logaddexp(0, (1 - 2 * y) * logits).mean() + length**2 / (2 * len(y))

        return loss(logits, length) - loss(refit.decision_function(unit), refit.coef_[0, 0])

    def _score(self, X: pd.DataFrame) -> np.ndarray:
        return expit(self._logits(self.encoder_.transform(X)))

    def _logits(self, x: np.ndarray) -> np.ndarray:
        """In NumPy, so that a fitted model needs no JAX."""
        for weights, biases in self.layers_[:-1]:
            x = np.maximum(x @ weights + biases, 0)
        weights, biases = self.layers_[-1]
        return (x @ weights + biases)[:, 0]
