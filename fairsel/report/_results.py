"""Results that a sweep left behind, in a folder or in the MLflow store."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from fairsel.core import InputError, Question, Results
from fairsel.report.page._folder import FOLDERS, PAGE, OutFolder
from fairsel.results import (
    Columns,
    ResultsTable,
    is_curves_file,
    read_csv,
    read_curves,
    table_of,
    table_of_any,
    with_written_curves,
)

Location = str | os.PathLike[str]
_DATABASES = (".db", ".sqlite", ".sqlite3")


def read_results(
    source: pd.DataFrame | Location | None = None,
    *,
    experiment: str = "fairsel",
    columns: Mapping[str, Any] | None = None,
) -> pd.DataFrame:
    """Read the results of a sweep, of all sweeps in a store, or from elsewhere.

    Parameters
    ----------
    source : str, path or DataFrame, optional
        A sweep's folder, its `results.csv`, an MLflow tracking URI or an `mlflow.db` file. The
        default is the store that a sweep in the current folder would use. Or runs from elsewhere:
        a table file or DataFrame, such as an export of MLflow, Weights & Biases or Optuna,
        scikit-learn's `cv_results_`, or an MLflow store that your own code logged to.
    experiment : str, default "fairsel"
        In a store, the experiment to read. Its current runs are read, whichever sweep made them.
    columns : mapping, optional
        Which columns of runs from elsewhere are the `algorithm`, `seed`, `dataset`, `step`,
        `settings` and `metrics`, such as `{"algorithm": "model"}`. The rest go by their names and
        contents, and a warning says what was assumed.

    Returns
    -------
    DataFrame
        The table of `results.csv`, with a row for each run, metric and group.

    Examples
    --------
    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = Path(folder, "results.csv").write_text(
    ...         "dataset,algorithm,setting,seed,data_seed,trials,metric,group,value,se,exact\\n"
    ...         "bank,fair,,0,0,1000,mean_value,,0.42,0.01,\\n"
    ...     )
    ...     read_results(folder)[["algorithm", "seed", "metric", "value"]]
      algorithm  seed      metric  value
    0      fair     0  mean_value   0.42
    """
    return as_table(source, experiment, columns).frame()


def as_table(
    source: pd.DataFrame | Location | None, experiment: str = "fairsel", columns: Any = None
) -> ResultsTable:
    """The results table of anything that `read_results` takes."""
    return table_of(read_source(source, experiment, columns))


def read_source(
    source: pd.DataFrame | Location | None, experiment: str, columns: Any
) -> Results | ResultsTable:
    """A store of sweeps gives their runs whole. Anything else gives a table."""
    said = Columns.of(columns)
    if source is not None and not isinstance(source, str | os.PathLike):
        return table_of_any(source, said)
    if source is None or _is_store(source):
        return _stored(store_address(source), experiment, said)
    path = Path(source).expanduser()
    path = path / "results.csv" if path.is_dir() else path
    if is_curves_file(path):
        return read_curves(path)
    return with_written_curves(table_of_any(read_csv(path), said, str(path)), path)


def write_report(
    out: Location,
    results: pd.DataFrame | Location | None = None,
    *,
    store: Location | None = None,
    experiment: str = "fairsel",
    compare: Mapping[str, Any] | None = None,
    columns: Mapping[str, Any] | None = None,
) -> Path:
    """Write one page on a table of results, or on all the current runs of an experiment.

    Parameters
    ----------
    out : str or path
        The folder for `report.html`, `figures/` and `tables/`. It is made if need be.
    results : DataFrame, str or path, optional
        Results in any form that `read_results` takes, instead of a store. The page then has the
        general sections alone, since those of a family need the stored runs.
    store : str or path, optional
        An MLflow tracking URI or an `mlflow.db` file. The default is the store that a sweep in the
        current folder would use.
    experiment : str, default "fairsel"
        The experiment in that store.
    compare : mapping, optional
        The question, as a sweep's `compare.*` keys, such as `{"metric": "loss", "tune": ["lr"]}`.
    columns : mapping, optional
        Which columns of runs from elsewhere are which, as for `read_results`.

    Returns
    -------
    Path
        The path of `report.html`.

    Examples
    --------
    In a folder where a sweep has run, such as `fairsel -m seed=0..19`:

    >>> write_report("everything", store="mlflow.db").name  # doctest: +SKIP
    'report.html'
    """
    from fairsel.report._contents import write_page
    from fairsel.report._runs import Runs

    if results is not None and store is not None:
        raise InputError("Give results or a store, not both.")
    if store is not None and not _is_store(store):
        raise InputError(
            f"store must be a tracking URI or a .db file, not {store}. "
            "A results folder does not hold all that the page needs. Pass it as results= for the "
            "general sections."
        )
    if not isinstance(out, str | os.PathLike):
        raise InputError(f"out must be a folder's path, not a {type(out).__name__}.")
    folder = Path(out).expanduser()
    for path in (folder, *folder.parents):
        if path.is_file():
            raise InputError(f"out must be a folder, but {path} is a file.")
    OutFolder(folder).check_free([PAGE, *FOLDERS])
    source = read_source(store if results is None else results, experiment, columns)
    write_page(Runs(source, Question.of({} if compare is None else compare)), folder)
    return folder / "report.html"


def _is_store(source: Location) -> bool:
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"Expected a path or a tracking URI, not a {type(source).__name__}.")
    return "://" in str(source) or Path(source).suffix in _DATABASES or _is_mlruns(source)


def _is_mlruns(source: Location) -> bool:
    """Whether it is a folder in which MLflow keeps runs as files."""
    path = Path(source).expanduser()
    return not (path / "results.csv").exists() and any(path.glob("[0-9]*/meta.yaml"))


def store_address(store: Location | None) -> str:
    """The default is the store that a sweep in the current folder would use."""
    if store is None:
        return os.environ.get("MLFLOW_TRACKING_URI") or "sqlite:///mlflow.db"
    if "://" in str(store) or store == "databricks":
        return str(store)
    path = Path(store).expanduser().resolve()
    return path.as_uri() if _is_mlruns(path) else f"sqlite:///{path}"


def _stored(uri: str, experiment: str, said: Columns) -> Results | ResultsTable:
    from fairsel.store import load, plain_runs

    if not isinstance(experiment, str):
        raise InputError(f"experiment must be a name, not a {type(experiment).__name__}.")
    if plain := plain_runs(uri, experiment):
        return table_of_any(plain.runs, said, f"the experiment {plain.experiment}", plain.history)
    if said != Columns():
        raise InputError(f"The experiment {experiment} holds sweeps, so it takes no columns.*.")
    return load(uri, experiment)
