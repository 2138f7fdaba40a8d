"""What every store of runs can do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from fairsel.core import Attachments, Record, Results

if TYPE_CHECKING:
    from fairsel.stats import Summary


class RunKey(NamedTuple):
    """A run's identity. `setting` is a hash of all that decides its result but the seeds."""

    setting: str
    seed: int
    data_seed: int

    def __str__(self) -> str:
        return f"{self.setting}-{self.seed}-{self.data_seed}"


class Entry(NamedTuple):
    """A run to be stored, and the name to show for it."""

    key: RunKey
    name: str
    record: Record
    sweep: str = ""  # the id of the sweep that computed it
    seconds: float = 0  # that it took to compute, over all workers
    attached: Attachments | None = None


# Whether what a stored run read is still as it was. It must go only by its setting and `inputs`.
IsFresh = Callable[[Record], bool]


def always_fresh(record: Record) -> bool:
    return True


class Aggregate(NamedTuple):
    """One setting over its seeds. Its figures are by metric and group."""

    first: Record
    runs: int
    summaries: Mapping[tuple[str, str], "Summary"]
    series_name: str  # such as "by_seed"
    series: Mapping[tuple[str, str], Mapping[int, float]]  # the value at each seed
    notes: list[str]  # on what was left out


class Overview(NamedTuple):
    """A sweep's aggregates, and notes on the settings that have none."""

    aggregates: list[Aggregate]
    notes: list[str]
    answers: list[str]  # the sentences that the terminal ends with


class SweepSummary(NamedTuple):
    """A sweep that has ended. Its overview is worked out only if the store needs it."""

    id: str
    name: str
    results: Results
    files: Mapping[str, Path]  # by their names as artifacts, such as "figures/seeds.png"
    overview: Callable[[], Overview]


class Store(Protocol):
    """Any method may raise `StoreError`. Times are in seconds since the epoch."""

    how_to_view: dict[str, str]  # a command and links, by title; to the last sweep once it is added

    def add(self, entries: Sequence[Entry]) -> list[str]:
        """Store finished runs, each whole or not at all, and return their run ids."""

    def add_failure(self, entry: Entry, traceback: str) -> str:
        """Store a failed run and return its run id. It is never found as a finished one."""

    def add_summary(self, sweep: SweepSummary) -> None:
        """Store a sweep's files and aggregates, unless they are already there."""

    def has_copy(self, file: Path) -> bool:
        """Whether some sweep's summary holds a text file with this name and content."""

    def find(
        self, keys: Collection[RunKey], since: float = 0, is_fresh: IsFresh = always_fresh
    ) -> dict[RunKey, Record]:
        """The newest finished run that is fresh, for each of these keys that has one."""

    def make_current(self, used: Mapping[RunKey, Record], is_fresh: IsFresh = always_fresh) -> None:
        """Make these runs current, with the fresh runs of their settings' other seeds.

        Every other run of the same dataset, algorithm and label stops being current. A record
        without a run id is one that is about to be added.
        """

    def last_like(self, record: Record) -> Record | None:
        """The newest finished run with the same dataset, algorithm and label, whatever its code."""

    def added_by_others(
        self, keys: Collection[RunKey], since: float
    ) -> list[tuple[RunKey, Record]]:
        """The runs of these keys that another process has finished."""

    def delete(self, run_ids: Sequence[str]) -> None:
        """Remove runs, so that they are no longer found."""

    def close_abandoned(self) -> None:
        """Mark as killed the runs whose writer stopped halfway."""
