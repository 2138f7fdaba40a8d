"""Searches among made-up models, whose true gaps and accuracy are known."""

import numpy as np

from fairsel.classify.alternative._choose import choose
from fairsel.classify.alternative._figures import Fairness
from fairsel.classify.alternative._found import put_to_trial
from fairsel.classify.alternative._halves import Halves, is_searched
from fairsel.classify.measuring._assess import Decided
from fairsel.classify.measuring._confusion import confusion


def model(gap, groups=2, error=0.2):
    """The chance of a yes, by group and label. The first group's is `gap` above the last one's.

    Half of the labels are positive, so the accuracy is 1 - `error` whatever the gap.
    """
    return np.linspace(gap / 2, -gap / 2, groups)[:, None] + [error, 1 - error]


def search(models, rows, rng, metric="parity_gap", tolerance=0.05, own=0.3, weighted=False):
    """The choice, and its trial against the first model. Each decides a part `own` by itself."""
    k = len(models[0])
    groups, y = np.arange(rows) % k, rng.integers(2, size=rows)
    weights = rng.lognormal(0, 0.7, rows) if weighted else np.ones(rows)
    shape = len(models), rows
    luck = np.where(rng.random(shape) < own, rng.random(shape), rng.random(rows))
    decisions = (luck < np.array(models)[:, groups, y]).astype(int)
    seen = is_searched(groups, y)
    searched, fresh = (
        np.array([confusion(y[half], d[half], groups[half], k, weights[half]) for d in decisions])
        for half in (seen, ~seen)
    )
    fairness = Fairness(metric, np.ones(k, bool))
    run = choose(
        fairness, Halves(searched, fresh, decisions[:, seen], seen.sum()), 0, tolerance
    ).run
    if run is None:
        return None, None
    names, pair = list(map(str, range(k))), [0, run]
    both = [Decided(names, groups, fairness.compared, decisions[i], 1, y, weights) for i in pair]
    return run, put_to_trial(fairness, searched[pair], both, tolerance, int(rng.integers(2**31)))
