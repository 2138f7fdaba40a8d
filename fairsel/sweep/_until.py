"""Which seeds a sweep takes: all of them, or as many as make each setting's answer sure.

Only an unbroken run of seeds from the first is judged, so neither the order in which runs end nor
what the store holds can move a stop.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from fairsel.core import (
    InputError,
    Metric,
    Outcome,
    RaceCourse,
    Record,
    Stopping,
    family_named,
    is_number,
    short_labels,
    suggest,
)
from fairsel.stats import FEWEST_SEEDS, UNBOUNDED, Stop, as_typed, first_stop, looks_up_to
from fairsel.sweep.configure._options import Until
from fairsel.sweep.execute._execute import RunSource
from fairsel.sweep.execute._worker import Failure
from fairsel.sweep.plan._plan import Run, Setting
from fairsel.sweep.plan._watches import Watch

_GROWTH = 1.25  # of the seeds that are offered, each time that they are nearly done
_NEARLY = 0.9
_JUDGING_STEP = 1.01  # judging reads every value, so it waits until there are this many more

Ending = tuple[Run, Outcome | Failure]


def values_by_name(metrics: Sequence[Metric]) -> dict[str, float]:
    return {as_typed((m.metric, m.group)): m.value for m in metrics}


class AllSeeds(RunSource):
    """A sweep's source of runs. Pass what `execute` yields through `in_turn`."""

    def in_turn(self, endings: Iterable[Ending]) -> Iterable[Ending]:
        return endings

    def kept(self, runs: Iterable[Run]) -> list[Run]:
        """Those that belong in the results, once computing has ended."""
        return list(runs)

    def stops(self) -> list[Stopping]:
        return []

    def races(self) -> list[RaceCourse]:
        return []

    def looks(self) -> int:
        """How many chances a comparison had to stop the seeds. Later tests share α among them."""
        return 1


class _Tracker:
    """How far one watch has come."""

    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.values: list[float] = []  # of the unbroken run of seeds
        self.offered = self.judged = 0
        self.cap = len(watch.runs)
        self.seeds = self.cap  # that it needs
        self.is_settled = False


