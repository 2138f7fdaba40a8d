"""What the driver tells each worker about the surroundings of a sweep."""

from typing import NamedTuple

from fairsel.sweep.inputs._project import Project
from fairsel.sweep.inputs._states import Inputs


class SweepContext(NamedTuple):
    folder: str  # the driver's working folder
    path: list[str] | None  # its `sys.path` and environment. A cluster's node keeps its own
    variables: dict[str, str] | None
    ledger_name: str  # of a file in each machine's temporary folder; new for each sweep
    run_folders: str
    depends: tuple[str, ...]
    known: Inputs  # states that the driver has worked out
    outputs: dict[str, str]  # the run that wrote each file in an earlier sweep, by its input name
    project: Project | None = None  # the files that a program needs on a node
