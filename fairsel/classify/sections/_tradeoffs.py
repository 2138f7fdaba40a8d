"""Private models along ε, and what their privacy costs."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from fairsel.classify.sections._cases import baseline_of, compared, paired, splits_of
from fairsel.core import grouped, short_labels
from fairsel.report import Case, Finding, Runs, evenly

MOST_POINTS = 40
NOT_PRIVATE = Finding.doubt("The records of these experiments are not private themselves.")


class Tradeoff(NamedTuple):
    """Private models that differ in ε alone, in its order, and the plain model if it ran."""

    title: str
    cases: list[Case]
    plain: Case | None

    @property
    def groups(self) -> list[str]:
        return self.cases[0].groups("accuracy")


def epsilon(case: Case) -> float:
    return case.details["privacy_epsilon"]


def tradeoffs_of(runs: Runs) -> Iterator[Tradeoff]:
    def others(case: Case) -> dict[str, Any]:
        own = case.first.changed.keys() - case.shared.keys() - {"algorithm.epsilon"}
        return {key.removeprefix("algorithm."): case.first.changed[key] for key in sorted(own)}

    for scenario in runs.scenarios("classify"):
        plain = baseline_of(scenario)
        private = [case for case in scenario.cases if "privacy_epsilon" in case.details]
        labels = dict(zip(private, short_labels(list(map(others, private))), strict=True))
        for rest, cases in grouped(private, labels.__getitem__).items():
            ordered = evenly(sorted(cases, key=epsilon), MOST_POINTS)
            yield Tradeoff(
                f"{scenario.title} with {rest}" if rest else scenario.title, ordered, plain
            )


def cost(tradeoff: Tradeoff) -> Finding:
    """On the model whose ε is nearest to 1, the usual choice, and on the most private one."""
    case, plain = min(tradeoff.cases, key=lambda x: abs(np.log(epsilon(x)))), tradeoff.plain
    rate, accuracy = case.measure("accuracy"), case.summary("accuracy")
    start = f"On {tradeoff.title}, privacy at ε = {epsilon(case):g}"
    if plain is None or not case.against(plain)["accuracy", ""].pairs:
        text = f"{start} leaves an accuracy of {rate.estimate(*accuracy.estimate)}."
        return case.finding("accuracy", lambda _: text)
    error = (accuracy.high - accuracy.low) / 2
    before, after = rate.apart(plain.summary("accuracy").mean, accuracy.mean, error)
    text = f"{start} takes accuracy from {before} to {after}"
    if (most := tradeoff.cases[0]) is not case:
        mean, low, high = most.summary("accuracy").estimate
        least = rate.value(mean, (high - low) / 2)
        text += f", and to {least} at the stricter ε = {epsilon(most):g}"
    groups = compared(case)
    rises = {g: paired(plain, case, ("accuracy", g), tests=len(groups)) for g in groups}
    group = max(rises, key=lambda name: rises[name][0])
    rise = rate.difference(*rises[group])
    text += f". At ε = {epsilon(case):g}, over {splits_of(case)}, "
    if rises[group][1] > 0:
        text += f"the error rate rises most for {group}, by {rise}."
    else:
        text += f"no group's error rate surely rises: the worst change is {rise}, for {group}."
    return case.finding("accuracy", lambda _: text)
