"""Questions put to the fitted model of a run."""

from collections.abc import Callable
from typing import Any

import numpy as np

from fairsel.classify._data import Dataset, Split
from fairsel.classify.causal import _counterfactual as counterfactual
from fairsel.classify.causal._graph import check_graph
from fairsel.core import Metric, Outcome, flag, rate


def probes_for(
    data: Dataset,
    *,
    probes: bool = False,
    graph: Any = None,
    confounding: Any = counterfactual.STRENGTHS,
    intervene: Any = None,
) -> Callable[[Any, Split], Outcome] | None:
    """The probes that the dataset's keys ask for. A graph or an intervention implies `probes`."""
    graph = check_graph(graph, data.X, data.group)
    strengths = counterfactual.check_strengths(confounding)
    settings = None
    if intervene is not None:
        settings = counterfactual.check_settings(intervene, data.X, data.group)
    if not (flag("dataset.probes", probes) or graph or settings):
        return None

    def probe(model: Any, split: Split) -> Outcome:
        """Equations are fitted to the training rows, and the questions are about the test rows."""
        causal = counterfactual.CausalProbes(
            model, group=data.group, graph=graph, favourable=data.favourable
        )
        X = split.test.X
        flips = causal.fit(split.train.X).counterfactual(X)
        sizes = flips.pop("rows")
        metrics = [
            rate(name, group, round(share * sizes[group]), sizes[group])
            for name in flips
            for group, share in flips[name].items()
        ]
        details = {}
        if any(data.group in parents for parents in graph.values()):
            deprived = data.deprived or _worst_off(split.train)
            curve = causal.sensitivity(X, deprived=deprived, strengths=strengths)
            details["sensitivity"] = {"deprived": deprived, **curve.reset_index().to_dict("list")}
        if settings:
            table = causal.intervention(X, settings)
            change = table["favourable_rate", "after"] - table["favourable_rate", "before"]
            metrics += [Metric("intervention_effect", group, by) for group, by in change.items()]
            details["intervention"] = {
                name: table[name].T.to_dict("list") for name in table.columns.unique(0)
            }
        return Outcome(metrics, details)

    return probe


def _worst_off(data: Dataset) -> str:
    rates = np.bincount(data.groups, data.y == data.favourable) / np.bincount(data.groups)
    return data.names[rates.argmin()]
