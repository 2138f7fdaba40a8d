"""A rule as an object for real decisions."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import Any, Self

import numpy as np

from fairsel import core
from fairsel.core import InputError, stream
from fairsel.secretary._live_arguments import Clock, UnknownSizes, live_predictions, live_problem
from fairsel.secretary._rule import Rule
from fairsel.selection import LiveSelection, Trial, check_fit
from fairsel.tables import fold


class Live(LiveSelection):
    """One real selection, decided by the same `rule.offer` that a sweep simulates.

    Parameters
    ----------
    rule : Rule
        A built-in rule, or one of your own.
    groups : list of str, or mapping of str to int
        The groups' names, or each name with its expected size.
    n : int, optional
        The number of candidates, of whom the i-th comes at time i/n. Give this or `deadline`.
    deadline : datetime or float, optional
        When the selection ends.
    start : datetime or float, optional
        When it begins: by default now for a datetime, and 0 for a number.
    seed : int, optional
        Breaks ties and draws the rule's own randomness. By default it comes from the operating
        system.
    p, lower_is_better, seats, floors, ceilings, fill : optional
        As for `simulate`. To fill every seat, the guard counts who is still to come, so `groups`
        must then give exact sizes.
    predictions : list or mapping of float, optional
        Every candidate's predicted value, in a list or by name.

    Examples
    --------
    >>> from fairsel.secretary import Fair
    >>> live = Live(Fair(), ["a", "b"], n=6, seed=0)
    >>> [live.offer(value, group) for value, group in [(7, "a"), (2, "b"), (5, "a"), (6, "a")]]
    [False, False, False, False]
    >>> live = Live.loads(live.dumps())
    >>> live.offer(3, "b"), live.taken
    (True, 5)
    """

    _family = "secretary"
    _rule: Rule

    def __init__(
        self,
        rule: Rule,
        groups: Iterable[str] | Mapping[str, int],
        *,
        n: int | None = None,
        deadline: datetime | float | None = None,
        start: datetime | float | None = None,
        p: Any = "equal",
        lower_is_better: bool = False,
        seed: int | None = None,
        seats: int | None = None,
        floors: Any = None,
        ceilings: Any = None,
        fill: bool = True,
        predictions: Any = None,
    ) -> None:
        self._problem = live_problem(groups, p, seats, floors, ceilings, fill)
        super().__init__(self._problem.p, p, lower_is_better, seed)
        self._clock = Clock(n, deadline, start)
        self._rule = Rule._checked(rule)
        check_fit(rule, seats)
        self._keep_seats(self._problem._seats)
        self._fills = self._problem._bounds.fill
        if self._fills and n is not None and n != (total := sum(self._problem.sizes.values())):
            raise InputError(f"n is {n:,}, but the groups' sizes add up to {total:,}.")
        self._places: dict[str, int] = {}  # among the predictions, by the candidate's name
        if predictions is not None:
            named = self._further["predictions"] = live_predictions(predictions)
            signed = self._sign * np.array(list(named.values()))
            self._problem, places = self._problem._with_predictions(signed)
            self._places = dict(zip(named, places.tolist(), strict=True))
        self._trial = Trial(rule, self._problem, stream("live", self._seed))
        self._came: Counter[str] = Counter()  # by group
        self._met: set[str] = set()  # those of the predicted candidates who have come
        self._time = 0.0
        self._best: dict[str, float] = {}
        self._shown: list[tuple[Any, ...]] = []  # enough to rebuild the rule's state

    def offer(
        self,
        value: float,
        group: str,
        time: datetime | float | None = None,
        *,
        candidate: str | int | None = None,
    ) -> bool:
        """Decide on one candidate. Bad input leaves the state as it was.

        Parameters
        ----------
        value : float
            The candidate's value.
        group : str
            The candidate's group.
        time : datetime or float, optional
            When they come, if there is a deadline. With datetimes it is now by default.
        candidate : str or int, optional
            With predictions, who this is: their name, or their index in the list, from 0.

        Returns
        -------
        bool
            Whether to take this candidate. Once the seats are full, the answer is always no.

        Examples
        --------
        >>> from fairsel.secretary import SA
        >>> live = Live(SA(), ["a", "b"], deadline=30)
        >>> live.offer(7, "a", time=2), live.offer(9, "b", time=20)
        (False, True)
        """
        value, name = self._checked_offer(value, group)
        number = self._seen + 1
        now = self._clock.read(number, time, self._time)
        who = self._checked_candidate(candidate)
        if self._fills and self._came[name] == self._problem.sizes[name]:
            raise InputError(f"All {self._came[name]:,} candidates of {name} have been offered.")
        answer = self._show(number, value, name, now, who)
        self._seen, self._time = number, now
        return answer

    def _checked_candidate(self, candidate: Any) -> str | None:
        if not self._places:
            if candidate is not None:
                raise InputError("candidate= is for a selection with predictions=.")
            return None
        if candidate is None or str(candidate) not in self._places:
            raise InputError(
                f"candidate must be one of those with a prediction "
                f"({core.listed(self._places)}), not {core.shown(candidate)}."
            )
        if str(candidate) in self._met:
            raise InputError(f"Candidate {candidate} has been offered already.")
        return str(candidate)

    def _show(
        self, number: int, value: float, group: str, time: float, who: str | None = None
    ) -> bool:
        if self._trial.is_full:
            return False
        key = _TieBrokenValue(self._sign * value)
        key.lot = stream("live", self._seed, number).random()
        is_record = key > self._best.get(group, -math.inf)
        if self._rule.records_only and not is_record and not self._further:
            return False
        is_seated = self._trial.offer(key, group, time, None if who is None else self._places[who])
        if is_seated:
            self._seated.append(number)
        if is_record:
            self._best[group] = key
        self._came[group] += 1
        if who is None:
            self._shown.append((number, value, group, time))
        else:
            self._met.add(who)
            self._shown.append((number, value, group, time, who))
        return is_seated

    def _state(self) -> dict[str, Any]:
        sizes = self._problem.sizes
        return {
            "groups": list(sizes) if isinstance(sizes, UnknownSizes) else sizes,
            "clock": self._clock.state(),
            "seen": self._seen,
            "time": self._time,
            "shown": self._shown,
        }

    @classmethod
    def _replay(cls, rule: Any, state: dict[str, Any], options: dict[str, Any]) -> Self:
        live = cls(rule, state["groups"], **Clock.arguments(state["clock"]), **options)
        for number, value, group, time, *who in state["shown"]:
            live._show(number, value, live._names[fold(group)], time, *who)
        live._seen = core.whole("seen", state["seen"], len(live._shown), core.MAX_TRIALS)
        live._time = core.number("time", state["time"], 0, 1)
        return live


def _compare(holds: Callable[[Any, Any], bool]) -> Callable[["_TieBrokenValue", Any], bool]:
    def method(key: "_TieBrokenValue", other: Any) -> bool:
        if isinstance(other, _TieBrokenValue):
            return holds((float(key), key.lot), (float(other), other.lot))
        return holds(float(key), other)

    return method


class _TieBrokenValue(float):
    """A value that never ties with another candidate's: the higher lot wins."""

    lot: float

    __lt__, __le__ = _compare(operator.lt), _compare(operator.le)
    __gt__, __ge__ = _compare(operator.gt), _compare(operator.ge)
    __eq__, __ne__ = _compare(operator.eq), _compare(operator.ne)
    __hash__ = float.__hash__
