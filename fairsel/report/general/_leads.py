"""From which step one setting surely leads, in numbers and in words."""

import math
from collections import Counter
from typing import NamedTuple

from fairsel.core import counted
from fairsel.report.general._entrants import Contests
from fairsel.report.general._step_note import step_text
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
from fairsel.results import Setting
from fairsel.stats import ALPHA, Contest, Goal, Lead, Stretch, as_typed, lead, one_sided

MOST_SENTENCES = 3  # conditions that each get one
_MOST_NAMED = 3


class Rivalry(NamedTuple):
    """The rivals that have curves in one condition, the best first, and the best against each."""

    where: str
    at: str  # the same, as words that follow a claim
    goal: Goal
    settings: dict[str, Setting]  # by name
    leads: dict[str, Lead | None]  # None where there are too few seeds or common steps

    @property
    def best(self) -> str:
        return next(iter(self.settings))

    @property
    def since(self) -> float | None:
        """The step from which the best leads all the others to the end."""
        starts = [x.since for x in self.leads.values() if x and x.since is not None]
        return max(starts) if starts and len(starts) == len(self.leads) else None


def rivalries(names: Contests, goal: Goal) -> list[Rivalry]:
    """Those that get a sentence each share the 5% between them. More are each judged alone."""
    settings = names.comparer.settings
    contests = [
        contest
        for contest in names.comparer.contests(goal)
        if any(goal.key in settings[i].curves for i in contest.entrants)
    ]
    alpha = ALPHA / len(contests) if 0 < len(contests) <= MOST_SENTENCES else ALPHA
    return [_rivalry(names, contest, alpha) for contest in contests]


def _rivalry(names: Contests, contest: Contest, alpha: float) -> Rivalry:
    goal, settings = contest.goal, names.comparer.settings
    ranked = {names.name(contest, j): settings[contest.entrants[j]] for j in contest.ranking.order}
    ranked = {name: setting for name, setting in ranked.items() if goal.key in setting.curves}
    best, *others = ranked
    tried = sum(map(len, contest.tried))
    alpha /= one_sided(tried - 1) * names.comparer.looks  # as in the ranking
    leads = {x: lead(ranked[best], ranked[x], goal.key, goal.sign, alpha) for x in others}
    return Rivalry(names.where(contest), names.at(contest), goal, ranked, leads)


def findings(found: list[Rivalry]) -> list[Finding]:
    """A finding for each condition, or one across them if there are many."""
    compared = [rivalry for rivalry in found if any(rivalry.leads.values())]
    if len(found) > MOST_SENTENCES and compared:
        return [_across(compared)]
    return [_in_one_condition(rivalry) for rivalry in compared]


def _in_one_condition(rivalry: Rivalry) -> Finding:
    """Its estimate is the step from which the best leads."""
    told = _of_two if len(rivalry.leads) == 1 else _of_many
    text = f"Along the curves of {as_typed(rivalry.goal.key)}{rivalry.at}, {told(rivalry)}"
    return Finding(
        "step",
        lambda _: text,
        subject=rivalry.best,
        against=joined(rivalry.leads, _MOST_NAMED),
        where=rivalry.where,
        metric=rivalry.goal.key[0],
        group=rivalry.goal.key[1],
        runs=sum(len(setting.seeds) for setting in rivalry.settings.values()),
        estimate=math.nan if rivalry.since is None else rivalry.since,
        verdict="undecided" if rivalry.since is None else "leads",
    )


def _leads(goal: Goal) -> str:
    return "surely leads" if goal.better else "is surely above"


def during(stretch: Stretch, found: Lead) -> str:
    first, last = map(step_text, stretch)
    if stretch[1] == found.last and not found.is_cut_short and first != last:
        return f"from step {first} on"
    return f"at step {first}" if first == last else f"from step {first} to {last}"


def _of_two(rivalry: Rivalry) -> str:
    ((other, found),) = rivalry.leads.items()
    assert found is not None
    best, leads = rivalry.best, _leads(rivalry.goal)
    sides = [(found.ahead, best, other), (found.behind, other, best)]
    sure = sorted((stretch, one, two) for stretch, one, two in sides if stretch)
    if not sure and not found.difference.mean.any() and not found.difference.high.any():
        text = f"{best} and {other} are the same at every step."
    elif not sure:
        text = (
            f"neither {best} nor {other} {leads} the other at any step. That allows for having "
            "looked at every step, so it takes more seeds than a comparison at one."
        )
    else:
        claims = [f"{one} {leads} {two} {during(stretch, found)}" for stretch, one, two in sure]
        text = ", and ".join(claims) + "."
        if sure[-1][0][1] < found.last:
            text += f" At step {step_text(found.last)} neither is sure."
    if found.is_cut_short:
        text += f" Not all runs have values after step {step_text(found.last)}."
    return text


def _of_many(rivalry: Rivalry) -> str:
    best, leads, total = rivalry.best, _leads(rivalry.goal), len(rivalry.leads)
    led = {name: x for name, x in rivalry.leads.items() if x and x.since is not None}
    if led:
        since = max(x.since for x in led.values() if x.since is not None)
        every = "both" if total == 2 else f"all {total:,}"
        whom = every if len(led) == total else f"{len(led):,} of the {total:,}"
        text = f"{best} {leads} {whom} others from step {step_text(since)} on"
        if any(x.is_cut_short for x in led.values()):
            text += ", as far as all the runs of each pair go"
        if rest := [name for name in rivalry.leads if name not in led]:
            text += f", but not {joined(rest, _MOST_NAMED)}"
    else:
        text = f"there is no step from which {best} {leads} any of the {total:,} others to the end"
    overtaken = [(name, x, x.behind) for name, x in rivalry.leads.items() if x and x.behind]
    for name, found, stretch in overtaken[:1]:
        text += f". {name} {leads} it {during(stretch, found)}"
    return f"{text}."


def _across(found: list[Rivalry]) -> Finding:
    goal = found[0].goal
    leaders = Counter(rivalry.best for rivalry in found if rivalry.since is not None)
    text = f"Along the curves of {as_typed(goal.key)}, "
    conditions, leads = (
        counted(len(found), "condition"),
        f"{_leads(goal)} the rest from some step on",
    )
    if leaders:
        (name, wins), *others = leaders.most_common()
        parts = [f"{name} {leads} in {wins:,} of {conditions}"]
        text += joined(parts + [f"{x} in {n:,}" for x, n in others], _MOST_NAMED) + "."
        text += " Each is judged alone, so luck can give a lead in up to 1 in 20."
    else:
        text += f"the best {leads} in none of {conditions}."
    text += " Looking at every step takes more seeds than a comparison at one."
    metric, group = goal.key
    return Finding("count", lambda _: text, metric=metric, group=group, estimate=leaders.total())
