"""A causal graph over columns, with an additive-noise equation fitted for each child."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import Pipeline, make_pipeline

from fairsel.classify.fitting._encode import encoder, numeric_columns
from fairsel.classify.fitting._warnings import FitWarning
from fairsel.core import InputError, listed, one_of, warn_caller

Graph = dict[Any, list[Any]]  # each child's parents, with causes before their effects


def check_graph(graph: Any, X: pd.DataFrame, group: Any) -> Graph:
    if graph is not None and not isinstance(graph, Mapping):
        raise InputError(
            f"graph must map a column to its causes, as in {{income:[sex,age]}}, not {graph!r}."
        )
    parents: Graph = {}
    for child, causes in (graph or {}).items():
        causes = causes if isinstance(causes, list | tuple | set) else [causes]
        named = {column("column in the graph", cause, X) for cause in causes}
        parents[column("column in the graph", child, X)] = [name for name in X if name in named]
    try:
        order = [name for name in TopologicalSorter(parents).static_order() if parents.get(name)]
    except CycleError as error:
        cycle = " -> ".join(map(str, error.args[1]))
        raise InputError(f"The causal graph has a cycle: {cycle}.") from error
    numeric = numeric_columns(X, group)
    if other := [name for name in order if name not in numeric or X[name].isna().all()]:
        raise InputError(
            "An equation adds noise to a number, so the group and other categories can be causes "
            f"but not effects. The graph gives causes to: {listed(other)}."
        )
    return {child: parents[child] for child in order}


def column(what: str, name: Any, X: pd.DataFrame) -> Any:
    """The column of `X` that is spelt like `name`."""
    columns = {str(found): found for found in X}
    return columns[one_of(what, str(name), columns)]


def downstream(graph: Graph, causes: Any) -> list[Any]:
    """The columns that change when `causes` are set, in the graph's order."""
    found: list[Any] = []
    for child, parents in graph.items():
        if child not in causes and any(name in causes or name in found for name in parents):
            found.append(child)
    return found


class Equations:
    """child = f(parents) + noise, where each person keeps their noise whatever is changed."""

    def __init__(self, graph: Graph, X: pd.DataFrame, group: Any, regressor: Any = None) -> None:
        self.graph, self.group = graph, group
        self.regressor = LinearRegression() if regressor is None else regressor
        self.fitted: dict[Any, Pipeline] = {}
        self.spreads: dict[Any, float] = {}  # of each child's noise
        for child, parents in graph.items():
            known = X[X[child].notna()]
            if missing := len(X) - len(known):
                sentence = f"Rows without a value of {child} are left out of its causal equation."
                warn_caller(FitWarning(sentence, f"That is {missing:,} of {len(X):,} rows."))
            if group in parents and (absent := set(X[group]) - set(known[group])):
                raise InputError(
                    f"The effect of {group} on {child} cannot be fitted: {child} is missing in "
                    f"every row of {listed(sorted(absent))}."
                )
            self.fitted[child], self.spreads[child] = self._regress(known, parents, known[child])

    def after(
        self, X: pd.DataFrame, settings: Mapping[Any, Any], nudges: Mapping[Any, Any] | None = None
    ) -> pd.DataFrame:
        """The rows had `settings` been imposed. `nudges` are added to their columns on the way."""
        world = imposed(X, settings)
        for child in downstream(self.graph, settings):
            equation, parents = self.fitted[child], self.graph[child]
            new = equation.predict(self._inputs(world, parents))
            old = equation.predict(self._inputs(X, parents))
            world[child] = X[child].astype(float) + (new - old) + (nudges or {}).get(child, 0)
        return world

    def leverage(self, X: pd.DataFrame, member: np.ndarray) -> dict[Any, float]:
        """For each child of the group, the spread of its noise over that of group membership.

        Both are taken net of the child's other parents. A confounder that explains a share s of
        both variances biases the group's effect on that child by this times s/√(1 − s) (Cinelli
        and Hazlett 2020).
        """
        found = {}
        for child, parents in self.graph.items():
            if self.group in parents:
                others = [name for name in parents if name != self.group]
                spread = self._regress(X, others, member)[1] if others else member.std()
                found[child] = self.spreads[child] / spread if spread > 1e-9 else np.nan
        return found

    def _regress(self, X: pd.DataFrame, parents: list[Any], target: Any) -> tuple[Pipeline, float]:
        inputs, target = self._inputs(X, parents), np.asarray(target, dtype=float)
        encode = encoder(inputs, str(self.group), blind=self.group not in parents)
        model = make_pipeline(encode, clone(self.regressor)).fit(inputs, target)
        return model, float(np.std(target - model.predict(inputs)))

    @staticmethod
    def _inputs(X: pd.DataFrame, parents: list[Any]) -> pd.DataFrame:
        return X[parents].rename(columns=str)


def imposed(X: pd.DataFrame, settings: Mapping[Any, Any]) -> pd.DataFrame:
    """A copy with one value in each of the given columns, and all else as it was."""
    world = X.copy()
    for name, value in settings.items():
        keeps_type = isinstance(X[name].dtype, pd.CategoricalDtype)
        world[name] = pd.Series(value, X.index, X[name].dtype) if keeps_type else value
    return world
