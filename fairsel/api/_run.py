"""`fairsel.run`: the command, for Python."""

import atexit
import importlib
import os
import warnings
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from fairsel.api._caller import quietly
from fairsel.api._done import Done
from fairsel.core import InputError, masked_errors, masked_words, shown
from fairsel.job import sweep_and_report
from fairsel.sweep import Checker, Composer, Session, python_axes, read_request

_SESSION = Session()
atexit.register(_SESSION.close)
_BUILT_IN_CONFIGS = Composer()


def run(
    *overrides: str,
    grid: Mapping[str, Any] | None = None,
    config_dir: str | os.PathLike[str] | None = None,
    **keys: Any,
) -> Done:
    """Run a sweep, as the command does with `-m`.

    Parameters
    ----------
    *overrides : str
        As typed on the command line, such as `"dataset=bank,pokec"`.
    grid : mapping, optional
        The values to sweep over for each dotted key, such as `{"algorithm.lr": [0.1, 0.01]}`. A
        value may be any object that can be pickled.
    config_dir : str or path, optional
        A folder of your own configs, as for `--config-dir`.
    **keys
        Top-level keys, such as `seed=range(100)` or `ray={"workers": 0}`. `algorithm` takes a
        function, a rule, an estimator or a name, or a list or a mapping of them to compare.
        `dataset` takes names or loaders in the same way.

    Returns
    -------
    Done
        `results` is the table of `results.csv`, `out` the folder that holds it and the report,
        and `failures` a line for each run that failed. `model` gives a run's fitted classifier.
        In Jupyter it shows as a summary.

    Raises
    ------
    InputError
        For bad input, with one line that names the cause.
    RuntimeError
        If every run fails. If only some do, there is a warning.

    Examples
    --------
    >>> import fairsel, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     done = fairsel.run(
    ...         algorithm=lambda seed, power=1: seed**power,
    ...         grid={"algorithm.power": [1, 2]},
    ...         seed=range(4),
    ...         ray={"workers": 0},
    ...         tracking={"uri": f"sqlite:///{folder}/mlflow.db"},
    ...         out=folder,
    ...         report=False,
    ...     )
    >>> done.results.groupby("algorithm.power").value.mean().tolist()
    [1.5, 3.5]
    """
    for text in overrides:
        if not isinstance(text, str):
            given = shown(text)
            raise InputError(f"An override is text, not {given}. Did you mean algorithm=?")
    if not isinstance(grid, Mapping | None):
        raise InputError(f"grid is a mapping from keys to their values, not {shown(grid)}.")
    composer = _BUILT_IN_CONFIGS if config_dir is None else Composer(os.fspath(config_dir))
    importlib.invalidate_caches()  # a module may have been written a moment ago
    with _SESSION.turn, quietly(), masked_errors(), closing(Checker(isolated=True)) as checker:
        axes = python_axes(keys, grid or {})
        request = read_request(overrides, composer, checker=checker, more=axes)
        swept, report = sweep_and_report(request, _call_text(overrides, grid, keys), _SESSION)
    if swept.store_error:
        raise InputError(f"{swept.store_error} The results are kept: the same call records them.")
    if failures := swept.results.failures:
        message = f"{len(failures):,} of {swept.planned:,} runs failed. The first: {failures[0]}"
        if not swept.results.records:
            raise RuntimeError(message)
        warnings.warn(message, stacklevel=2)
    return Done(report, swept)


def _call_text(overrides: tuple[str, ...], grid: Any, keys: Mapping[str, Any]) -> str:
    """The call, as the report shows it."""

    def text(value: Any) -> str:
        if isinstance(value, Mapping):
            return (
                "{" + ", ".join(f"{text(key)}: {text(item)}" for key, item in value.items()) + "}"
            )
        if isinstance(value, list | tuple) and len(value) <= 12:
            return f"[{', '.join(map(text, value))}]"
        if isinstance(value, str):
            return repr(masked_words([value])[0])
        return getattr(value, "__name__", None) or shown(value)

    named = {**keys, "grid": grid} if grid else keys
    words = [text(override) for override in overrides]
    words += [f"{key}={text(value)}" for key, value in named.items()]
    return f"fairsel.run({', '.join(words)})"
