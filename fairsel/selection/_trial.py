"""One trial of any rule under the guard. Simulation, the checker and live use all run this."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from fairsel.selection._problem import SelectionProblem
from fairsel.selection._rule import OnlineRule
from fairsel.selection.seats._bounds import Guard


class Trial:
    """Starts a new object of the rule, and has the last word on each candidate."""

    def __init__(
        self, rule: OnlineRule, problem: SelectionProblem, rng: np.random.Generator
    ) -> None:
        self.guard = Guard(rule._enforced(problem))
        self._index = {group: j for j, group in enumerate(problem.p)}
        self._trial_state = problem._trial_state
        self._trial_state.guard, self._trial_state.candidate = self.guard, None
        fresh: Any = rule._fresh()
        fresh.start(problem, rng)
        self._rule = fresh

    @property
    def is_full(self) -> bool:
        return self.guard.total == self.guard.seats.count

    def offer(self, value: float, group: str, when: float, candidate: int | None = None) -> bool:
        """Whether the candidate is seated. `candidate` is their place among the predictions."""
        self._trial_state.candidate = candidate
        answer = self._rule.offer(value, group, when)
        wanted = answer is not False and self._wants(answer)
        if not (wanted or self.guard.seats.fill):  # the guard has no say
            return False
        return self.guard.decide(self._index[group], wanted)

    def run(self, offers: Iterable[tuple[Any, ...]]) -> list[int]:
        """Make the offers until the seats are full, and return the places of those seated."""
        seated = []
        for place, offer in enumerate(offers):
            if self.offer(*offer):
                seated.append(place)
                if self.is_full:
                    break
        return seated

    def _wants(self, answer: Any) -> bool:
        return bool(answer)
