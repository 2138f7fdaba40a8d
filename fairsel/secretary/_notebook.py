"""Simulate a rule, or get its exact answer, on arrays or a DataFrame."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError, named_sizes, prior
from fairsel.secretary._experiment import Experiment, threshold_rows
from fairsel.secretary._rule import Problem, Rule
from fairsel.selection import (
    Candidates,
    Offline,
    Seats,
    candidates_of,
    check_fit,
    exact_frame,
    no_exact_law,
    simulate_seeds,
)

_BY_SIZES_ALONE = ("pick_rate", "max_rate", "pick_share", "share_gap", "seats", "forced_seats")


def simulate(
    rule: Rule | Offline,
    value: Any,
    group: Any,
    *,
    data: pd.DataFrame | None = None,
    edges: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    ties: str = "random",
    trials: int = 20_000,
    seed: int | Iterable[int] = 0,
    data_seed: int | None = None,
    engine: str = "auto",
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
    pool: int | None = None,
    score: Any = None,
    score_bias: Any = None,
    score_noise: Any = None,
    shrink: bool = False,
    prediction: Any = None,
    prediction_error: float | None = None,
) -> pd.DataFrame:
    """Run a rule on random arrival orders, for one seed or for several.

    Parameters
    ----------
    rule : Rule
        A built-in rule, or one of your own.
    value, group : array-like or str
        Each candidate's value and group, or the names of those columns of `data`.
    data : DataFrame, optional
        The table that `value` and `group` name columns of.
    edges : list of float, optional
        Where to cut a numeric `group` into bands.
    lower_is_better : bool, default False
        Whether the best candidate has the lowest value.
    p : {"equal", "proportional"}, list or mapping, default "equal"
        The prior chance that the best candidate of all is in each group.
    ties : {"random", "row"}, default "random"
        Which of two equal values is better: one drawn by `data_seed`, or the later row.
    trials : int
        The number of selections to simulate for each seed.
    seed : int or iterable of int, default 0
        One run is made for each seed.
    data_seed : int, optional
        Breaks ties, and draws the pool, the noise and the errors. By default it follows `seed`.
    engine : {"auto", "fast", "records", "stream"}, default "auto"
        How to simulate. `auto` takes the quickest engine that can run the rule.
    seats : int, optional
        The number of seats to fill. Without it, the rule picks at most one candidate.
    floors, ceilings : list, mapping, int or str, optional
        The least and the most seats of each group, as counts or as shares such as "45%".
    fill : bool, default True
        Whether a candidate is seated against the rule's wish, if a seat or a floor needs them.
    pool : int, optional
        Each instance is this many of the candidates, drawn in proportion from each group.
    score : array-like or str, optional
        What the rule sees in place of each value. The metrics use the values.
    score_bias, score_noise : float, list or mapping, optional
        By group: a factor on the scores, and the standard deviation of normal noise added to them.
    shrink : bool, default False
        Whether noisy scores are drawn towards the mean, the noisiest the most.
    prediction : array-like or str, optional
        A prediction of each value, which the rule knows from the start.
    prediction_error : float, optional
        Makes the predictions up: each value, off by a uniform relative error of at most this.

    Returns
    -------
    DataFrame
        The columns `seed, metric, group, value, se, exact`. `group` is empty for a metric
        of all candidates.

    Examples
    --------
    >>> from fairsel.secretary import Fair
    >>> found = simulate(Fair(), [3, 1, 4, 1.5, 9], ["a", "a", "a", "b", "b"], seed=0)
    >>> found.query("metric == 'pick_share'").round(2)
       seed      metric group  value   se  exact
    6     0  pick_share     a   0.51  0.0   0.51
    7     0  pick_share     b   0.49  0.0   0.49
    """
    candidates = candidates_of(
        value, group, data, edges, lower_is_better, score=score, prediction=prediction
    )
    if not isinstance(rule, Offline):
        Rule._checked(rule)
    experiment = Experiment(
        candidates,
        rule,
        engine=engine,
        trials=trials,
        p=p,
        ties=ties,
        pool=pool,
        seats=seats,
        floors=floors,
        ceilings=ceilings,
        fill=fill,
        score_bias=score_bias,
        score_noise=score_noise,
        shrink=shrink,
        prediction_error=prediction_error,
    )
    return simulate_seeds(experiment, seed, data_seed)


def exact(
    rule: Rule | Offline,
    value: Any = None,
    group: Any = None,
    *,
    data: pd.DataFrame | None = None,
    edges: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    ties: str = "random",
    data_seed: int = 0,
    sizes: Any = None,
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
    score: Any = None,
) -> pd.DataFrame:
    """Compute exactly what `simulate` estimates.

    Parameters
    ----------
    rule : Rule
        A built-in rule for one seat that uses no predictions, or `Offline`. If `fill` is false, it
        can also be `Quota`, or `SingleRef` with no floors or ceilings.
    value, group, data, edges, lower_is_better, p, ties, seats, floors, ceilings, fill, score
        As for `simulate`.
    data_seed : int, default 0
        Breaks ties.
    sizes : list or mapping of int, optional
        The groups' sizes, in place of `value` and `group`, for a rule that compares only within
        groups. The metrics that depend on the values are then left out.

    Returns
    -------
    DataFrame
        The columns `metric, group, exact`.

    Examples
    --------
    >>> from fairsel.secretary import Fair
    >>> exact(Fair(), [3, 1, 4, 1.5, 9], ["a", "a", "a", "b", "b"]).head(3)
          metric group     exact
    0  pick_rate        0.750000
    1  pick_rate     a  0.380729
    2  pick_rate     b  0.369271
    """
    if not isinstance(rule, Offline):
        Rule._checked(rule)
    if sizes is None:
        candidates = candidates_of(value, group, data, edges, lower_is_better, score=score)
    elif all(x is None for x in (value, group, data, edges, score)):
        candidates = _stand_ins(named_sizes(sizes))
    else:
        raise InputError("Give either value and group, or sizes=.")
    experiment = Experiment(
        candidates,
        rule,
        engine="auto",
        trials=1,
        p=p,
        ties=ties,
        seats=seats,
        floors=floors,
        ceilings=ceilings,
        fill=fill,
    )
    if experiment.engine != "fast":
        raise no_exact_law(rule)
    found = exact_frame(experiment, data_seed)
    if found["exact"].iloc[:1].isna().all():
        raise no_exact_law(rule, " with these seats")
    if sizes is None:
        return found
    pools = [row["group"] for row in threshold_rows(rule, experiment.problem)]
    if len(candidates.names) > 1 and not (pools and all(pools)):
        raise InputError(
            f"{type(rule).__name__} compares across groups, so whom it picks depends on the "
            "values. Give value and group in place of sizes=."
        )
    return found[found["metric"].isin(_BY_SIZES_ALONE)].reset_index(drop=True)


def _stand_ins(sizes: dict[str, int]) -> Candidates:
    groups = np.repeat(np.arange(len(sizes)), list(sizes.values()))
    return Candidates(tuple(sizes), groups, np.arange(len(groups), dtype=float))


def thresholds(
    rule: Rule,
    sizes: Any,
    *,
    p: Any = "equal",
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
) -> pd.DataFrame:
    """Show how long a rule waits, and whom a candidate must then beat.

    Parameters
    ----------
    rule : Rule
        A built-in rule that uses no predictions.
    sizes : list or mapping of int
        The number of candidates in each group.
    p, seats, floors, ceilings : optional
        As for `simulate`.

    Returns
    -------
    DataFrame
        The columns `group, wait, until, rank`. From time `wait` to `until`, a candidate must at
        least beat the one with this `rank` among those of the group who came by `wait`. An empty
        `group` is everyone.

    Examples
    --------
    >>> from fairsel.secretary import FairShares
    >>> thresholds(FairShares(rate=0.75), {"a": 3, "b": 2}).round(4)
      group    wait  until  rank
    0     a  0.5031    1.0     1
    1     b  0.4969    1.0     1
    """
    check_fit(Rule._checked(rule), seats)
    named = named_sizes(sizes)
    bounds = Seats.parse(named, seats, floors, ceilings)
    rows = threshold_rows(rule, Problem._of(named, prior(p, named), bounds))
    if not rows:
        raise InputError(f"{type(rule).__name__} has no thresholds that fairsel can read.")
    return pd.DataFrame(rows)
