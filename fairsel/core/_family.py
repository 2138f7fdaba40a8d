"""A problem family: one object that tells the sweep and the report all that they need to know."""

import math
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from fairsel.core._checks import one_of
from fairsel.core._metric import MetricInfo, Outcome
from fairsel.core._records import Record

if TYPE_CHECKING:
    from numpy.random import Generator

ENTRY_POINTS = "fairsel.families"  # where an installed package lists its families


class Experiment(Protocol):
    """One algorithm on one dataset, ready for any seed.

    It is built once to check the input, and again by each worker, so the constructor
    is quick and raises `InputError` for all that can be known early, or `UnfitError` if the
    algorithm is not for this data. `options` are the dataset's keys that its loader did not take.
    If it sets `takes_seed = True`, its `run_shard` is also given the run's `seed`.
    If each run is one shard that fits a model, `refit(instance, rng)` may give it as a `Refit`.
    """

    engine: str  # never "auto"
    trials: int
    shard_size: int  # depends on the engine and the data alone

    def __init__(
        self, data: Any, algorithm: Any, *, engine: str, trials: int | None, **options: Any
    ) -> None: ...

    def remarks(self) -> list[str]:
        """What the user should hear before the runs start."""

    def prepare(self, data_seed: int) -> Any:
        """The instance, which is drawn alike for every algorithm."""

    def run_shard(self, instance: Any, trials: int, rng: "Generator") -> Any:
        """A picklable tally of `trials` trials, with all their randomness drawn from `rng`."""

    @staticmethod
    def merge(first: Any, second: Any) -> Any:
        """The tally of two shards together."""

    def measure(self, instance: Any, tally: Any) -> Outcome:
        """Metrics with their standard errors and, where known, their exact values."""


class Refit(NamedTuple):
    """A run that was computed again, for the sake of its model."""

    model: Any  # for the user to take away
    outcome: Outcome  # its metrics must be those that were recorded
    tested: Any = None  # what the model was measured on, for the family's own use
    exact: tuple[str, ...] = ()  # the details that must be as recorded too
    withheld: str = ""  # why the model must not be handed out, if so


class Search(Protocol):
    """A family's answer to the `alternative.*` keys. Each method raises `InputError` if need be."""

    def __init__(self, keys: Mapping[str, Any], planned: Sequence[Record]) -> None:
        """`keys` are those that are set. The planned runs have no metrics yet."""

    def check(self, experiment: Any) -> None:
        """Look at the data of the first planned run, before any starts."""

    def run(self, records: list[Record], refit: Callable[[Record], Refit]) -> tuple[Any, Any]:
        """What was found, as a dict that JSON can hold, and the `Refit` to hand out or None."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What a family calls the things that its seeds draw."""

    instance: str = "instance"
    noise: str = "sampling noise"
    trials: str = "trials"
    group_results: str = "each group's results"  # what the metrics in `judged_by_group` tell
    problem: str = ""  # what it is all about, for a stranger
    glossary: Mapping[str, str] = field(default_factory=dict)  # its words, and what they mean
    # The dataset keys that say how to read a user's file, each with what its column holds, if it
    # names one. The page's key gives them, and titles show them only where they vary.
    file_keys: Mapping[str, str] = field(default_factory=dict)
    # The path of a function from one dataset's `Case`s to more lines for that key, by their names.
    describe_data: str = ""
    cause: str = "the instance that it draws"
    explained: str = (
        "A seed does two jobs: it draws the instance (data_seed, by default the same number) and "
        "it draws the trials. Noise from the trials shrinks as there are more of them. Variation "
        "between instances never does."
    )
    # What sentences call its algorithms, by their names in conf/: "the classic rule".
    algorithm_words: Mapping[str, str] = field(default_factory=dict)
    # The path of a function from a `Case` and a group's name to words: "the largest group (g4)".
    describe_group: str = ""


