"""Simulate a rule, or get its exact answer, on distributions, arrays or a DataFrame."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError, flag
from fairsel.prophet._experiment import Experiment, cuts
from fairsel.prophet._past import goes_by_rank
from fairsel.prophet._rule import Rule, built_in
from fairsel.prophet.seats._plan import has_plan
from fairsel.prophet.values._population import Population, empirical, from_distributions
from fairsel.selection import (
    Offline,
    candidates_of,
    checked_seed,
    exact_frame,
    no_exact_law,
    simulate_seeds,
)


def simulate(
    rule: Rule | Offline,
    value: Any = None,
    group: Any = None,
    *,
    data: pd.DataFrame | None = None,
    edges: Any = None,
    distributions: Any = None,
    n: int | None = None,
    sizes: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    order: Any = "interleaved",
    atoms: str = "split",
    trials: int = 50_000,
    seed: int | Iterable[int] = 0,
    data_seed: int | None = None,
    engine: str = "auto",
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
    samples: int | None = None,
) -> pd.DataFrame:
    """Run a rule on random values, for one seed or for several.

    Give `value` and `group`, and each group draws from its own rows. Or give `distributions`
    with `sizes` or `n`.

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
    distributions : optional
        One distribution for all, or one for each group in a list or by name. See `Distribution`
        for the ways to give one.
    n : int, optional
        The number of candidates, if there are no groups.
    sizes : list or mapping of int, optional
        The number of candidates in each group.
    lower_is_better : bool, default False
        Whether the best candidate has the lowest value.
    p : {"equal", "proportional"}, list or mapping, default "equal"
        The share of the picks that is fair to each group.
    order : {"interleaved", "grouped", "random", "rows"} or list of str
        The order in which the groups come. A list names each group once, or once for each of
        its candidates.
    atoms : {"split", "accept"}, default "split"
        Whether a value equal to the threshold is taken by lot, or always.
    trials : int
        The number of selections to simulate for each seed.
    seed : int or iterable of int, default 0
        One run is made for each seed.
    data_seed : int, optional
        Draws the past scores, and the order if that is `random`. By default it follows `seed`.
    engine : {"auto", "fast", "stream"}, default "auto"
        How to simulate. `auto` takes the quickest engine that can run the rule.
    seats : int, optional
        The number of seats to fill. Without it, the rule picks at most one candidate.
    floors, ceilings : list, mapping, int or str, optional
        The least and the most seats of each group, as counts or as shares such as "45%".
    fill : bool, default True
        Whether a candidate is seated against the rule's wish, if a seat or a floor needs them.
    samples : int, optional
        The rule knows only this many past scores of each group, and not the distributions.

    Returns
    -------
    DataFrame
        The columns `seed, metric, group, value, se, exact`. `group` is empty for a metric
        of all candidates.

    Examples
    --------
    >>> from fairsel.prophet import FairProphet
    >>> found = simulate(FairProphet(), distributions=["uniform", "expon"], sizes=[3, 7], seed=0)
    >>> found.query("metric == 'pick_rate'").round(2)
       seed     metric group  value   se  exact
    0     0  pick_rate         0.50  0.0   0.50
    1     0  pick_rate    g1   0.25  0.0   0.25
    2     0  pick_rate    g2   0.25  0.0   0.25
    """
    source = source_of(value, group, data, edges, distributions, n, sizes, lower_is_better)
    if not isinstance(rule, Offline):
        Rule._checked(rule)
    experiment = Experiment(
        source,
        rule,
        engine=engine,
        trials=trials,
        p=p,
        order=order,
        atoms=atoms,
        seats=seats,
        floors=floors,
        ceilings=ceilings,
        fill=fill,
        samples=samples,
    )
    return simulate_seeds(experiment, seed, data_seed)


def exact(
    rule: Rule | Offline,
    value: Any = None,
    group: Any = None,
    *,
    data: pd.DataFrame | None = None,
    edges: Any = None,
    distributions: Any = None,
    n: int | None = None,
    sizes: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    order: Any = "interleaved",
    atoms: str = "split",
    data_seed: int = 0,
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
    samples: int | None = None,
) -> pd.DataFrame:
    """Compute exactly what `simulate` estimates.

    Parameters
    ----------
    rule : Rule
        A built-in rule.
    value, group, data, edges, distributions, n, sizes, lower_is_better, p, order, atoms
        As for `simulate`.
    data_seed : int, default 0
        Draws the past scores, and the order if that is `random`.
    seats, floors, ceilings, fill, samples : optional
        As for `simulate`.

    Returns
    -------
    DataFrame
        The columns `metric, group, exact`.

    Examples
    --------
    >>> from fairsel.prophet import SC
    >>> exact(SC(), distributions="uniform", n=50).round(4)
              metric group   exact
    0      pick_rate        0.5000
    1     mean_value        0.4966
    2  prophet_ratio        0.5065
    3     fair_ratio        0.5065
    4      share_gap        0.0860
    """
    if not (isinstance(rule, Offline) or built_in(Rule._checked(rule)) or has_plan(rule)):
        raise no_exact_law(rule)
    if samples is not None and (goes_by_rank(rule) or has_plan(rule)):
        raise no_exact_law(rule, " from one set of past scores")
    source = source_of(value, group, data, edges, distributions, n, sizes, lower_is_better)
    experiment = Experiment(
        source,
        rule,
        engine="auto",
        trials=1,
        p=p,
        order=order,
        atoms=atoms,
        seats=seats,
        floors=floors,
        ceilings=ceilings,
        fill=fill,
        samples=samples,
    )
    return exact_frame(experiment, data_seed)


def thresholds(
    rule: Rule,
    distributions: Any,
    *,
    n: int | None = None,
    sizes: Any = None,
    lower_is_better: bool = False,
    p: Any = "equal",
    order: Any = "interleaved",
    atoms: str = "split",
    data_seed: int = 0,
    seats: int | None = None,
    floors: Any = None,
    ceilings: Any = None,
    fill: bool = True,
) -> pd.DataFrame:
    """Show the value that each candidate must beat.

    Parameters
    ----------
    rule : Rule
        A built-in rule.
    distributions, n, sizes, lower_is_better, p, order, atoms, data_seed
        As for `exact`.
    seats, floors, ceilings, fill : optional
        As for `exact`. The thresholds are then those that hold while no seat is filled.

    Returns
    -------
    DataFrame
        The columns `position, group, threshold, tie`. Positions count from 0, and `tie` is the
        chance that a value equal to the threshold is taken.

    Examples
    --------
    >>> from fairsel.prophet import DPOptimal
    >>> thresholds(DPOptimal(), "uniform", n=3).threshold.round(3).tolist()[:2]
    [0.625, 0.5]
    """
    source = source_of(None, None, None, None, distributions, n, sizes, lower_is_better)
    experiment = Experiment(
        source,
        Rule._checked(rule),
        engine="auto",
        trials=1,
        p=p,
        order=order,
        atoms=atoms,
        seats=seats,
        floors=floors,
        ceilings=ceilings,
        fill=fill,
    )
    problem = experiment.prepare(checked_seed("data_seed", data_seed)).problem
    positions = np.arange(len(problem))
    if (found := cuts(rule, problem, positions)) is None:
        raise InputError(f"{type(rule).__name__} has no thresholds that fairsel can read.")
    limits, ties = found.T
    return pd.DataFrame(
        {
            "position": positions,
            "group": problem.order,
            "threshold": source.sign * limits,
            "tie": ties,
        }
    )


def source_of(
    value: Any,
    group: Any,
    data: Any,
    edges: Any,
    distributions: Any,
    n: Any,
    sizes: Any,
    lower_is_better: bool,
) -> Population:
    lower = flag("lower_is_better", lower_is_better)
    if distributions is not None and all(x is None for x in (value, group, data, edges)):
        source = from_distributions(distributions, n, sizes)
        return source.negated() if lower else source
    if value is None or group is None or distributions is not None or n is not None:
        raise InputError("Give either value and group, or distributions= with sizes= or n=.")
    source = empirical(candidates_of(value, group, data, edges, lower))
    return source if sizes is None else source.resized(sizes)
