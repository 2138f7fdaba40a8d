"""Where MLflow's UI shows a store: the command that serves it, and the links into it."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import make_url

from fairsel.store.layout._entities import Experiment
from fairsel.store.layout._runs import digest

HOST = "127.0.0.1"
_PORTS = range(20_000, 30_000)  # above Ray's, and below those that the system hands out


class Links(NamedTuple):
    """Each database has its own port and its own path, so no other store's UI opens its links."""

    address: str  # without secrets, and the same from any folder

    @property
    def store_id(self) -> str:
        return digest(self.address)[:8]

    @property
    def port(self) -> int:
        return _PORTS[int(self.store_id, 16) % len(_PORTS)]

    @property
    def command(self) -> str:
        command = f"fairsel ui {shlex.quote(self.address)}"
        return f"{command}  # put the password in place of ***" if "***" in command else command

    def table(self, experiment: Experiment, sweep: str = "") -> str:
        """The UI's own first page is for tracing, so link to the table of runs."""
        page = f"{self._runs(experiment, sweep)}?workflowType=machine_learning"
        return f"{page}&viewStateShareKey={sweep}" if sweep else page

    def run(self, experiment: Experiment, sweep: str, run_id: str, file: str = "") -> str:
        page = f"{self._runs(experiment, sweep)}/{run_id}" + (f"/artifacts/{file}" if file else "")
        return f"{page}?workflowType=machine_learning"

    def _runs(self, experiment: Experiment, sweep: str) -> str:
        if self.address.startswith("http"):  # without its user and options
            page = re.sub(r"(?<=//)[^/]*@|/?(\?.*)?$", "", self.address) + "/"
        else:
            page = f"http://{HOST}:{self.port}/{self.store_id}-{sweep or 'all'}"
        return f"{page}#/experiments/{experiment.id}/runs"


def sqlite_address(file: Path) -> str:
    file = file.resolve()
    address = f"sqlite:///{file}"
    if make_url(address).database == str(file):
        return address
    return address.replace("%", "%25").replace("?", "%3F")
