"""A rule as an object for real decisions."""

from dataclasses import replace
from typing import Any, Self

import numpy as np

from fairsel.core import InputError, listed, one_of, prior, stream
from fairsel.prophet._past import check_enough, goes_by_rank, shown_to
from fairsel.prophet._rule import Problem, Rule, built_in
from fairsel.prophet.values._distribution import Distribution
from fairsel.prophet.values._past_scores import PastScores, Ranks, past_or_known
from fairsel.prophet.values._population import from_distributions
from fairsel.selection import LiveSelection, Seats, Trial, check_fit
from fairsel.tables import fold


class Live(LiveSelection):
    """One real selection, decided by the same `rule.offer` that a sweep simulates.

    Parameters
    ----------
    rule : Rule
        A built-in rule, or one of your own.
    distributions
        One for all groups, or one for each in a list or by name. A list of numbers is past scores.
        `FairProphet`, `FairIID` and `FairSeats()` keep their shares with any number of those, on
        average over the scores that one might have had. `DPFair` refuses too few. If a list is
        the whole distribution, give it as `Distribution([...])`.
    n, sizes, p, atoms, lower_is_better, seats, floors, ceilings, fill
        As for `simulate`.
    order : str or list of str, optional
        As for `simulate`. Without it the groups may come in any order. The DP rules, those for
        many seats and your own can plan ahead, so they need it.
    seed : int, optional
        Breaks ties and draws the rule's own randomness. By default it comes from the operating
        system.

    Examples
    --------
    >>> from fairsel.prophet import FairProphet
    >>> past = {"a": [3, 5, 8, 9], "b": [1, 2, 4, 6]}
    >>> live = Live(FairProphet(), past, sizes={"a": 2, "b": 1}, seed=0)
    >>> live.offer(8, "a")
    False
    >>> live = Live.loads(live.dumps())
    >>> live.offer(6, "b"), live.taken
    (True, 2)
    """

    _family = "prophet"
    _rule: Rule

    def __init__(
        self,
        rule: Rule,
        distributions: Any,
        *,
        n: int | None = None,
        sizes: Any = None,
        p: Any = "equal",
        order: Any = None,
        atoms: str = "split",
        lower_is_better: bool = False,
        seed: int | None = None,
        seats: int | None = None,
        floors: Any = None,
        ceilings: Any = None,
        fill: bool = True,
    ) -> None:
        self._rule = Rule._checked(rule)
        self._given = from_distributions(distributions, n, sizes, past_or_known)
        sizes = self._given.sizes
        self._index = {fold(name): j for j, name in enumerate(sizes)}
        if len(self._index) < len(sizes):
            raise InputError(f"The groups need different names, not {listed(sizes)}.")
        self._prior = prior(p, sizes)
        super().__init__(sizes, p, lower_is_better, seed)
        source = self._given.negated() if self._sign < 0 else self._given
        self._source = replace(source, distributions=shown_to(rule, source.distributions))
        self._atoms = one_of("atoms", atoms, ["split", "accept"])
        self._seats = Seats.parse(sizes, seats, floors, ceilings, fill)
        check_fit(rule, seats)
        self._keep_seats(self._seats)
        past = {g: d for g, d in source.distributions.items() if isinstance(d, PastScores)}
        check_enough(rule, {group: len(d.scores) for group, d in past.items()}, sizes)
        self._ranks = None
        if goes_by_rank(rule):
            lots = stream("ranks", self._seed)
            self._ranks = Ranks(source.distributions, self._atoms == "split", lots)
        known = built_in(rule)
        if order is None and len(source.sizes) > 1 and (not known or known._plans_ahead):
            raise InputError(f"{type(rule).__name__} must know who comes when. Give order=.")
        self._order = None if order is None else source.checked_order(order)
        self._rng = stream("live", self._seed)
        self._start(source.arrivals(self._order or "grouped", stream("order", self._seed)))
        self._offers: list[tuple[float, str]] = []

    def offer(self, value: float, group: str | None = None) -> bool:
        """Decide on one candidate. Bad input leaves the state as it was.

        Parameters
        ----------
        value : float
            The candidate's value.
        group : str, optional
            The candidate's group, unless there is only one.

        Returns
        -------
        bool
            Whether to take this candidate. Once the seats are full, the answer is always no.

        Examples
        --------
        >>> from fairsel.prophet import SC
        >>> live = Live(SC(), [1, 2, 3, 4], n=2)
        >>> live.offer(1), live.offer(4)
        (False, True)
        """
        names = list(self._source.sizes)
        if group is None and len(names) == 1:
            group = names[0]
        value, name = self._checked_offer(value, group)
        position, index = self._seen, self._index[fold(name)]
        if position == len(self._problem):
            raise InputError(f"All {position:,} candidates have been offered.")
        due = self._problem._groups[position]
        if due != index and self._order is not None:
            raise InputError(f"In the given order, candidate {position + 1} is of {names[due]}.")
        if due != index:
            self._bring_forward(index, position)
        is_open = len(self._seated) < self._problem.seats
        seen = self._ranks(self._sign * value, name) if self._ranks else self._sign * value
        answer = is_open and self._trial.offer(seen, name, position)
        self._offers.append((value, name))
        self._seen += 1
        if answer:
            self._seated.append(self._seen)
        return answer

    def _start(self, groups: np.ndarray) -> None:
        split = self._atoms == "split"
        self._problem = Problem._of(self._source, self._prior, groups, split, self._seats)
        self._trial = Trial(self._rule, self._problem, self._rng)

    def _bring_forward(self, index: int, position: int) -> None:
        """Move a group's next candidate to `position` and plan again. Past thresholds stay."""
        groups = self._problem._groups.copy()
        later = position + np.flatnonzero(groups[position:] == index)
        if len(later) == 0:
            name, size = list(self._source.sizes.items())[index]
            raise InputError(f"All {size:,} candidates of {name} have been offered.")
        groups[[position, later[0]]] = groups[[later[0], position]]
        self._start(groups)

    def _state(self) -> dict[str, Any]:
        distinct = {id(d): d for d in self._given.distributions.values()}
        given = distinct if len(distinct) == 1 else self._given.distributions
        return {
            "distributions": [d._state() for d in given.values()],  # or one that all groups share
            "individual": self._given.individual,
            "sizes": self._given.sizes,
            "order": self._order,
            "atoms": self._atoms,
            "offers": self._offers,
        }

    @classmethod
    def _replay(cls, rule: Any, state: dict[str, Any], options: dict[str, Any]) -> Self:
        own_options = {key: state[key] for key in ("sizes", "order", "atoms")}
        if state.get("individual"):
            own_options["n"] = own_options.pop("sizes")["all"]
        distributions = [_restored(each) for each in state["distributions"]]
        given = distributions[0] if len(distributions) == 1 else distributions
        live = cls(rule, given, **options, **own_options)
        if live._order is None:  # plan once for the order so far, not at every offer
            came = np.array([live._index[fold(group)] for _, group in state["offers"]], np.int16)
            left = list(state["sizes"].values()) - np.bincount(came, minlength=len(live._index))
            live._start(np.append(came, np.repeat(np.arange(len(left), dtype=np.int16), left)))
        for value, group in state["offers"]:
            live.offer(value, group)
        return live


def _restored(state: Any) -> Distribution:
    """Before format 3, past scores were saved as a whole distribution, and they go on as one."""
    if isinstance(state, dict) and "past_scores" in state:
        return PastScores(state["past_scores"])
    return Distribution._restored(state)
