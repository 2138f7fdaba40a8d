"""What the two ways into an MLflow store share: its tables, in bulk, and its client."""

import time
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from fairsel.store.layout._entities import Experiment, FoundRun, NewRun, Tag

EXPERIMENT_TAGS = {"mlflow.experimentKind": "custom_model_development"}
DATASET_SOURCE_TYPE, DATASET_SOURCE = "code", '{"tags": {}}'

_last_end = 0


def next_end_time() -> int:
    """Now in milliseconds, but later than the last, since runs are found in order of their end."""
    global _last_end
    _last_end = max(int(time.time() * 1000), _last_end + 1)
    return _last_end


class Search(NamedTuple):
    """The runs that are not deleted, and whose `tag` has one of `values`."""

    tag: str
    values: Collection[str]
    status: str = "FINISHED"
    ended_since: float = 0
    not_owned_by: str = ""
    reads: Sequence[str] = ()  # the tags to return with each run
    params: Sequence[str] = ()  # and the params, which are returned among the tags


class Backend(Protocol):
    """Methods raise whatever their libraries do."""

    def experiment(self, name: str) -> Experiment | None: ...

    def create_experiment(self, name: str, artifact_location: str | None) -> None: ...

    def write(self, experiment: Experiment, new_runs: Sequence[NewRun]) -> list[str]:
        """The new run ids. A run has its final status only when all of it is there."""

    def search(self, experiment: Experiment, search: Search) -> Iterator[FoundRun]:
        """The runs of any one value come newest first."""

    def texts(
        self, experiment: Experiment, runs: Sequence[FoundRun], name: str
    ) -> list[str | None]:
        """One artifact of each run, or None where it is lost."""

    def set_tags(self, tags: Sequence[Tag]) -> None: ...

    def tag_experiment(self, experiment: Experiment, key: str, value: str) -> None: ...

    def mark_killed(self, run_id: str) -> None: ...

    def delete(self, run_ids: Sequence[str]) -> None: ...
