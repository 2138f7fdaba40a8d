"""The numbers behind the page's learning curves."""

import numpy as np
import pandas as pd

from fairsel.core import InputError, one_of
from fairsel.report._results import Location, as_table
from fairsel.stats import Band, as_typed, band_of, curve_keys


def curves(results: pd.DataFrame | Location, metric: str) -> pd.DataFrame:
    """The mean over seeds of a metric at each of its steps, with two 95% bands.

    Parameters
    ----------
    results : DataFrame, str or path
        `done.curves`, a sweep's folder or store, or another table with a row for each step.
    metric : str
        A metric, or "metric/group".

    Returns
    -------
    DataFrame
        A row for each dataset, algorithm, setting and `step`. `low` and `high` hold the true mean
        at all steps at once. `pointwise_low` and `pointwise_high` hold it at one step that was
        chosen beforehand. `runs` counts the runs that have a value there.

    Notes
    -----
    A run is interpolated between its own steps, and never beyond them. The band for all steps
    comes from the volume of a tube (Hotelling, American Journal of Mathematics, 1939).

    Examples
    --------
    >>> log = pd.DataFrame({"algorithm": "a", "seed": [0, 0, 1, 1, 2, 2], "step": [1, 2] * 3})
    >>> log = log.assign(metric="loss", value=[0.9, 0.5, 0.8, 0.4, 0.7, 0.45])
    >>> curves(log, "loss")[["step", "mean", "low", "high", "runs"]].round(2)
       step  mean   low  high  runs
    0   1.0  0.80  0.44  1.16     3
    1   2.0  0.45  0.27  0.63     3
    """
    table = None if isinstance(results, pd.DataFrame) and results.empty else as_table(results)
    if not table or not (keys := {as_typed(key): key for key in curve_keys(table.settings)}):
        raise InputError(
            "These results have no metric with steps. Pass done.curves, not done.results, or a "
            "table with a step column."
        )
    key = keys[one_of("curve", metric, keys)]
    bands = {i: band_of(s, key) for i, s in enumerate(table.settings) if key in s.curves}
    rows = np.repeat(list(bands), [len(band.steps) for band in bands.values()])
    figures = map(np.concatenate, zip(*bands.values(), strict=True))
    columns = dict(zip(["step", *Band._fields[1:]], figures, strict=True))
    return table.names().take(rows).reset_index(drop=True).assign(**columns)
