"""The names that other packages may use."""

from ._build import MISSING as MISSING, call_keys as call_keys, public as public
from ._command import filled as filled, not_found as not_found
from ._refit import has_models as has_models, refit as refit
from ._signals import (
    signals_deferred as signals_deferred,
    stop_on_signals as stop_on_signals,
    stopped_exit_code as stopped_exit_code,
)
from ._sweep import (
    Stopped as Stopped,
    SweepResult as SweepResult,
    open_mlflow as open_mlflow,
    sweep as sweep,
)
from ._variables import variables as variables, variables_set as variables_set
from .configure._config import (
    Composer as Composer,
    Config as Config,
    built_in_config as built_in_config,
    flat as flat,
)
from .configure._options import Options as Options
from .configure._overrides import read_grids as read_grids
from .configure._python import python_axes as python_axes
from .configure._request import Request as Request, read_request as read_request
from .examine._checker import Checker as Checker
from .execute._logged import Logged as Logged
from .execute._session import Session as Session
from .inputs._program import program_variables as program_variables
from .inputs._project import code_files as code_files, is_code as is_code
from .inputs._trace import (
    note as note,
    present_setup as present_setup,
    touched_so_far as touched_so_far,
)
