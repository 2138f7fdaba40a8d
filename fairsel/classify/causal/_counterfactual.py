"""Counterfactual, sensitivity and intervention probes of any fitted model."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.exceptions import NotFittedError

from fairsel.classify.causal import _graph as graphs
from fairsel.classify.fitting._encode import numeric_columns
from fairsel.classify.fitting._inputs import as_column, as_table, check_cells, factorize, position
from fairsel.classify.fitting._models import decisions_of
from fairsel.core import MAX_GROUPS, InputError, listed, number, positive, whole

STRENGTHS = (0.01, 0.05, 0.1, 0.2)


class CausalProbes:
    """Asks what a fitted model would have decided had things been otherwise.

    After Kusner and Loftus (2020). The answers are only as good as the graph.

    Parameters
    ----------
    model : fitted classifier
        Anything whose `predict` takes a table of raw rows and always decides them alike.
    group : str
        The name of the group's column.
    graph : mapping of str to list of str, optional
        The causes of numeric columns. `fit` learns column = f(causes) + noise for each.
    favourable : label, default 1
        The decision that a person would want.
    regressor : scikit-learn regressor, optional
        The model of each f, linear by default.

    Examples
    --------
    >>> from fairsel.classify import Blind
    >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
    >>> model = Blind(group="sex").fit(X, [0, 0, 0, 1, 1, 1])
    >>> probes = CausalProbes(model, group="sex", graph={"years": ["sex"]}).fit(X)
    >>> probes.counterfactual(X).loc["f"].to_dict()
    {'rows': 3.0, 'flip_rate': 0.0, 'graph_flip_rate': 1.0}
    """

    def __init__(
        self,
        model: Any,
        *,
        group: str,
        graph: Mapping[str, Sequence[str]] | None = None,
        favourable: Any = 1,
        regressor: Any = None,
    ) -> None:
        if not hasattr(model, "predict"):
            raise InputError(f"model must have a predict method, and {model!r} has none.")
        if not np.isscalar(favourable):
            raise InputError(f"favourable must be one label, not {favourable!r}.")
        if not (regressor is None or hasattr(regressor, "get_params")):
            raise InputError(f"regressor must be a scikit-learn one, not {regressor!r}.")
        self._model, self._group, self._graph = model, group, graph
        self._favourable, self._regressor = favourable, regressor

    def fit(self, X: pd.DataFrame) -> Self:
        """Fit the graph's equations.

        Parameters
        ----------
        X : DataFrame
            Raw rows, usually those that the model was trained on.

        Returns
        -------
        self
            The probes, ready for questions.

        Examples
        --------
        >>> from fairsel.classify import Blind
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Blind(group="sex").fit(X, [0, 0, 0, 1, 1, 1])
        >>> probes = CausalProbes(model, group="sex", graph={"years": ["sex"]}).fit(X)
        """
        if not isinstance(X, pd.DataFrame):
            raise InputError("X must be a DataFrame, since the probes name its columns.")
        self._group = graphs.column("group column", self._group, as_table(X))
        self._names = factorize("group label", X[self._group])[1].tolist()
        whole("The number of groups", len(self._names), 2, MAX_GROUPS)
        graph = graphs.check_graph(self._graph, X, self._group)
        self._check_cells(X, X, graph)
        if (self._decisions(X) != self._decisions(X)).any():
            raise InputError(
                "The model decides the same rows differently each time, so chance would pass for "
                "an effect. Give it a random_state."
            )
        self._equations = graphs.Equations(graph, X, self._group, self._regressor)
        self._rows = X
        return self

    def counterfactual(self, X: pd.DataFrame) -> pd.DataFrame:
        """The share of people whose decision would change in some other group.

        Parameters
        ----------
        X : DataFrame
            The people to ask about, with the columns that `fit` was given.

        Returns
        -------
        DataFrame
            A row for everyone, named "", and one for each group. `rows` counts the people.
            `flip_rate` holds all else fixed. `graph_flip_rate`, given a graph, lets the change run
            through it.

        Examples
        --------
        >>> from fairsel.classify import Blind
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Blind(group="sex").fit(X, [0, 0, 0, 1, 1, 1])
        >>> probes = CausalProbes(model, group="sex", graph={"years": ["sex"]}).fit(X)
        >>> probes.counterfactual(X)["graph_flip_rate"].to_dict()
        {'': 1.0, 'f': 1.0, 'm': 1.0}
        """
        actual = self._decisions(self._checked(X))
        ways: dict[str, Callable] = {"flip_rate": graphs.imposed}
        if self._equations.graph:
            ways["graph_flip_rate"] = self._equations.after
        flips = {}
        for name, world in ways.items():
            flips[name] = np.zeros(len(X), bool)
            for group in self._names:
                flips[name] |= self._decisions(world(X, {self._group: group})) != actual
        return self._by_group(X, flips)

    def sensitivity(
        self, X: pd.DataFrame, *, deprived: Any, strengths: Sequence[float] = STRENGTHS
    ) -> pd.DataFrame:
        """The graph's answer if an unmeasured cause acts on the group and on its children.

        Parameters
        ----------
        X : DataFrame
            The people to ask about, with the columns that `fit` was given.
        deprived : group
            The group to compare with the others.
        strengths : sequence of float, default (0.01, 0.05, 0.1, 0.2)
            The shares of variance that this confounder explains on both sides.

        Returns
        -------
        DataFrame
            `effect` and `graph_flip_rate` by strength. `effect` is the favourable rate with
            everyone in the `deprived` group, less that in the others. Beside 0, each strength has
            two rows: − for a confounder whose removal lowers `effect`, and + for one whose removal
            raises it.

        Examples
        --------
        >>> from fairsel.classify import Blind
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Blind(group="sex").fit(X, [0, 0, 0, 1, 1, 1])
        >>> probes = CausalProbes(model, group="sex", graph={"years": ["sex"]}).fit(X)
        >>> probes.sensitivity(X, deprived="f", strengths=[0.1])["effect"].to_dict()
        {-0.1: -1.0, 0.0: -1.0, 0.1: -1.0}
        """
        actual, strengths = self._favoured(self._checked(X)), check_strengths(strengths)
        deprived = self._names[position("deprived group", deprived, self._names)]
        sizes = self._rows[self._group].value_counts()
        weights = {name: -sizes[name] / (sizes.sum() - sizes[deprived]) for name in self._names}
        weights[deprived] = 1.0
        member = (X[self._group] == deprived).to_numpy(float)

        def answer(biases: Mapping[Any, float]) -> tuple[float, float]:
            effect, flipped = 0.0, np.zeros(len(X), bool)
            for name, weight in weights.items():
                nudges = {child: b * ((name == deprived) - member) for child, b in biases.items()}
                favoured = self._favoured(self._equations.after(X, {self._group: name}, nudges))
                effect += weight * favoured.mean()
                flipped |= favoured != actual
            return effect, flipped.mean()

        leverage = self._leverage(deprived)
        most = _bias(strengths[-1])
        for child, size in leverage.items():  # turn each arrow's bias to raise the effect
            if answer({child: most * size})[0] < answer({child: -most * size})[0]:
                leverage[child] = -size
        signed = sorted([-strength for strength in strengths] + [0.0] + strengths)
        answers = [answer({c: _bias(s) * size for c, size in leverage.items()}) for s in signed]
        return pd.DataFrame(
            answers, pd.Index(signed, name="strength"), ["effect", "graph_flip_rate"]
        )

    def intervention(self, X: pd.DataFrame, settings: Mapping[str, Any]) -> pd.DataFrame:
        """Each group's outcomes before and after `settings` are imposed on everyone.

        Parameters
        ----------
        X : DataFrame
            The people to ask about, with the columns that `fit` was given.
        settings : mapping of str to value
            The value that everyone gets in each of these columns.

        Returns
        -------
        DataFrame
            A row for everyone, named "", and one for each group. Columns are pairs:
            `favourable_rate`, or a column downstream, with `before` or `after`.

        Examples
        --------
        >>> from fairsel.classify import Blind
        >>> X = pd.DataFrame({"years": [1, 2, 3, 7, 8, 9], "sex": list("fffmmm")})
        >>> model = Blind(group="sex").fit(X, [0, 0, 0, 1, 1, 1])
        >>> probes = CausalProbes(model, group="sex", graph={"years": ["sex"]}).fit(X)
        >>> probes.intervention(X, {"years": 9}).loc["f", "favourable_rate"].to_dict()
        {'before': 0.0, 'after': 1.0}
        """
        self._checked(X)
        settings = check_settings(settings, self._rows, self._group)
        worlds = {"before": X, "after": self._equations.after(X, settings)}
        outcomes = {("favourable_rate", when): self._favoured(t) for when, t in worlds.items()}
        for child in graphs.downstream(self._equations.graph, settings):
            outcomes |= {(child, when): t[child].to_numpy(float) for when, t in worlds.items()}
        table = self._by_group(X, outcomes).drop(columns="rows")
        return table.set_axis(pd.MultiIndex.from_tuples(outcomes), axis=1)

    def _leverage(self, deprived: Any) -> dict[Any, float]:
        member = (self._rows[self._group] == deprived).to_numpy(float)
        leverage = self._equations.leverage(self._rows, member)
        if not leverage:
            raise InputError(f"Sensitivity needs a graph in which {self._group} is a cause.")
        if tied := [child for child, size in leverage.items() if math.isnan(size)]:
            raise InputError(
                f"The other causes of {listed(tied)} determine the group, "
                "so its own effect cannot be estimated."
            )
        return leverage

    def _checked(self, X: pd.DataFrame) -> pd.DataFrame:
        if not hasattr(self, "_rows"):
            raise NotFittedError("Call fit(X) before probing.")
        if not (isinstance(X, pd.DataFrame) and len(X) and X.columns.equals(self._rows.columns)):
            raise InputError(f"X must have rows, and the columns {listed(self._rows)}.")
        for name in factorize("group label", X[self._group])[1]:
            position("group", name, self._names)
        self._check_cells(X, self._rows, self._equations.graph)
        return X

    def _check_cells(self, X: pd.DataFrame, fitted: pd.DataFrame, graph: graphs.Graph) -> None:
        """Check the columns that the graph uses. The model checks the others."""
        used = {self._group}.union(graph, *graph.values())
        check_cells(X[[name for name in X if name in used]], numeric_columns(fitted, self._group))

    def _decisions(self, X: pd.DataFrame) -> np.ndarray:
        decisions = decisions_of(self._model, X, X[self._group].to_numpy(), seed=0).ravel()
        if len(decisions) != len(X):
            raise InputError(
                f"model.predict gave {len(decisions):,} decisions for {len(X):,} rows."
            )
        return decisions

    def _favoured(self, X: pd.DataFrame) -> np.ndarray:
        classes = getattr(self._model, "classes_", [self._favourable])
        favourable = classes[position("favourable label", self._favourable, classes)]
        return self._decisions(X) == favourable

    def _by_group(self, X: pd.DataFrame, columns: Mapping[Any, np.ndarray]) -> pd.DataFrame:
        table = pd.DataFrame(dict(enumerate(columns.values())), dtype=float)
        groups = table.groupby(X[self._group].to_numpy())
        means = pd.concat([table.mean().to_frame("").T, groups.mean()])
        means.columns = pd.Index(list(columns), tupleize_cols=False)
        means.insert(0, "rows", [len(X), *groups.size()])
        return means.rename_axis("group")


def _bias(strength: float) -> float:
    return strength / math.sqrt(1 - abs(strength))


def check_strengths(strengths: Any) -> list[float]:
    given = list(strengths) if pd.api.types.is_list_like(strengths) else [strengths]
    whole("The number of confounder strengths", len(given), 1, 100)
    return sorted({positive("A confounder's strength", s, 0.99) for s in given})


def check_settings(settings: Any, X: pd.DataFrame, group: Any) -> dict[Any, Any]:
    """A number for a numeric column, and for any other a value that occurs in it."""
    if not (isinstance(settings, Mapping) and settings):
        raise InputError(
            f"An intervention maps columns to values, as in {{age:30}}, not {settings!r}."
        )
    checked = {}
    for given, value in settings.items():
        name = graphs.column("column to set", given, X)
        if name in numeric_columns(X, group):
            value = int(value) if isinstance(value, bool) else value
            checked[name] = number(f"The value for {name}", value)
        else:
            levels = as_column(f"Column {name}", X[name]).dropna().unique().tolist()
            checked[name] = levels[position(f"value for {name}", value, levels)]
    return checked
