"""MLflow's things as plain tuples, which need no import of MLflow."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Point = tuple[str, float, int]  # a metric's key, value and step
Tag = tuple[str, str, str]  # a run's id, and a key and its value


class Experiment(NamedTuple):
    id: str
    name: str
    artifact_location: str
    is_active: bool


class Dataset(NamedTuple):
    name: str
    digest: str


class NewRun(NamedTuple):
    """An MLflow run to be written. Its names and values are already ones that MLflow takes."""

    name: str
    tags: Mapping[str, str]
    params: Mapping[str, str]
    points: Sequence[Point]
    files: Mapping[str, str | bytes | Path]  # each artifact's content, or the file to copy
    status: str = "FINISHED"
    dataset: Dataset | None = None
    milliseconds: int = 0  # it ends when it is written, and starts this much earlier


class FoundRun(NamedTuple):
    run_id: str
    identity: str
    owner: str
    start_time: int  # in milliseconds
    artifact_uri: str
    tags: Mapping[str, str]  # those that the search reads; empty text for one that it lacks

    @property
    def setting(self) -> str:
        return self.identity.partition("-")[0]
