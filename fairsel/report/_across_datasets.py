"""The aggregates across datasets, as a DataFrame."""

import pandas as pd

from fairsel.core import InputError, Question, one_of, warn
from fairsel.report._results import Location, as_table
from fairsel.report._runs import Runs
from fairsel.report.general._entrants import Contests
from fairsel.report.general._suites import suites
from fairsel.results import read_scale

_COLUMNS = ["algorithm", "statistic", "value", "low", "high"]
_COLUMNS += ["datasets", "runs", "undefined", "condition"]


def aggregate(
    results: pd.DataFrame | Location,
    metric: str,
    scale: pd.DataFrame | Location | None = None,
    *,
    better: str | None = None,
) -> pd.DataFrame:
    """Sum up each algorithm across the datasets that all of them ran on.

    Parameters
    ----------
    results : DataFrame, str or path
        Results in any form that `read_results` takes, or some rows of the table that it gives.
    metric : str
        A metric, or "metric/group".
    scale : DataFrame, str or path, optional
        A table of `dataset`, `low` and `high`: the scores that count as 0 and as 1.
    better : "higher" or "lower", optional
        Needed unless the scale, the results or the name say which is better.

    Returns
    -------
    DataFrame
        A row for each algorithm and `statistic`, with its `value` and the 95% interval from `low`
        to `high`. "mean_rank" is always there, and its interval is for other datasets like these.
        With a scale, or for a rate, there are also "iqm", "mean" and "optimality_gap", whose
        intervals are for new seeds on these datasets. `undefined` counts the runs without a value.
        A warning names the datasets and algorithms that were left out.

    Examples
    --------
    >>> runs = pd.DataFrame({"algorithm": list("aaabbb"), "dataset": list("xyzxyz"), "seed": 0})
    >>> runs["loss"] = [0.3, 12, 150, 0.4, 14, 140]
    >>> aggregate(runs, "loss")[["algorithm", "statistic", "value"]].round(2)
      algorithm  statistic  value
    0         a  mean_rank   1.33
    1         b  mean_rank   1.67
    """
    keys = {"metric": metric}
    if better is not None:
        keys[one_of("better", better, ["higher", "lower"])] = metric
    runs = Runs(as_table(results), Question.of(keys))
    goal = runs.comparer.goal(runs.comparer.key_named(runs.question.metric, "metric"))
    if not goal.better and scale is None:
        raise InputError(f'Say which {metric} is better: better="higher" or better="lower".')
    rows = []
    for suite in suites(Contests(runs), goal, None if scale is None else read_scale(scale)):
        warn(suite.left_out)
        for i, name in enumerate(suite.methods):
            about = (len(suite.datasets), *suite.counts(i), suite.condition)
            rows += [(name, x, *suite.benchmark.interval(x, i), *about) for x in suite.statistics]
    if not rows:
        raise InputError(f"No two datasets have {metric} for the same algorithms.")
    return pd.DataFrame(rows, columns=_COLUMNS)
