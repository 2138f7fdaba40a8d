"""The answer to the question that was asked: which is best, or who beats the baseline."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fairsel.core import counted
from fairsel.report._runs import Runs
from fairsel.report.general._across import across_conditions, against_baseline
from fairsel.report.general._duel import (
    Duel,
    best_word,
    difference_text,
    direction_text,
    duels,
    figures_text,
    mean_text,
    p_value_text,
    pairing_text,
    settle_text,
    sure_text,
    table_text,
    wins_text,
)
from fairsel.report.general._entrants import Contests
from fairsel.report.general._unranked import unranked_doubts
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
from fairsel.stats import ALPHA, BEST, TIED, Contest, as_typed, curve_keys, rank

MOST_NAMED = 4
_FAR = 10  # times the usual size, for a value to be called far from the rest
_MOST_CURVES = 3  # in the one row of panels that the first screen holds


def answers(runs: Runs) -> Iterator[Finding]:
    """For each main figure. They rest on every run, whatever the page has room to draw."""
    if not runs.cases():
        return
    names, answered = Contests(runs), []
    stopped = {stop.metric for stop in runs.results.stops if stop.rival}
    for goal in names.goals():
        if len(runs.cases()) > 1:
            yield from unranked_doubts(runs.cases(), goal.key[0])
        if not (contests := names.of(goal)):
            continue
        answered.append(goal)
        has_baseline = names.comparer.baselines - names.comparer.unranked(goal).keys()
        baseline = list(against_baseline(names, contests)) if has_baseline else []
        yield from baseline
        if baseline and all(len(contest.entrants) == 2 for contest in contests):
            continue
        with_rivals = [contest for contest in contests if len(contest.entrants) > 1]
        if len(with_rivals) > 1:
            yield across_conditions(names, with_rivals)
        elif with_rivals and len(with_rivals[0].entrants) == 2 and as_typed(goal.key) in stopped:
            yield _two_means(names, with_rivals[0])
        else:  # one algorithm that is tuned alone has a choice in each condition
            yield from (_in_one_condition(names, x) for x in with_rivals or contests[:MOST_NAMED])
    is_own = not any(case.setting.headline for case in runs.cases())
    if text := direction_text(answered, is_own):
        yield Finding.doubt(text)


def _two_means(names: Contests, contest: Contest) -> Finding:
    """Under `until.versus` the stop gives the difference, and a second interval would confuse."""
    m = names.measure(contest.goal)
    means = (
        f"{mean_text(m, contest, j)} with {names.name(contest, j)}" for j in contest.ranking.order
    )
    text = f"For {names.figure(contest.goal)}{names.at(contest)}, the mean is {joined(means)}."
    return Finding.remark(text + _lost_runs(names, contest))


def _in_one_condition(names: Contests, contest: Contest) -> Finding:
    ranking, (metric, group) = contest.ranking, contest.goal.key
    best, name, m = ranking.best, names.name(contest, ranking.best), names.measure(contest.goal)
    low, high = ranking.intervals[:, best].tolist()
    found = Finding("mean", str, estimate=float(ranking.scores.mean[best]), low=low, high=high)
    found = replace(found, runs=int(ranking.scores.runs[best]))
    text, caution, detail = f"the tuned choice is {name}, with {_estimate(names, contest)}.", "", ""
    if len(contest.entrants) > 1:
        (duel,) = duels(contest, [(best, _runner_up(contest))], ranking.tests)
        rival = names.name(contest, duel.second)
        caution = _far_values(names, contest) + table_text(m, duel)
        if len(contest.entrants) == 2:
            text, detail = _of_two(names, duel)
            found = duel.finding("", against=rival)
            caution += pairing_text(duel, name, rival)
        else:
            text, detail = _of_many(names, duel), _beside_the_best(names, duel)
    return replace(
        found,
        wording=lambda _: f"For {names.figure(contest.goal)}{names.at(contest)}, {text}",
        subject=name,
        where=names.where(contest),
        metric=metric,
        group=group,
        verdict=TIED if ranking.ties() else BEST,
        picture="learning_curves" if _curves_show_it(names, contest) else "",
        caution=(_lost_runs(names, contest) + _tuning(names, contest) + caution).strip(),
        detail=(detail + _luck(names, contest)).strip(),
    )


def _curves_show_it(names: Contests, contest: Contest) -> bool:
    comparer = names.comparer
    keys = curve_keys(comparer.settings)
    is_small = len(keys) * len(comparer.conditions) <= _MOST_CURVES
    return contest.goal.key in keys and is_small and comparer.question.step == "last"


def _estimate(names: Contests, contest: Contest) -> str:
    """The best one's mean, with its interval."""
    ranking = contest.ranking
    low, high = ranking.intervals[:, ranking.best]
    return names.measure(contest.goal).estimate(ranking.scores.mean[ranking.best], low, high)


