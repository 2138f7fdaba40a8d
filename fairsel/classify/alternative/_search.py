"""The `alternative.*` keys: checked before the runs, and answered after them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from fairsel.classify.alternative._figures import FIGURES, Fairness
from fairsel.classify.alternative._found import Found, name_of, put_to_trial
from fairsel.classify.alternative._halves import is_searched
from fairsel.core import InputError, Record, Refit, label, listed, number, shown
from fairsel.stats import select

MIN_ROWS = 20  # fresh ones, behind each rate of each compared group
_ROWS_OF_RATE = {"tpr": ((1,), "truly positive rows"), "fpr": ((0,), "truly negative rows")}


class Search:
    """See `fairsel.core._family.Search`."""

    def __init__(self, keys: Mapping[str, Any], planned: Sequence[Record]) -> None:
        self.metric = keys.get("metric", "parity_gap")
        if self.metric not in FIGURES:
            raise InputError(
                f"alternative.metric must be a fairness figure, not {shown(self.metric)}. Choose "
                f"from: {', '.join(FIGURES)}."
            )
        self.tolerance = number("alternative.tolerance", keys.get("tolerance", 0.01), 0, 0.5)
        _check_split(planned)
        self.incumbent = _incumbent(keys["to"], planned)
        if len(planned) < 2:
            raise InputError(
                "alternative.to needs other runs to search. Sweep over seeds, algorithms or their "
                "keys, as in seed=0..19."
            )

    def check(self, experiment: Any) -> None:
        test = experiment.prepare(self.incumbent.data_seed).test
        fresh = ~is_searched(test.groups, test.y)
        for name in Fairness(self.metric, test.compared).rate_names:
            labels, what = _ROWS_OF_RATE.get(name, ((0, 1), "rows"))
            counted = test.groups[fresh & np.isin(test.y, labels)]
            sizes = np.bincount(counted, minlength=len(test.names))
            if len(small := np.flatnonzero((sizes < MIN_ROWS) & test.compared)):
                found = listed(f"{test.names[j]} has {sizes[j]}" for j in small)
                raise InputError(
                    f"Too few rows to confirm an alternative: each group needs {MIN_ROWS} {what} "
                    f"in half of the test rows, and {found}. Raise dataset.test_size, or set "
                    "small groups aside with dataset.min_group."
                )

    def run(
        self, records: list[Record], refit: Callable[[Record], Refit]
    ) -> tuple[dict[str, Any], Refit | None]:
        names, incumbent = list(map(name_of, records)), _typed(self.incumbent)
        if name_of(self.incumbent) not in names:
            raise InputError(f"The incumbent, {incumbent}, failed: nothing was searched.")
        found = Found(records, names.index(name_of(self.incumbent)), self.metric, self.tolerance)
        fairness, halves = found.fairness, found.halves
        if np.isnan([fairness.unfairness(half[found.incumbent]) for half in halves[:2]]).any():
            raise InputError(
                f"The {self.metric} of the incumbent, {incumbent}, is undefined on half of the "
                "test rows: nothing was searched. Choose another alternative.metric."
            )
        if found.choice.run is None:
            return found.stored(), None
        pair = [found.incumbent, found.choice.run]
        fits = [refit(records[run]) for run in pair]
        tested, seed = [fit.tested for fit in fits], self.incumbent.data_seed
        found.trial = put_to_trial(fairness, halves.searched[pair], tested, self.tolerance, seed)
        if not found.trial.is_confirmed:
            return found.stored(), None
        found.cautions = _cautions(fits[1])
        return found.stored(), fits[1]


def _cautions(fit: Refit) -> list[str]:
    """What to know of a confirmed model before using it."""
    if fit.withheld:
        return [f"No model is written. {fit.withheld}"]
    if fit.model._reads_group:
        return [f"The alternative reads each person's {fit.model._group}. The law may forbid that."]
    return []


def _check_split(planned: Sequence[Record]) -> None:
    def data_of(record: Record) -> dict[str, Any]:
        keys = {key: x for key, x in record.params.items() if key.startswith("dataset.")}
        return {"dataset": record.dataset, "data_seed": record.data_seed, **keys}

    first = data_of(planned[0])
    for other in map(data_of, planned):
        for key in first | other:
            if first.get(key) != other.get(key):
                advice = "Set data_seed=0" if key == "data_seed" else "Give it one value"
                raise InputError(
                    f"alternative.to needs one fixed split, but {key} varies. {advice}, so that "
                    "every run has the same test rows."
                )


def _incumbent(name: Any, planned: Sequence[Record]) -> Record:
    """The run that `alternative.to` names: a setting, at its first seed unless `seed=` follows."""
    words = (label(dict(name)) if isinstance(name, Mapping) else str(name)).split()
    seeds = [word.removeprefix("seed=") for word in words if word.startswith("seed=")]
    text = " ".join(word for word in words if not word.startswith("seed="))
    runs = list(planned)
    if text:
        runs = [planned[i] for i in select(planned, text, "alternative.to")]
    settings = {(run.algorithm, run.setting) for run in runs}
    if len(settings) > 1:
        raise InputError(
            f"alternative.to must name one setting, but {' '.join(words)!r} fits "
            f"{len(settings):,}. Name one, as in \"alternative.to='{_typed(runs[0])}'\"."
        )
    for run in runs:
        if seeds in ([], [str(run.seed)]):
            return run
    raise InputError(
        f"alternative.to names seed {listed(seeds)}, which is not run. The seeds are "
        f"{listed(str(run.seed) for run in runs)}."
    )


def _typed(record: Record) -> str:
    own = {key.removeprefix("algorithm."): x for key, x in record.changed.items()}
    own = {key: x for key, x in own.items() if not key.startswith("dataset.")}
    return f"{record.algorithm} {label(own | {'seed': record.seed})}"
