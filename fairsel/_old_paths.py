"""The module paths of release 1.0, which live on in users' pickles, configs and scripts."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "_checks": "core._checks",
    "_cli": "cli._main",
    "_rule": "selection._rule",
    "classify._adversarial": "classify.neural._adversarial",
    "classify._baseline": "classify.fitting._baseline",
    "classify._budget": "classify.privacy._budget",
    "classify._causal": "classify.causal._counterfactual",
    "classify._confusion": "classify.measuring._confusion",
    "classify._consistent": "classify.postprocessing._consistent",
    "classify._constrained": "classify.constrained._solver",
    "classify._declared": "classify.privacy._declared",
    "classify._encode": "classify.fitting._encode",
    "classify._fairgan": "classify.neural._fairgan",
    "classify._graph": "classify.causal._graph",
    "classify._individual": "classify.measuring._individual",
    "classify._measures": "classify.measuring._measures",
    "classify._mistreatment": "classify.constrained._mistreatment",
    "classify._mitigation": "classify.fitting._mitigation",
    "classify._private": "classify.privacy._private",
    "classify._probes": "classify.causal._probes",
    "classify._reject": "classify.postprocessing._reject",
    "classify._release": "classify.privacy._release",
    "classify._repair": "classify.preprocessing._repair",
    "classify._reweighing": "classify.preprocessing._reweighing",
    "classify._thresholds": "classify.postprocessing._equalized_odds",
    "classify._trained": "classify.neural._trained",
    "datasets._classify": "classify.datasets._public",
    "datasets._grouping": "classify.datasets._grouping",
    "datasets._table_classify": "classify.datasets._own_table",
    "prophet._cells": "prophet.values._slices",
    "prophet._cfhov": "prophet.rules._cfhov",
    "prophet._distribution": "prophet.values._distribution",
    "prophet._dp_optimal": "prophet.rules._dp",
    "prophet._dp_published": "prophet.rules._dp",
    "prophet._ehks": "prophet.rules._one_threshold",
    "prophet._fair_iid": "prophet.rules._fair",
    "prophet._fair_prophet": "prophet.rules._fair",
    "prophet._fast": "prophet.engines._fast",
    "prophet._law": "prophet.engines._law",
    "prophet._offline": "prophet.values._offline",
    "prophet._plans": "prophet.rules._plans",
    "prophet._sc": "prophet.rules._one_threshold",
    "prophet._source": "prophet.values._source",
    "prophet._walk": "prophet.engines._walk",
    "secretary._fair": "secretary.rules._fair",
    "secretary._fast": "secretary.engines._fast",
    "secretary._law": "secretary.engines._law",
    "secretary._sa": "secretary.rules._classic",
    "secretary._scsa": "secretary.rules._classic",
    "secretary._walk": "secretary.engines._walk",
}


class OldPaths(MetaPathFinder, Loader):
    """Importing an old path gives the module that has taken its place."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, inside = name.partition(".")
        return ModuleSpec(name, self) if package == "fairsel" and inside in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        new_path = MOVED[module.__name__.removeprefix("fairsel.")]
        sys.modules[module.__name__] = import_module(f"fairsel.{new_path}")


def install() -> None:
    sys.meta_path.append(OldPaths())