def _runner_up(contest: Contest) -> int:
    """The first tie or, if there is none, the beaten rival that comes closest."""
    ranking = contest.ranking
    if ties := ranking.ties():
        return ties[0]
    others = ranking.order[1:]
    distance = np.abs(ranking.scores.mean[others] - ranking.scores.mean[ranking.best])
    behind = ranking.sign * (ranking.scores.mean[others] - ranking.scores.mean[ranking.best]) <= 0
    return others[np.lexsort([distance, ~behind])[0]]


def _is_single(duel: Duel) -> bool:
    """Whether there is nothing to tell a difference from luck with."""
    units = duel.contest.ranking.scores.units[[duel.first, duel.second]]
    return np.isnan(duel.result.p_value) and units.min() == 1 and not duel.winner


def _of_two(names: Contests, duel: Duel) -> tuple[str, str]:
    """The answer, and its detail."""
    contest, m = duel.contest, names.measure(duel.contest.goal)
    one, two = (names.name(contest, j) for j in (duel.first, duel.second))
    better = "better" if contest.goal.better else "higher"
    if not contest.ranking.scores.runs[duel.second]:
        return f"only {one} has a value: {mean_text(m, contest, duel.first)}.", ""
    if duel.is_identical:
        which = " in which both have a value" if contest.ranking.scores.undefined.any() else ""
        return f"{one} and {two} are the same in every seed{which}.", ""
    figures, wins = f"{figures_text(m, duel)}.", wins_text(duel, one)
    detail = wins + p_value_text(duel)
    one, two = names.called(one), names.called(two)
    is_ahead = contest.goal.sign * duel.result.difference > 0
    if not contest.ranking.ties() and not is_ahead:
        return f"{one} gives a value more often than {two}, and so wins.", wins
    if not contest.ranking.ties():
        return f"{one} is {better} than {two}, {sure_text(duel)}: {figures}", detail
    if _is_single(duel):
        return f"one seed cannot tell {one} from {two}: {figures}", detail
    if duel.result.p_value * duel.tests < ALPHA:  # on the runs that survived
        return f"neither {one} nor {two} can be called {better}.{wins}", ""
    if np.isnan(duel.result.p_value):
        return f"so few seeds could set {one} apart from {two} by luck: {figures}", detail
    if duel.wins_more_often:
        text = f"the means of {one} and {two} cannot be told apart: {figures}{wins}"
        return text, p_value_text(duel)
    figures += settle_text(duel)
    return f"{one} and {two} cannot be told apart, so it could be the seed: {figures}", detail


def _are_all_the_same(duel: Duel) -> bool:
    values = duel.contest.ranking.scores.values
    is_level = np.fmax.reduce(values, axis=1) == np.fmin.reduce(values, axis=1)
    return bool(is_level.all()) and duel.is_identical


def _of_many(names: Contests, duel: Duel) -> str:
    contest, ranking = duel.contest, duel.contest.ranking
    one = names.name(contest, duel.first)
    ties, total, word = ranking.ties(), len(contest.entrants), best_word(contest.goal)
    rivals = counted(total, "algorithm" if names.comparer.tuned else "setting")
    mean = _estimate(names, contest)
    if _are_all_the_same(duel):
        if ranking.scores.undefined.any():
            return "the settings are the same in every seed in which they have a value."
        return f"all {rivals} are the same in every seed."
    is_top = not (
        ranking.sign * (ranking.scores.mean - ranking.scores.mean[ranking.best]) > 0
    ).any()
    called = names.called(one)
    leads = f"{called} has the {word} mean of {rivals}"
    if not is_top:
        leads = f"{called} has the {word} mean of the settings that lost the fewest runs"
    if not ties:
        text = f"{called} is the {word} of {rivals}, {sure_text(duel)}: its mean is {mean}."
    elif ranking.scores.units.max() == 1 and np.isnan(duel.result.p_value):
        text = f"one seed cannot tell the {rivals} apart. {one} has the {word} value, {mean}."
    else:
        tied = joined(names.called(names.name(contest, j)) for j in ties)
        tied = f"{len(ties):,} others" if len(ties) >= MOST_NAMED else tied
        text = f"{leads}, {mean}, but {tied} cannot be told from it."
        # Among many equal settings, a few are beaten by luck.
        if not ranking.is_beaten(ALPHA / total).any():
            text += "" if duel.wins_more_often else f" The order could be {_chance(contest)}."
        else:
            beaten = total - 1 - len(ties)
            rest = "The other one is" if beaten == 1 else f"The other {beaten:,} are"
            text += f" {rest} {'worse' if contest.goal.better else 'lower'}."
    return text