@dataclass(frozen=True)
class Family:
    """A kind of problem. A built-in one is the `FAMILY` of its folder's `_family.py`."""

    experiment: type[Experiment]
    algorithms: tuple[str, ...]  # those that `algorithm=all` runs, by their names in conf/
    metrics: Mapping[str, MetricInfo]
    headline: tuple[str, ...]  # the overall metrics that the terminal and the page lead with
    results_version: int  # raised whenever a change to the code changes a result
    _: KW_ONLY
    libraries: tuple[str, ...] = ("numpy",)  # those whose versions decide its numbers
    judged_by_group: tuple[str, ...] = ()  # the metrics of the headline verdict, if not `headline`
    # Its sections of the report, each as the path `module.function` of a function that takes the
    # `Runs` and yields `Section`s. They are imported only when a page is written.
    opening_sections: tuple[str, ...] = ()  # before the section on the seed
    sections: tuple[str, ...] = ()  # after it
    # Functions, named in the same way, that yield the `Finding`s which the terminal prints too.
    # They must not import Matplotlib.
    answers: tuple[str, ...] = ()
    search: str = ""  # the path of its `Search`, if it has one
    needs_details: bool = False  # whether all those read runs' `details`, which results.csv lacks
    terms: Terms = Terms()
    same_decisions: bool = False  # whether its runs measure given decisions, whatever the seed
    test_size: float = math.nan  # the part that they then hold out, unless the dataset's key says
    # By dataset key: algorithms that `algorithm=all` tries only if one of their keys is set.
    only_with: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Dataset keys with their defaults. A run that changes none of them does not record them.
    optional_keys: Mapping[str, Any] = field(default_factory=dict)
    # Why a setting's good value of a metric would mean nothing, in words that follow its name, or
    # "". It gets the metric, and a function from any overall metric to the array of its values.
    unranked: Callable[[str, Callable[[str], Any]], str] = lambda metric, values: ""

    def standard_algorithms(self, keys: Collection[str]) -> list[str]:
        """The algorithms that `algorithm=all` tries on a dataset in which these keys are set."""
        need_a_key = {name for names in self.only_with.values() for name in names}
        have_it = {name for key in keys for name in self.only_with.get(key, ())}
        return [name for name in self.algorithms if name in have_it or name not in need_a_key]

    def headline_of(self, metrics: Collection[str]) -> list[str]:
        """The headline of a run that has these metrics."""
        return [metric for metric in self.headline if metric in metrics] or list(self.headline)

    def headline_keys(self, keys: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        """Of these pairs of metric and group, those on which the headline verdict rests."""
        by_group = [
            (metric, group)
            for judged in self.judged_by_group
            for metric, group in keys
            if metric == judged and group
        ]
        headline = self.headline_of([metric for metric, _ in keys])
        return by_group or [(metric, "") for metric in headline if (metric, "") in keys]


@cache
def built_in_families() -> list[str]:
    """The folders of the package that hold a family."""
    folders = (folder for folder in files("fairsel").iterdir() if folder.name != "core")
    return sorted(folder.name for folder in folders if (folder / "_family.py").is_file())


def named_by(path: str) -> Any:
    """What `module.name` stands for. An error in importing that module is raised as it is."""
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


def family_named(name: str) -> Family:
    """The family of a dataset's `_family_`: a folder of the package, or a path `module.NAME`."""
    if "." in name:
        return named_by(name)
    return import_module(f"fairsel.{one_of('family', name, built_in_families())}._family").FAMILY


def family_of_record(name: str) -> Family | None:
    """The family that a stored run names, if it is built in, imported or listed by a package.

    Results may come from anyone, so a name in them is never enough to have a module imported.
    """
    module, _, attribute = name.rpartition(".")
    if not module:
        return family_named(name) if name in built_in_families() else None
    if module not in sys.modules and name in _listed_families():
        import_module(module)
    found = getattr(sys.modules.get(module), attribute, None)
    return found if isinstance(found, Family) else None


@cache
def _listed_families() -> set[str]:
    from importlib.metadata import entry_points  # slow to import, and seldom needed

    return {f"{found.module}.{found.attr}" for found in entry_points(group=ENTRY_POINTS)}


def declared(name: str) -> Family:
    """The family that some results name or, if it is not at hand, one that declares nothing."""
    return family_of_record(name) or _NO_FAMILY


_NO_FAMILY = Family(Experiment, algorithms=(), metrics={}, headline=(), results_version=0)  # type: ignore[type-abstract]
