"""A question put to a results table: the rivals in each condition, tuned if asked, and ranked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fairsel.core import Question, declared, grouped, one_of
from fairsel.results import Setting
from fairsel.stats._conditions import Condition, conditions, select, swept_keys, tuned_keys
from fairsel.stats._direction import assumed_direction, no_direction
from fairsel.stats._ranking import Ranking, rank, score_without_luck
from fairsel.stats._sample import Key, Sample
from fairsel.stats._scores import Scores


def as_typed(key: Key) -> str:
    """A figure's name as users type it: `metric`, or `metric/group`."""
    metric, group = key
    return f"{metric}/{group}" if group else metric


class Goal(NamedTuple):
    """A figure, and which way is better."""

    key: Key
    better: str  # "higher", "lower", or empty if nothing says
    is_assumed: bool = False  # from its name

    @property
    def sign(self) -> int:
        """Without a direction, the higher value counts as the win."""
        return -1 if self.better == "lower" else 1


@dataclass(frozen=True, eq=False)
class Contest:
    """The rivals in one condition. Each is known by its place in the table's settings."""

    condition: Condition
    goal: Goal
    entrants: list[int]  # one for each column of the ranking
    ranking: Ranking
    tried: list[list[int]]  # for each entrant, the settings that it was tuned over
    candidates: Scores  # all that could have come out best by this figure

    @cached_property
    def score_without_luck(self) -> float:
        return score_without_luck(self.candidates, self.goal.sign)


class Comparer:
    """Answers a question about some settings. Raises `InputError` if it names what they lack."""

    def __init__(self, settings: Sequence[Setting], question: Question) -> None:
        self.settings, self.question = settings, question
        self.looks = max((setting.looks for setting in settings), default=1)
        self.samples = [Sample.of(setting) for setting in settings]
        self._keys = {as_typed(key): key for s in settings for key in s.keys}
        self._declared = {m: x.better for s in settings for m, x in s.metrics.items() if x.better}
        for what, name in question.metrics:
            is_direction = what in ("compare.higher", "compare.lower")
            if not (is_direction and any(name == metric for metric, _ in self._keys.values())):
                self.key_named(name, what)
        self.tuned = tuned_keys(settings, question.tune)
        self.conditions = conditions(settings, self.tuned)
        self.baselines = set()
        if question.baseline:
            self.baselines = set(select(settings, question.baseline, "compare.baseline"))
        self.own_keys = swept_keys(settings)
        self._contests: dict[tuple[Goal, bool], list[Contest]] = {}
        self._unranked: dict[Goal, dict[int, str]] = {}
        if self.tuned and not (chooser := self.chooser(self.conditions[0])).better:
            raise no_direction("compare.tune", as_typed(chooser.key))

    def key_named(self, name: str, what: str) -> Key:
        return self._keys[one_of(what, name, self._keys)]

    def goal(self, key: Key) -> Goal:
        """The direction is the question's, else the table's, else what the name makes plain."""
        for name in (as_typed(key), key[0]):
            if name in self.question.higher + self.question.lower:
                return Goal(key, "higher" if name in self.question.higher else "lower")
        if declared := self._declared.get(key[0]):
            return Goal(key, declared)
        is_own = not any(s.headline for s in self.settings if key[0] in s.metrics)
        assumed = assumed_direction(key[0]) if is_own else ""
        return Goal(key, assumed, bool(assumed))

    def main_keys(self, condition: Condition) -> list[Key]:
        """The figure that was asked about, then the family's headline or else the overall ones."""
        settings = [self.settings[i] for i in condition.members]
        keys = [key for s in settings for key in s.headline if not key[1]]
        keys = keys or [key for s in settings for key in s.keys if not key[1]]
        asked = [self._keys[self.question.metric]] if self.question.metric else []
        return list(dict.fromkeys(asked + (keys or [key for s in settings for key in s.keys])))

    def chooser(self, condition: Condition) -> Goal:
        """The figure by which each algorithm takes its best values of the tuned keys."""
        if self.question.tune_by:
            return self.goal(self._keys[self.question.tune_by])
        return self.goal([*self.main_keys(condition), *self._keys.values()][0])

    def scores(self, places: Sequence[int], key: Key) -> Scores:
        return Scores.of([(self.samples[i], key) for i in places])

    def contests(self, goal: Goal, with_unranked: bool = False) -> list[Contest]:
        """One for each condition in which a setting has this figure."""
        if (goal, with_unranked) not in self._contests:
            left_out = {} if with_unranked else self.unranked(goal)
            self._contests[goal, with_unranked] = [
                self._contest(condition, members, goal)
                for condition in self.conditions
                if (
                    members := self._having(
                        [i for i in condition.members if i not in left_out], goal
                    )
                )
            ]
        return self._contests[goal, with_unranked]

    def unranked(self, goal: Goal) -> dict[int, str]:
        """The settings that their family keeps out of a ranking by this figure, and why."""
        if goal not in self._unranked:
            reasons = (
                declared(setting.family).unranked(goal.key[0], sample.values)
                for setting, sample in zip(self.settings, self.samples, strict=True)
            )
            self._unranked[goal] = {place: why for place, why in enumerate(reasons) if why}
        return self._unranked[goal]

    def _having(self, members: list[int], goal: Goal) -> list[int]:
        """The settings that gave the figure, and those whose runs all failed."""
        having = {i for i in members if goal.key in self.samples[i].column}
        return [i for i in members if i in having or (having and not self.samples[i].seeds.size)]

    def _contest(self, condition: Condition, members: list[int], goal: Goal) -> Contest:
        scores = self.scores(members, goal.key)
        if not self.tuned:
            tried = [[i] for i in members]
            return Contest(
                condition, goal, members, rank(scores, goal.sign, self.looks), tried, scores
            )
        chooser = self.chooser(condition)
        tried = list(grouped(members, self._untuned).values())
        tried = [[i for i in some if i not in self.unranked(chooser)] or some for some in tried]
        choices = [
            rank(self.scores(places, chooser.key), chooser.sign, self.looks) for places in tried
        ]
        entrants = [places[choice.best] for places, choice in zip(tried, choices, strict=True)]
        chosen = scores.take([members.index(i) for i in entrants])
        if chooser.key != goal.key:
            ranking = rank(chosen, goal.sign, self.looks)
            return Contest(condition, goal, entrants, ranking, tried, chosen)
        chosen_among = np.array([1 + len(choice.ties()) for choice in choices])
        ranking = Ranking(chosen, goal.sign, chosen_among, self.looks)
        return Contest(condition, goal, entrants, ranking, tried, scores)

    def _untuned(self, place: int) -> tuple[str, ...]:
        rest = (f"{key}={x}" for key, x in self.own_keys[place].items() if key not in self.tuned)
        return (self.settings[place].algorithm, *rest)
