"""The public statistics: those of `fairsel.stats`, given what the families declare."""

from collections.abc import Sequence

import pandas as pd

from fairsel import stats
from fairsel.core import Question, one_of
from fairsel.report._results import Location, as_table


def summarize(results: pd.DataFrame | Location) -> pd.DataFrame:
    """The mean, interval and spread over seeds of each metric and group.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.

    Returns
    -------
    DataFrame
        A row for each dataset, algorithm, setting, metric and group. `low` and `high` bound the
        95% interval of the mean, within the metric's range. `min_seed` and `max_seed` are the
        seeds that gave the lowest and the highest value.

    Notes
    -----
    A rate's interval rests on its `total` (Korn and Graubard, Survey Methodology, 1998). That of a
    gap on one table rests on the groups' rates, and is undefined if `results` lacks those rows.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": "a", "seed": [0, 1, 2], "error": [0.2, 0.6, 0.4]})
    >>> summarize(runs)[["metric", "mean", "sd", "min_seed", "max_seed"]]
      metric  mean   sd  min_seed  max_seed
    0  error   0.4  0.2         0         1
    """
    return stats.summarize(as_table(results))


def split_variance(results: pd.DataFrame | Location, *, precision: float = 0.01) -> pd.DataFrame:
    """Split the variance over seeds among the instance, the method's own randomness and noise.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    precision : float, default 0.01
        The half-width of the 95% interval that `seeds_needed` and `trials_needed` aim at.

    Returns
    -------
    DataFrame
        A row for each dataset, algorithm, setting, metric and group. `instance_var` comes from the
        data seed, and no number of trials removes it. `method_var` is what the seed does on the
        same data. `noise_var` comes from counting a limited number of trials. A part that the runs
        cannot estimate is undefined. `verdict` is "instance", "method", "noise" or "unknown", as in
        the report. `seeds_needed` would fix the mean to ± `precision`, and `trials_needed` would do
        so for one run on its own instance. Each is undefined where no number that can be run would
        do, as when that would take more test rows than there are.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": "a", "seed": [0, 1, 2], "metric": "error"})
    >>> runs["value"] = [0.2, 0.6, 0.4]
    >>> split_variance(runs.assign(se=0.01))[["instance_var", "noise_var", "verdict"]]
       instance_var  noise_var   verdict
    0        0.0399     0.0001  instance
    """
    return stats.split_variance(as_table(results), precision)


def verdicts(results: pd.DataFrame | Location, *, together: bool = False) -> pd.DataFrame:
    """Say for each algorithm and metric what moves it: the instance, the method or noise.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    together : bool, default False
        Give one verdict on all the metrics in `results`, instead of one on each.

    Returns
    -------
    DataFrame
        A row for each dataset, algorithm, setting and metric. Its `verdict` covers all the
        metric's groups, and is "instance", "method", "noise" or "unknown".

    Notes
    -----
    A verdict has at most a 5% chance of saying "instance" falsely, and says so only of an effect
    that could matter: a standard deviation of 0.0025 in a rate or a gap, or of 0.25% of the mean
    in other metrics.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": "a", "seed": [0, 1, 2], "metric": "error"})
    >>> runs["value"] = [0.2, 0.6, 0.4]
    >>> verdicts(runs.assign(se=0.01))["verdict"].item()
    'instance'
    >>> verdicts(runs.assign(se=0.2))["verdict"].item()
    'noise'
    """
    return stats.verdicts(as_table(results), together)


