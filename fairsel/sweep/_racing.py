"""`until.best`: a race within each condition.

A race looks only at whole rounds of seeds, so neither the order in which runs end nor what the
store holds can change its course.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from fairsel.core import (
    InputError,
    Metric,
    Question,
    RaceCourse,
    Record,
    family_named,
    grouped,
    label,
    listed,
    log,
    one_of,
)
from fairsel.stats import (
    FIRST_LOOK,
    Race,
    assumed_direction,
    conditions,
    no_direction,
    swept_keys,
    tuned_keys,
)
from fairsel.sweep._until import AllSeeds, Ending, values_by_name
from fairsel.sweep.execute._worker import Failure
from fairsel.sweep.plan._plan import Run
from fairsel.sweep.plan._watches import check_independent, data_keys, seeds_of


@dataclass(eq=False)
class Heat:
    """The settings that race each other."""

    where: str  # empty if the sweep has only this heat
    names: list[str]
    runs: list[list[Run]]  # of each setting, in the order of the seeds
    race: Race
    awaited: set[Run] = field(default_factory=set)

    def runs_so_far(self) -> list[Run]:
        pairs = zip(self.runs, self.race.seeds, strict=True)
        return [run for runs, seeds in pairs for run in runs[:seeds]]


def heats(runs: Sequence[Run], metric: str, question: Question) -> list[Heat]:
    """One for each condition and, under `compare.tune`, each algorithm. Raises `InputError`."""
    runs_of = list(grouped(runs, lambda run: run.setting).values())
    recipes = [own[0].setting.recipe for own in runs_of]
    tuned, keys = tuned_keys(recipes, question.tune), swept_keys(recipes)

    def name(place: int, hidden: Sequence[str]) -> str:
        own = {k.removeprefix("algorithm."): x for k, x in keys[place].items() if k not in hidden}
        return f"{recipes[place].algorithm} ({label(own)})" if own else recipes[place].algorithm

    found = []
    for condition in conditions(recipes, tuned):
        first = runs_of[condition.members[0]][0].setting
        dataset = "" if condition.dataset == "none" else condition.dataset
        where = f"{dataset} {label(data_keys(first) | condition.shared)}".strip()
        sign, shared = _sign(metric, first.recipe.family, question), list(condition.shared)
        untuned = {i: name(i, [*shared, *tuned]) if tuned else "" for i in condition.members}
        for algorithm, members in grouped(untuned, untuned.__getitem__).items():
            own_runs = [runs_of[i] for i in members]
            _check_seeds(own_runs)
            race = Race(len(members), len(own_runs[0]), sign)
            names = [name(i, shared) for i in members]
            found.append(Heat(" on ".join(filter(None, [algorithm, where])), names, own_runs, race))
    if all(len(heat.names) == 1 for heat in found):
        raise InputError(
            "until.best needs at least two settings to race on the same data. Sweep over several "
            "algorithms, or several values of a key."
        )
    if len(found) == 1:
        found[0].where = ""
    return found


def _sign(metric: str, family: str, question: Question) -> int:
    name = metric.partition("/")[0]
    for typed in metric, name:
        if typed in question.higher + question.lower:
            return 1 if typed in question.higher else -1
    declared = family_named(family).metrics
    better = assumed_direction(metric)
    if declared:
        better = declared[one_of("until.metric", name, declared)].better or ""
    if not better:
        raise no_direction("until.best", metric)
    return 1 if better == "higher" else -1


def _check_seeds(runs: list[list[Run]]) -> None:
    if len(runs[0]) < FIRST_LOOK:
        raise InputError(
            f"A race starts at {FIRST_LOOK} seeds, but this sweep has {len(runs[0])}. The seeds "
            "are its cap, so give plenty, as in seed=0..99."
        )
    check_independent(runs[0])
    if any(seeds_of(own) != seeds_of(runs[0]) for own in runs):
        raise InputError("until.best needs the same seeds for all the settings that race.")


class Racing(AllSeeds):
    """Offers each heat its next round. `stored` holds the runs that need no computing."""

    def __init__(self, heats: Sequence[Heat], metric: str, stored: Mapping[Run, Record]) -> None:
        self._heats, self._metric = heats, metric
        self._heats_of: dict[Run, list[Heat]] = {}
        for heat in heats:
            for run in (run for runs in heat.runs for run in runs):
                self._heats_of.setdefault(run, []).append(heat)
        self._names_seen: dict[str, None] = {}
        self._values = {run: self._value(run, record.metrics) for run, record in stored.items()}
        self._offered, self._used = set(stored), set[Run]()
        self._due: list[Run] = []
        for heat in heats:
            self._advance(heat)

    def offer(self) -> list[Run]:
        due, self._due = self._due, []
        return due

    def needs(self, run: Run) -> bool:
        return run in self._used or not all(heat.race.is_over for heat in self._heats_of[run])

    def in_turn(self, endings: Iterable[Ending]) -> Iterator[Ending]:
        for run, result in endings:
            yield run, result
            self._values[run] = self._value(
                run, [] if isinstance(result, Failure) else result.metrics
            )
            for heat in self._heats_of[run]:
                if run in heat.awaited:
                    heat.awaited.remove(run)
                    self._advance(heat)

    def kept(self, runs: Iterable[Run]) -> list[Run]:
        return [run for run in runs if run in self._used]

    def races(self) -> list[RaceCourse]:
        return [
            RaceCourse(
                where=heat.where,
                metric=self._metric,
                looks=heat.race.looks,
                names=heat.names,
                seeds=heat.race.seeds.tolist(),
                moves=list(heat.race.moves),
                runs_used=len(self._used),
                runs_in_grid=len(self._heats_of),
                is_over=heat.race.is_over,
            )
            for heat in self._heats
        ]

    def looks(self) -> int:
        return max(len(heat.race.looks) for heat in self._heats)

    def _advance(self, heat: Heat) -> None:
        """Take every look for which the values are there, and ask for those of the next."""
        race = heat.race
        while not (heat.awaited or race.is_over):
            runs = heat.runs_so_far()
            self._used.update(runs)
            self._due += [run for run in runs if run not in self._offered]
            self._offered.update(runs)
            heat.awaited = {run for run in runs if run not in self._values}
            if heat.awaited:
                return
            if self._names_seen:
                one_of("until.metric", self._metric, self._names_seen)
            look, moves = race.seeds.max(), len(race.moves)
            values = [[self._values.get(run, math.nan) for run in own[:look]] for own in heat.runs]
            race.advance(np.array(values).T)
            if len(race.moves) > moves:
                left = [heat.names[j] for j in np.flatnonzero(race.is_live)]
                where = f" ({heat.where})" if heat.where else ""
                log.info(
                    f"In the race after {look:,} seeds{where}, {len(left):,} of "
                    f"{len(heat.names):,}: {listed(left, most=5)}."
                )

    def _value(self, run: Run, metrics: Sequence[Metric]) -> float:
        """NaN, which loses to any value, for a run that its family does not rank."""
        values = values_by_name(metrics)
        self._names_seen |= dict.fromkeys(values)
        family, metric = family_named(run.setting.recipe.family), self._metric.partition("/")[0]
        if family.unranked(metric, lambda name: np.array([values.get(name, math.nan)])):
            return math.nan
        return values.get(self._metric, math.nan)