class UntilSure(AllSeeds):
    """Adds seeds until each watch is sure. `stored` holds the runs that need no computing."""

    def __init__(
        self, watches: Sequence[Watch], until: Until, stored: Mapping[Run, Record]
    ) -> None:
        self._until = until
        self._trackers = [_Tracker(watch) for watch in watches]
        self._trackers_of: dict[Setting, list[_Tracker]] = {}
        self._places: dict[Run, int] = {}
        for tracker in self._trackers:
            for runs in filter(None, tracker.watch):
                self._trackers_of.setdefault(runs[0].setting, []).append(tracker)
                self._places |= {run: place for place, run in enumerate(runs)}
        self._values = {run: self._value(run, record.metrics) for run, record in stored.items()}
        recipes = [setting.recipe for setting in self._trackers_of]
        self._swept = {(recipe.algorithm, key) for recipe in recipes for key in recipe.changed}
        self._shared = {
            key
            for key, value in (recipes[0].changed if recipes else {}).items()
            if not key.startswith("algorithm.")
            and all(key in other.changed and other.changed[key] == value for other in recipes)
        }
        self._offered = set(stored)
        self._due: list[Run] = []
        self._failures: dict[Run, Failure] = {}
        for tracker in self._trackers:
            self._advance(tracker)

    def offer(self) -> list[Run]:
        due, self._due = self._due, []
        return due

    def needs(self, run: Run) -> bool:
        return any(self._places[run] < tracker.seeds for tracker in self._trackers_of[run.setting])

    def in_turn(self, endings: Iterable[Ending]) -> Iterator[Ending]:
        """The same endings, but a failure counts only once every seed before it has been judged."""
        told: set[Run] = set()
        for run, result in endings:
            if isinstance(result, Failure):
                self._failures[run] = result
            else:
                yield run, result
                self._values[run] = self._value(run, result.metrics)
            for tracker in self._trackers_of[run.setting]:
                for failed in self._advance(tracker):
                    if failed not in told:
                        told.add(failed)
                        yield failed, self._failures[failed]

    def kept(self, runs: Iterable[Run]) -> list[Run]:
        """Those up to their setting's stop."""
        for tracker in self._trackers:
            self._settle(tracker)
        return [run for run in runs if self.needs(run)]

    def stops(self) -> list[Stopping]:
        return [self._stopping(tracker) for tracker in self._trackers]

    def looks(self) -> int:
        """It looks after every seed, but those looks are so alike that a race's count will do."""
        if self._until.versus is None:
            return 1
        return len(looks_up_to(max(tracker.cap for tracker in self._trackers)))

    def _advance(self, tracker: _Tracker) -> list[Run]:
        """Take in new values, and stop or offer more. Returns the failed runs that end it."""
        if tracker.is_settled:
            return []
        values, waiting = tracker.values, []
        while len(values) < tracker.cap:
            runs = tracker.watch.runs_at(len(values))
            if waiting := [run for run in runs if run not in self._values]:
                break
            own, *rival = (self._values[run] for run in runs)
            values.append(own - rival[0] if rival else own)
        is_at_end = all(run in self._failures for run in waiting)
        if is_at_end or len(values) >= max(FEWEST_SEEDS, tracker.judged * _JUDGING_STEP):
            tracker.judged = len(values)
            is_sure = self._stop(tracker).reason is not None
            if is_sure or is_at_end:
                self._settle(tracker)
                return [] if is_sure else waiting
        if len(values) >= _NEARLY * tracker.offered:
            self._offer_more(tracker)
        return []

    def _settle(self, tracker: _Tracker) -> None:
        tracker.seeds, tracker.is_settled = self._stop(tracker).seeds, True

    def _offer_more(self, tracker: _Tracker) -> None:
        start = tracker.offered
        tracker.offered = max(FEWEST_SEEDS, math.ceil(max(start, len(tracker.values)) * _GROWTH))
        for runs in tracker.watch:
            due = [run for run in runs[start : tracker.offered] if run not in self._offered]
            self._offered.update(due)
            self._due += due

    def _stop(self, tracker: _Tracker) -> Stop:
        return first_stop(
            tracker.values,
            precision=self._until.precision,
            sign=self._until.versus is not None,
            watched=len(self._trackers),
            limits=self._limits(tracker.watch),
        )

    def _limits(self, watch: Watch) -> tuple[float, float]:
        """The range that the family declares for the metric, or that of a difference in it."""
        metrics = family_named(watch.runs[0].setting.recipe.family).metrics
        if not (info := metrics.get(self._until.metric.partition("/")[0])):
            return UNBOUNDED
        if watch.rival_runs:
            return info.low - info.high, info.high - info.low
        return info.low, info.high

    def _value(self, run: Run, metrics: Sequence[Metric]) -> float:
        """NaN if a later seed lacks the metric. The first must have it."""
        values = values_by_name(metrics)
        name = self._until.metric
        if name not in values and self._places[run] == 0:
            hint = suggest(name, list(values))
            raise InputError(f"Unknown until.metric {name!r} for {run.setting.recipe.name}. {hint}")
        return values.get(name, math.nan)

    def _stopping(self, tracker: _Tracker) -> Stopping:
        stop, watch = self._stop(tracker), tracker.watch
        return Stopping(
            dataset=watch.runs[0].setting.recipe.dataset,
            name=self._name(watch.runs[0]),
            rival=self._name(watch.rival_runs[0]) if watch.rival_runs else "",
            metric=self._until.metric,
            precision=self._until.precision,
            seeds=stop.seeds,
            reason=stop.reason or ("cap" if stop.seeds == tracker.cap else "failure"),
            mean=stop.mean,
            low=stop.low,
            high=stop.high,
            is_bounded=stop.is_bounded,
            undefined=stop.undefined,
        )

    def _name(self, run: Run) -> str:
        """Its algorithm with its keys and the default of a swept number, less what all share."""
        recipe = run.setting.recipe
        keys = {
            key.removeprefix("algorithm."): value
            for key, value in (recipe.params | recipe.changed).items()
            if key not in self._shared
            and (
                key in recipe.changed
                or (is_number(value) and (recipe.algorithm, key) in self._swept)
            )
        }
        return f"{recipe.algorithm} ({short_labels([keys])[0]})" if keys else recipe.algorithm
