"""The answer across datasets: about these datasets, and about others like them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import comb

import numpy as np

from fairsel.core import counted
from fairsel.report._runs import Runs
from fairsel.report.general._duel import p_text
from fairsel.report.general._entrants import Contests
from fairsel.report.general._suites import Suite, suites
from fairsel.report.page._finding import Finding
from fairsel.report.page._measure import Measure
from fairsel.report.page._words import joined, percent
from fairsel.results import read_scale
from fairsel.stats import ALPHA, IQM, RANK

FEWEST_DATASETS = 3  # unless there is a scale
MOST_METHODS = 30  # since every pair is tested
MOST_CONDITIONS = 4
_MOST_NAMED = 4


@lru_cache(maxsize=1)  # the page and the terminal both ask
def shown_suites(runs: Runs) -> list[Suite]:
    """For the first main figure. Past the limits, the count of conditions led is the answer."""
    names = Contests(runs)
    goal = next((goal for goal in names.goals() if names.of(goal)), None) if runs.cases() else None
    if goal is None:
        return []
    scale = read_scale(runs.question.scale) if runs.question.scale else None
    found = [
        suite
        for suite in suites(names, goal, scale)
        if 2 <= len(suite.methods) <= MOST_METHODS
        and (suite.is_scaled or len(suite.datasets) >= FEWEST_DATASETS)
    ]
    return found if len(found) <= MOST_CONDITIONS else []


def answers(runs: Runs) -> Iterator[Finding]:
    for suite in shown_suites(runs):
        yield from findings(runs, suite)
    if runs.question.scale and not shown_suites(runs):
        yield Finding.remark(
            f"compare.scale was not used. It needs 2 to {MOST_METHODS} methods on two or more of "
            f"its datasets, in at most {MOST_CONDITIONS} conditions."
        )


def findings(runs: Runs, suite: Suite) -> list[Finding]:
    """Where ranks can show nothing, the count of datasets led is the better answer."""
    if IQM in suite.statistics and np.isfinite(_merits(suite, IQM)).any():
        return [_by_iqm(runs, suite), by_rank(runs, suite, is_first=False)]
    return [] if _are_too_few(suite) else [by_rank(runs, suite)]


def _are_too_few(suite: Suite) -> bool:
    """Whether even a win on every dataset would leave Wilcoxon's test undecided."""
    return 2.0 ** (1 - len(suite.datasets)) * comb(len(suite.methods), 2) >= ALPHA


def _merits(suite: Suite, statistic: str) -> np.ndarray:
    sign = -1 if statistic == RANK else suite.benchmark.sign
    methods = range(len(suite.methods))
    return np.array([sign * suite.benchmark.estimate(statistic, i).value for i in methods])


def order(suite: Suite, statistic: str) -> list[int]:
    """The methods, the best first."""
    return np.argsort(-_merits(suite, statistic), kind="stable").tolist()


def _rival(runs: Runs, suite: Suite, others: list[int]) -> tuple[int, str]:
    """The baseline if it is among these, and else the first of them."""
    for i in others:
        entries = suite.columns[suite.methods[i]].items()
        if any(contest.entrants[j] in runs.comparer.baselines for contest, j in entries):
            return i, f"the baseline, {suite.methods[i]},"
    return others[0], suite.methods[others[0]]


def _by_iqm(runs: Runs, suite: Suite) -> Finding:
    """Any pair could have come out on top, so the tests allow for all of them."""
    benchmark, (best, *others) = suite.benchmark, order(suite, IQM)
    name, alpha = suite.methods[best], ALPHA / comb(len(suite.methods), 2)
    own = benchmark.estimate(IQM, best)
    leads = {i: own.minus(benchmark.estimate(IQM, i)) for i in others}
    tied = [i for i in others if np.isfinite(leads[i].value) and not leads[i].p_value < alpha]
    low, high = own.interval(ALPHA / (1 + len(tied)))
    m = Measure() if suite.is_scaled else Contests(runs).measure(suite.goal)
    text = f"{_opening(runs, suite)} {name} has the {_best(suite)} interquartile mean"
    text += " on the common scale" if suite.is_scaled else ""
    text += f", {m.estimate(own.value, low, high)}"
    if np.isnan(low):
        text += ". That has no interval, which takes seeds that differ, and two on every dataset."
    elif tied:
        text += f", but {_named(suite, tied)} cannot be told from it."
    else:
        text += ". On these datasets its lead is not the seed."
    rival, rival_name = _rival(runs, suite, others)
    detail = ""
    if np.isfinite(lead := leads[rival].value):
        ends = sorted(benchmark.sign * x for x in leads[rival].interval(alpha))
        chance = percent(benchmark.chance_of_improvement(best, rival))
        detail = (
            f"{name} leads {rival_name} by {m.difference(abs(lead), ends[0], ends[1])}, and one "
            f"of its runs beats one of theirs {chance} of the time."
        )
    found = _finding(suite, IQM, best, text, (own.value, low, high), bool(tied))
    return replace(found, caution=_cautions(runs, suite), detail=detail)


