"""The contests that a page tells of, and the names of their rivals and conditions."""

from collections.abc import Collection, Hashable

from fairsel.core import grouped, short_labels
from fairsel.report._cases import Case
from fairsel.report._runs import Runs
from fairsel.report.page._measure import Measure
from fairsel.stats import OWN, Contest, Goal, as_typed, curve_keys

MOST_OWN_METRICS = 3  # that get an answer, where no family names a headline


class Contests:
    """A rival is known by a contest and its column in that contest's ranking."""

    def __init__(self, runs: Runs) -> None:
        self.comparer = runs.comparer
        self._cases = {case.setting: case for case in runs.cases()}
        self._called = {case.name: case.called for case in runs.cases()}

    def goals(self, most: int | None = None) -> list[Goal]:
        """The first `most` main figures of each condition. By default, those that get an answer."""
        keys = []
        for condition in self.comparer.conditions:
            has_headline = any(self.comparer.settings[i].headline for i in condition.members)
            usual = 1 if has_headline or self.comparer.question.metric else MOST_OWN_METRICS
            keys += self.comparer.main_keys(condition)[: most or usual]
        return [self.comparer.goal(key) for key in dict.fromkeys(keys)][: 2 * (most or 3)]

    def of(self, goal: Goal) -> list[Contest]:
        """The contests in this figure that have two settings or more, and a run with a value."""
        return [
            contest
            for contest in self.comparer.contests(goal)
            if sum(map(len, contest.tried)) > 1
            and contest.ranking.scores.runs.any()
            and not self.comparer.settings[contest.entrants[0]].same_decisions
        ]

    def measure(self, goal: Goal) -> Measure:
        having = (case for case in self._cases.values() if goal.key[0] in case.setting.metrics)
        return next((case.measure(*goal.key) for case in having), Measure(as_typed(goal.key)))

    def figure(self, goal: Goal) -> str:
        """Its meaning and then its key, such as "the gap in shares (share_gap)", or the key."""
        name, key = self.measure(goal).name, as_typed(goal.key)
        text = key if name in (key, " of ".join(goal.key)) else f"the {name} ({key})"
        is_curve = goal.key in curve_keys(self.comparer.settings)
        return text + " at the last step" * (is_curve and self.comparer.question.step == "last")

    def case(self, place: int) -> Case | None:
        """None for a setting whose runs all failed."""
        return self._cases.get(self.comparer.settings[place])

    def name(self, contest: Contest, column: int) -> str:
        """Such as "mine (lr=0.1)", without the keys that set the condition."""
        return self._name(contest.entrants[column], contest.condition.shared)

    def called(self, name: str) -> str:
        """A built-in method by meaning and then key, such as "the classic rule (sa)"."""
        return self._called.get(name, name)

    def by_rival(self, contests: list[Contest]) -> dict[str, list[tuple[Contest, int]]]:
        """Each rival's entries, under a name that leaves out the tuned keys too."""
        entries = [(contest, j) for contest in contests for j in range(len(contest.entrants))]

        def identity(entry: tuple[Contest, int]) -> Hashable:
            place = entry[0].entrants[entry[1]]
            own = self.comparer.own_keys[place].items()
            kept = (x for x in own if x[0] not in self._hidden(*entry))
            return (self.comparer.settings[place].algorithm, *kept)

        found: dict[str, list[tuple[Contest, int]]] = {}
        for alike in grouped(entries, identity).values():
            contest, column = alike[0]
            name = self._name(contest.entrants[column], self._hidden(contest, column))
            found[f"{name} #{len(found) + 1}" if name in found else name] = alike
        return found

    def _hidden(self, contest: Contest, column: int) -> list[str]:
        is_tuned = len(contest.tried[column]) > 1
        return [*contest.condition.shared, *(self.comparer.tuned if is_tuned else ())]

    def tuned_values(self, contest: Contest, column: int) -> str:
        values = self._values(contest.entrants[column])
        return _label({key: x for key, x in values.items() if key in self.comparer.tuned})

    def where(self, contest: Contest) -> str:
        """Such as "bank, n=10". Empty if there is nothing to tell apart."""
        members = contest.condition.members
        case = next(filter(None, map(self.case, members)))
        shared = contest.condition.shared
        values = {key: x for i in members for key, x in self._values(i).items() if key in shared}
        return ", ".join(filter(None, [case.scenario, _label(values)]))

    def at(self, contest: Contest) -> str:
        """The same as words that follow a claim, such as " on bank" or " with n=10"."""
        where = self.where(contest)
        case = next(filter(None, map(self.case, contest.condition.members)))
        return f" {'on' if case.scenario else 'with'} {where}" if where else ""

    def _name(self, place: int, hidden: Collection[str]) -> str:
        values, case = self._values(place), self.case(place)
        if case and not values.keys() & set(hidden):
            return case.name
        algorithm = self.comparer.settings[place].algorithm
        keys = _label({key: x for key, x in values.items() if key not in hidden})
        return f"{algorithm} ({keys})" if keys else algorithm

    def _values(self, place: int) -> dict[str, object]:
        setting = self.comparer.settings[place]
        values = {**setting.params, **setting.changed}
        return {key: values[key] for key in self.comparer.own_keys[place]}


def _label(values: dict[str, object]) -> str:
    return short_labels([{key.removeprefix(OWN): x for key, x in values.items()}])[0]