def _chance(contest: Contest) -> str:
    """What else could explain an order. The seed cannot, if every seed gives the same values."""
    values = contest.ranking.scores.values
    is_moved = (np.fmax.reduce(values) > np.fmin.reduce(values)).any()
    return "the seed's doing" if is_moved else "sampling noise"


def _beside_the_best(names: Contests, duel: Duel) -> str:
    """The runner-up, the ties that were only counted and, with no direction, the other end."""
    contest, ties, text = duel.contest, duel.contest.ranking.ties(), ""
    one, two = (names.name(contest, j) for j in (duel.first, duel.second))
    if _are_all_the_same(duel):
        return ""
    if duel.is_identical:
        text = f"{one} is the same as {two} in every seed."
    elif contest.ranking.scores.runs[duel.second]:
        difference = difference_text(names.measure(contest.goal), duel)
        text = f"Against the runner-up, {two}, the mean of {one} is {difference}."
        text += wins_text(duel, one)
        text += p_value_text(duel) + pairing_text(duel, one, two)
    if len(ties) >= MOST_NAMED:
        text += f" Tied with {one}: {joined((names.name(contest, j) for j in ties), MOST_NAMED)}."
    return text + ("" if contest.goal.better else _lowest(names, contest))


def _lowest(names: Contests, contest: Contest) -> str:
    """Without a direction, the other end matters as much."""
    ranking = rank(contest.ranking.scores, -1)
    ties = ranking.ties()
    if not ranking.is_beaten(ALPHA / len(contest.entrants)).any():
        return ""
    lowest = ranking.best
    which = "Of those that lost the fewest runs, the" if ranking.scores.undefined.any() else "The"
    mean = mean_text(names.measure(contest.goal), contest, lowest)
    text = f" {which} lowest is {names.name(contest, lowest)}, with {mean}"
    tied = joined((names.name(contest, j) for j in ties), MOST_NAMED)
    return f"{text}; {tied} cannot be told from it." if ties else f"{text}."


def _lost_runs(names: Contests, contest: Contest) -> str:
    """The rivals with runs that gave no value, the best means first."""
    scores = contest.ranking.scores
    by_mean = np.argsort(-contest.goal.sign * scores.mean, kind="stable")
    lost = [
        f"{scores.undefined[j]:,} of {scores.runs[j] + scores.undefined[j]:,} runs of "
        f"{names.name(contest, j)}"
        for j in by_mean
        if scores.undefined[j]
    ]
    if not lost:
        return ""
    text = f" There is no value in {joined(lost[:MOST_NAMED])}"
    if len(lost) > MOST_NAMED:
        text += f", and in some of {counted(len(lost) - MOST_NAMED, 'more setting')}"
    text += ". Such a run loses to any value."
    top = by_mean[0]
    if top != contest.ranking.best and scores.undefined[top]:
        mean = mean_text(names.measure(contest.goal), contest, top)
        text += (
            f" The {best_word(contest.goal)} mean, {mean} for "
            f"{names.name(contest, top)}, is only that of the runs that survived."
        )
    return text


def _far_values(names: Contests, contest: Contest) -> str:
    """Names the first of the best and its ties whose mean is pulled by a seed that blew up."""
    ranking, m = contest.ranking, names.measure(contest.goal)
    for j in (ranking.best, *ranking.ties()):
        values = ranking.scores.values[:, j]
        if len(values := values[np.isfinite(values)]) < 5:
            continue
        usual = float(np.median(values))
        distance = np.abs(values - usual)
        size = max(abs(usual), _FAR * float(np.median(distance)))
        if size and (far := int((distance > _FAR * size).sum())):
            return (
                f" The mean of {names.name(contest, j)} is pulled by {far:,} of its "
                f"{len(values):,} seeds, as far as {m.value(values[distance.argmax()])}. "
                f"Its median is {m.value(usual)}."
            )
    return ""


def _tuning(names: Contests, contest: Contest) -> str:
    if (tried := sum(map(len, contest.tried))) == len(contest.entrants):
        return ""
    chooser = as_typed(names.comparer.chooser(contest.condition).key)
    keys = joined(names.comparer.question.tune)
    return (
        f" Each algorithm has its best {keys}, chosen by {chooser} from {tried:,} settings in all."
    )


def _luck(names: Contests, contest: Contest) -> str:
    """What choosing the best scores on seeds left out. Other seeds may choose another winner."""
    ranking = contest.ranking
    if len(contest.candidates.runs) < 3 or (not contest.goal.better and not ranking.ties()):
        return ""
    m, (low, high) = names.measure(contest.goal), ranking.intervals[:, ranking.best]
    fair = m.value(contest.score_without_luck, (high - low) / 2)
    if np.isnan(contest.score_without_luck) or fair == mean_text(m, contest, ranking.best):
        return ""
    return f" Without the luck of being chosen, a winner scores {fair} on seeds held out."