def by_rank(runs: Runs, suite: Suite, is_first: bool = True) -> Finding:
    benchmark, (best, *others) = suite.benchmark, order(suite, RANK)
    figures, total = benchmark.interval(RANK, best), len(suite.methods)
    level = [i for i in others if benchmark.ranks[i].sum() == benchmark.ranks[best].sum()]
    place = "the best mean rank"
    if _best(suite) != "best":
        place = "the first mean rank, counting from the highest"
    place = f"shares with {_named(suite, level)} {place}" if level else f"has {place}"
    name, test = suite.methods[best], ""
    text = f"{_opening(runs, suite)} {name} {place}: {figures[0]:.1f} among {total}."
    rival, rival_name = _rival(runs, suite, others)
    pair = benchmark.pairs[best, rival]
    side = "better" if _best(suite) == "best" else "higher"
    detail = f"Against {rival_name.removesuffix(',')}, {name} has the {side} mean on "
    detail += f"{pair.wins:,} of {counted(len(suite.datasets), 'dataset')}"
    detail += f" and the same on {pair.ties:,}" if pair.ties else ""
    if total == 2 and not level:  # the count is plainer than a rank
        record = f"wins on {pair.wins:,}, ties on {pair.ties:,} and loses on {pair.losses:,}"
        if _best(suite) != "best":
            record = f"is higher on {pair.wins:,} and lower on {pair.losses:,}"
        text = f"{_opening(runs, suite)} {name} {record} against {rival_name.removesuffix(',')}."
        detail = f"{name} {place}, {figures[0]:.1f}"
    by_winner = {x: [i for i in others if benchmark.pairs[best, i].winner == x] for x in (1, 0, -1)}
    if _are_too_few(suite):
        text += " So few datasets cannot speak for others like them."
    else:
        ahead, behind = ("better", "worse") if _best(suite) == "best" else ("higher", "lower")
        verbs = {1: f"is {ahead} than", 0: "cannot be told from", -1: f"is {behind} than"}
        parts = [f"{verbs[x]} {_named(suite, some)}" for x, some in by_winner.items() if some]
        if len(by_winner[1]) == len(others) > 1:
            parts = [f"is {ahead} than each of the others"]
        text += f" For other datasets like these, it {', but '.join(parts)}."
        if pair.winner or pair.p_holm >= ALPHA:
            corrected = " with Holm's correction" if total > 2 else ""
            test = f" ({p_text(pair.p_holm)} by Wilcoxon's test{corrected})"
    found = _finding(suite, RANK, best, text, figures, len(by_winner[1]) < len(others))
    caution = _cautions(runs, suite) if is_first else ""
    return replace(found, caution=caution, detail=f"{detail}{test}.")


def _opening(runs: Runs, suite: Suite) -> str:
    where = f" with {suite.condition}" if suite.condition else ""
    datasets = counted(len(suite.datasets), "dataset")
    return f"For {Contests(runs).figure(suite.goal)} across {datasets}{where},"


def _best(suite: Suite) -> str:
    return "best" if suite.goal.better or suite.is_scaled else "highest"


def _named(suite: Suite, methods: list[int]) -> str:
    return joined((suite.methods[i] for i in methods), _MOST_NAMED)


def _cautions(runs: Runs, suite: Suite) -> str:
    parts = list(suite.left_out)
    counts = {name: suite.counts(i) for i, name in enumerate(suite.methods)}
    if lost := [f"{n:,} of {n + rest:,} runs of {x}" for x, (rest, n) in counts.items() if n]:
        parts.append(
            f"There is no value in {joined(lost, _MOST_NAMED)}. Such a run counts as last."
        )
    if any(contest.ranking.chosen_among.max() > 1 for contest in suite.contests.values()):
        keys = joined(runs.question.tune)
        parts.append(f"Each {keys} was chosen on these very runs, which flatters the scores.")
    return " ".join(parts)


def _finding(
    suite: Suite, kind: str, method: int, text: str, figures: tuple[float, ...], is_tied: bool
) -> Finding:
    return Finding(
        kind,
        lambda _: text,
        subject=suite.methods[method],
        where=suite.condition,
        metric=suite.goal.key[0],
        group=suite.goal.key[1],
        runs=suite.counts(method)[0],
        estimate=figures[0],
        low=figures[1],
        high=figures[2],
        verdict="tied" if is_tied else "best",
    )
