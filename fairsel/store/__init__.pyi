"""The names that other packages may use."""

from ._errors import StoreError as StoreError
from ._load import load as load
from ._mlflow import MlflowStore as MlflowStore
from ._plain import plain_runs as plain_runs
from ._sharing import SharedParts as SharedParts
from ._spool import Spool as Spool
from ._store import (
    Aggregate as Aggregate,
    Entry as Entry,
    IsFresh as IsFresh,
    Overview as Overview,
    RunKey as RunKey,
    Store as Store,
    SweepSummary as SweepSummary,
    always_fresh as always_fresh,
)
from ._sweeps import load_sweep as load_sweep, stored_sweeps as stored_sweeps
from ._ui import serve_ui as serve_ui
from .backends._empty import start_empty_store as start_empty_store
