"""Answers that count many comparisons: across conditions, and against a baseline."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from fairsel.core import counted, grouped
from fairsel.report.general._duel import (
    Duel,
    best_word,
    difference_text,
    duels,
    figures_text,
    p_text,
    p_value_text,
    pairing_text,
    settle_text,
    sure_text,
    table_text,
    wins_text,
)
from fairsel.report.general._entrants import Contests
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
from fairsel.stats import ALPHA, BEATEN, BEST, TIED, Contest, one_sided, sign_test

MOST_NAMED = 4
Entry = tuple[Contest, int]  # a rival in one condition


def across_conditions(names: Contests, contests: list[Contest]) -> Finding:
    """The record of the rival that comes first most often: its losses as well as its wins.

    What it singles out is corrected for the number of conditions.
    """
    goal, alpha = contests[0].goal, ALPHA / len(contests)
    entries = names.by_rival(contests)
    name = leader(entries, len(contests))
    own, word = entries[name], best_word(goal)
    by_standing = grouped(own, lambda entry: _standing(*entry, alpha))
    firsts = sum(map(_is_first, own))
    record = f"{names.called(name)} has the {word} mean {_places(contests, firsts)}"
    if any(contest.ranking.scores.undefined.any() for contest in contests):
        # The means of the runs that survived may be better.
        record = f"{names.called(name)} comes first {_places(contests, firsts)}"
    opening, signs = f"For {names.figure(goal)},", _sign_test(contests, entries, name)
    text, detail = f"{opening} {record}{signs}.", _others(entries, name, alpha, word)
    if all(np.isnan(contest.ranking.intervals).all() for contest in contests):
        detail = "One seed cannot say how sure any single one of these is."
    elif all(contest.ranking.ties(alpha) for contest in contests) and BEATEN not in by_standing:
        anywhere = _places(contests, "any one")
        text = f"{opening} none is clearly the {word} {anywhere}, though {record}{signs}."
    else:
        phrases = {
            BEST: f"clearly the {word}",
            TIED: "tied with another",
            BEATEN: "clearly beaten" if goal.better else "clearly below another",
        }
        parts = (
            f"{x} in {len(by_standing[key]):,}" for key, x in phrases.items() if key in by_standing
        )
        text += f" Allowing for their number, {name} is {joined(parts)}."
        lead = _extreme(names, name, by_standing.get(BEST, []), len(contests), "lead")
        loss = _extreme(names, name, by_standing.get(BEATEN, []), len(contests), "loss")
        detail = lead + loss + detail
    return Finding(
        "share of conditions led",
        lambda _: text,
        subject=name,
        metric=goal.key[0],
        group=goal.key[1],
        runs=sum(int(contest.ranking.scores.runs[j]) for contest, j in own),
        estimate=firsts / len(contests),
        verdict=", ".join(f"{len(by_standing.get(x, []))} {x}" for x in (BEST, TIED, BEATEN)),
        picture="differences",
        caution=_lost_runs(entries).strip(),
        detail=detail.strip(),
    )


def leader(entries: dict[str, list[Entry]], conditions: int) -> str:
    """The rival that comes first most often."""
    return min(entries, key=lambda rival: _merit(entries[rival], ALPHA / conditions))


def _standing(contest: Contest, column: int, alpha: float) -> str:
    beaten = contest.ranking.is_beaten(alpha)
    if beaten[column]:
        return BEATEN
    return BEST if beaten.sum() == len(beaten) - 1 > 0 else TIED


def _is_first(entry: Entry) -> bool:
    """Rivals with equal means are all first."""
    ranking, column = entry[0].ranking, entry[1]
    is_equal = ranking.scores.mean[column] == ranking.scores.mean[ranking.best]
    return bool(is_equal and ranking.standings[column] != BEATEN)


def _merit(own: list[Entry], alpha: float) -> tuple[float, ...]:
    """Lower for more first places, then for more clear wins, fewer losses and better places."""
    standings = Counter(_standing(*entry, alpha) for entry in own)
    place = float(np.mean([contest.ranking.order.index(j) for contest, j in own]))
    return -sum(map(_is_first, own)), -standings[BEST], standings[BEATEN], place


def _are_datasets(contests: list[Contest]) -> bool:
    return len({contest.condition.dataset for contest in contests}) == len(contests)


def _places(contests: list[Contest], some: int | str) -> str:
    where, noun = ("on", "dataset") if _are_datasets(contests) else ("in", "condition")
    return f"{where} {some} of {counted(len(contests), noun)}"


def _sign_test(contests: list[Contest], entries: dict[str, list[Entry]], name: str) -> str:
    """For two rivals on separate datasets. Other conditions may share their luck."""
    if len(entries) != 2:
        return ""
    (other,) = entries.keys() - {name}
    led = [{entry[0] for entry in entries[x] if _is_first(entry)} for x in (name, other)]
    wins, losses, ties = len(led[0] - led[1]), len(led[1] - led[0]), len(led[0] & led[1])
    text = f", and {other} {'on' if _are_datasets(contests) else 'in'} {losses + ties or 'none'}"
    if ties:
        text += f" (they are level in {ties:,})"
    if not _are_datasets(contests) or len(contests) < 6:  # fewer can show nothing
        return text
    p = float(sign_test(np.array(wins), np.array(losses)))
    return f"{text}, a count {'beyond' if p < ALPHA else 'within'} luck (sign test, {p_text(p)})"


def _extreme(names: Contests, name: str, entries: list[Entry], conditions: int, kind: str) -> str:
    """The largest of these leads over the runner-up, or of these losses to the best."""
    if not entries:
        return ""

    def rival(contest: Contest, column: int) -> int:
        return next(j for j in contest.ranking.order if j != column)

    def size(entry: Entry) -> float:
        means = entry[0].ranking.scores.mean
        return np.nan_to_num(abs(means[entry[1]] - means[rival(*entry)]), nan=np.inf)

    contest, column = max(entries, key=size)
    tests = contest.ranking.tests * conditions
    (duel,) = duels(contest, [(column, rival(contest, column))], tests)
    which = f"The {'largest' if len(entries) > 1 else 'one clear'} {kind}"
    if not contest.goal.better:
        which = which.replace("loss", "shortfall")
    text = f" {which} of {name} is{names.at(contest)}, against {names.name(contest, duel.second)}"
    if not contest.goal.sign * duel.result.difference * duel.winner > 0:
        return f"{text}."
    return f"{text}: it is {difference_text(names.measure(contest.goal), duel)}."


def _others(entries: dict[str, list[Entry]], name: str, alpha: float, word: str) -> str:
    if len(entries) < 3:
        return ""
    counts = {
        x: Counter(_standing(*e, alpha) for e in own) for x, own in entries.items() if x != name
    }
    winners = sorted((x for x in counts if counts[x][BEST]), key=lambda x: -counts[x][BEST])
    text = ""
    if winners:
        text = f" Clearly the {word} elsewhere: "
        text += f"{joined((f'{x} in {counts[x][BEST]:,}' for x in winners), MOST_NAMED)}."
    if losers := [x for x in counts if counts[x].keys() == {BEATEN}]:
        text += f" Never among the {word}: {joined(losers, MOST_NAMED)}."
    return text


def _lost_runs(entries: dict[str, list[Entry]]) -> str:
    lost = []
    for name, own in entries.items():
        counts = [(c.ranking.scores.undefined[j], c.ranking.scores.runs[j]) for c, j in own]
        if undefined := sum(x for x, _ in counts):
            lost.append(f"{undefined:,} of {np.sum(counts):,} runs of {name}")
    if not lost:
        return ""
    return f" There is no value in {joined(lost, MOST_NAMED)}. Such a run loses to any value."


def baseline_pairs(names: Contests, contest: Contest) -> list[tuple[int, int]]:
    """Each other rival, and the baseline. Of several settings that it names, the best stands."""
    is_baseline = [place in names.comparer.baselines for place in contest.entrants]
    order = contest.ranking.order
    base = next((j for j in order if is_baseline[j]), None)
    return [] if base is None else [(j, base) for j in order if not is_baseline[j]]


def against_baseline(names: Contests, contests: list[Contest]) -> Iterator[Finding]:
    """Who beats the baseline and who loses to it, corrected for all these comparisons."""
    pairs = {contest: baseline_pairs(names, contest) for contest in contests}
    if not any(pairs.values()):
        yield Finding.remark("No setting shares a condition with compare.baseline.")
        return
    tests = one_sided(sum(map(len, pairs.values())))
    found = [duel for contest in contests for duel in duels(contest, pairs[contest], tests)]
    goal, by_winner = contests[0].goal, grouped(found, lambda duel: duel.winner)
    rivals = {entry: name for name, own in names.by_rival(contests).items() for entry in own}
    met = list(dict.fromkeys(duel.contest for duel in found))
    base = names.name(found[0].contest, found[0].second)
    base = base if len(met) == 1 else names.comparer.question.baseline

    def who(some: list[Duel]) -> str:
        if len(met) == 1:
            return joined((names.called(names.name(x.contest, x.first)) for x in some), MOST_NAMED)
        times = Counter(rivals[duel.contest, duel.first] for duel in some).most_common()
        return joined((f"{name} {_places(met, n)}" for name, n in times), MOST_NAMED)

    better, worse = ("Better", "Worse") if goal.better else ("Higher", "Lower")
    where = names.at(met[0]) if len(met) == 1 else ""
    text = f"For {names.figure(goal)}{where}, "
    named = "the baseline" if base == "baseline" else f"the baseline, {names.called(base)},"
    if 1 in by_winner:
        verb = "beaten" if goal.better else "exceeded"
        text += f"{named} is {verb} by {who(by_winner[1])}, "
        text += f"{sure_text(by_winner[1][0])}."
    else:
        text += f"nothing is clearly {better.lower()} than {named.removesuffix(',')}."
    caution, detail = _lost_runs(names.by_rival(met)), ""
    if -1 in by_winner:
        losses = f" {worse} than the baseline: {who(by_winner[-1])}."
        # A winner in one condition may be a loser in another, which qualifies its win.
        caution, detail = (losses + caution, "") if len(met) > 1 else (caution, losses)
    if 0 in by_winner:
        detail += f" Not to be told from the baseline: {who(by_winner[0])}."

    def gain(duel: Duel) -> float:
        return np.nan_to_num(goal.sign * duel.result.difference, nan=-np.inf)

    top = max(by_winner.get(1) or by_winner.get(0) or found, key=gain)
    name, m = names.name(top.contest, top.first), names.measure(goal)
    if np.isfinite(top.result.difference):
        at = names.at(top.contest) if len(met) > 1 else ""
        text += f" {name}{at} has {figures_text(m, top)}."
        detail += wins_text(top, name + at) + p_value_text(top)
        detail += "" if top.winner else settle_text(top)
        caution += table_text(m, top) + pairing_text(top, name, base)
    yield top.finding(
        text,
        subject=name,
        against=base,
        where=names.where(top.contest),
        metric=goal.key[0],
        group=goal.key[1],
        verdict={1: better.lower(), -1: worse.lower(), 0: "undecided"}[top.winner],
        picture="differences",
        caution=caution.strip(),
        detail=detail.strip(),
    )
