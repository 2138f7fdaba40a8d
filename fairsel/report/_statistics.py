"""The public statistics: those of `fairsel.stats`, given what the families declare."""

import pandas as pd

from fairsel.report._results import Location, as_table
from fairsel.stats import _frames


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
    return _frames.summarize(as_table(results))


def split_variance(results: pd.DataFrame | Location, *, precision: float = 0.01) -> pd.DataFrame:
    """Split the variance over seeds into the instance's part and sampling noise.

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
        data seed, and no number of trials removes it. `noise_var` is sampling noise. `verdict` is
        "instance", "noise" or "unknown", as in the report. `seeds_needed` would fix the mean to
        ± `precision`, and `trials_needed` would do so for one run on its own instance. Each is
        undefined where no number that can be run would do, as when that would take more test rows
        than there are.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": "a", "seed": [0, 1, 2], "metric": "error"})
    >>> runs["value"] = [0.2, 0.6, 0.4]
    >>> split_variance(runs.assign(se=0.01))[["instance_var", "noise_var", "verdict"]]
       instance_var  noise_var   verdict
    0        0.0399     0.0001  instance
    """
    return _frames.split_variance(as_table(results), precision)


def verdicts(results: pd.DataFrame | Location, *, together: bool = False) -> pd.DataFrame:
    """Say for each algorithm and metric whether the instance moves it, or only sampling noise.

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
        metric's groups, and is "instance", "noise" or "unknown".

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
    return _frames.verdicts(as_table(results), together)


def compare(results: pd.DataFrame | Location, first: str, second: str) -> pd.DataFrame:
    """Compare two algorithms on the seeds that both ran.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    first, second : str
        Two names from its column `algorithm`. Each setting of `first` meets the same setting of
        `second` or, if there is none, all that differ from it only in `algorithm.*` keys.

    Returns
    -------
    DataFrame
        A row for each pair of settings, metric and group, with the `difference` and the `ratio` of
        the means (first to second) and their 95% intervals. `flips` counts the seeds that put the
        two in the opposite order to their means. These columns say how sure the difference is:

        p_value, p_holm
            Student's two-sided paired test, and Holm's correction of it over the rows returned.
            So leave in `results` only the metrics that you mean to test.
        better, win_chance, win_low, win_high
            The chance that `first` beats `second` in a seed, with its 95% interval. A tie counts
            half. `better` is "higher" or "lower". It is empty if the metric declares no direction,
            as your own do not, and then the higher value counts as the win.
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
    return _frames.compare(as_table(results), first, second)