def compare(
    results: pd.DataFrame | Location,
    first: str,
    second: str,
    *,
    higher: Sequence[str] = (),
    lower: Sequence[str] = (),
) -> pd.DataFrame:
    """Compare two algorithms, or two settings, in each condition that both ran in.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    first, second : str
        Each is an algorithm, some of its keys, or both: "mine", "lr=0.1" or "mine lr=0.1".
    higher, lower : list of str, optional
        Metrics for which that is better, where the results or the name do not say.

    Returns
    -------
    DataFrame
        A row for each pair of settings, metric and group, with the `difference` and the `ratio` of
        the means (first to second) and their 95% intervals. `flips` counts the seeds that put the
        two in the opposite order to their means. These columns say how sure the difference is:

        winner
            "first", "second", or empty if it could be the seed. It allows for all the rows
            returned, and for runs without a value.
        p_value, p_holm
            The two-sided test that goes with the interval, and Holm's correction of it over the
            rows returned. So leave in `results` only the metrics that you mean to test.
        paired, pairs, unpaired
            Whether the seeds were paired, how many pairs have values, and how many seeds pairing
            left out. With under 80% of the seeds shared, Welch's test uses all the runs.
        first_undefined, second_undefined
            The runs that failed or have no value. The means are those of the other runs.
        better, win_chance, win_low, win_high, p_wins
            The chance that `first` beats `second` in a seed, its 95% interval, and the sign test.
            A tie counts half, and a run without a value loses. `better` is "higher" or "lower".
            Where it is empty, the higher value counts as the win.
        seeds_needed
            Roughly, the seeds with which the test would find the difference seen 4 times in 5.
        corrected_low, corrected_high
            Where seeds re-split one table, the interval of `difference` is about that table alone.
            This wider one allows for the rows that splits share. Undefined elsewhere.

    Notes
    -----
    The intervals follow Zou and Donner (Statistics in Medicine, 2008), Robbins (Annals of
    Mathematical Statistics, 1970) and Nadeau and Bengio (Machine Learning, 2003). Seeds that share
    one of several data seeds count as one, so `seeds_needed` then counts data seeds.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": list("aaabbb"), "seed": [0, 1, 2] * 2})
    >>> runs["score"] = [0.5, 0.7, 0.3, 0.2, 0.3, 0.4]
    >>> compare(runs, "a", "b")[["difference", "flips", "p_value", "seeds_needed"]].round(2)
       difference  flips  p_value  seeds_needed
    0         0.2      1     0.32          16.0
    """
    question = Question.of({"higher": higher, "lower": lower})
    return stats.compare(as_table(results), first, second, question)


def rank(
    results: pd.DataFrame | Location,
    metric: str,
    *,
    better: str | None = None,
    tune: Sequence[str] = (),
    tune_by: str | None = None,
) -> pd.DataFrame:
    """Find the best setting in each condition, and those that cannot be told from it.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    metric : str
        A metric, or "metric/group".
    better : "higher" or "lower", optional
        Needed unless the results say which is better, or the name does, as "loss" does.
    tune : list of str, optional
        Keys, such as "lr", of which each algorithm enters with its best value alone.
    tune_by : str, optional
        The metric that chooses those values, such as "val/loss". By default, `metric`.

    Returns
    -------
    DataFrame
        A row for each setting, the best first within each dataset and `condition`. `standing` is
        "best", "tied" or "beaten". It is "unranked" where the family says that the figure means
        nothing, as a gap does for a model that decides everyone alike.
        `mean` is over the `runs` that have a value, and `undefined`
        counts the others. `low` and `high` bound its 95% interval, which for the best allows for
        its having been chosen. `without_luck` is the score to expect of the best on new seeds.

    Notes
    -----
    Among K rivals, one is beaten if another is better in a one-sided test at 5% / max(K − 1, 2).
    Each condition is judged alone.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": list("aaabbbccc"), "seed": [0, 1, 2] * 3})
    >>> runs["loss"] = [0.30, 0.34, 0.32, 0.33, 0.29, 0.31, 0.71, 0.73, 0.75]
    >>> rank(runs, "loss")[["algorithm", "mean", "standing"]]
      algorithm  mean standing
    0         b  0.31     best
    1         a  0.32     tied
    2         c  0.73   beaten
    """
    keys = {"metric": metric, "tune": tune, "tune_by": tune_by}
    if better is not None:
        keys[one_of("better", better, ["higher", "lower"])] = metric
    return stats.standings(as_table(results), Question.of(keys))
