"""One rival against another: whether it wins, and the words for the difference."""

import math
from typing import Any, NamedTuple

import numpy as np

from fairsel.core import counted
from fairsel.report.page._finding import Finding
from fairsel.report.page._measure import Measure
from fairsel.report.page._words import joined
from fairsel.stats import ALPHA, MEANS, SIZE, Comparison, Contest, Goal, as_typed, seeds_for_power


class Duel(NamedTuple):
    """Two columns of a contest. The interval and `p` allow for `tests` comparisons."""

    contest: Contest
    first: int
    second: int
    result: Comparison
    tests: float

    @property
    def winner(self) -> int:
        """1 if the first is better, -1 if the second is, and 0 if it could be the seed."""
        return self.result.leader if self.result.p_leader * self.tests < ALPHA else 0

    @property
    def wins_more_often(self) -> bool:
        """Whether the wins are beyond luck, whatever the means say, and not one win repeated."""
        is_repeated = math.isnan(self.result.effect) and not math.isnan(self.result.p_value)
        return self.result.p_wins * self.tests < ALPHA and not is_repeated

    @property
    def is_identical(self) -> bool:
        r, lost = self.result, self.contest.ranking.scores.undefined[[self.first, self.second]]
        return r.ties == r.pairs > 1 and lost[0] == lost[1]

    @property
    def runs(self) -> int:
        return int(self.contest.ranking.scores.runs[[self.first, self.second]].sum())

    @property
    def unit(self) -> str:
        """What the comparison counts as one."""
        scores = self.contest.ranking.scores
        if scores.are_folds[self.first]:
            return "fold"
        return "data_seed" if scores.units[self.first] < scores.runs[self.first] else "seed"

    def finding(self, sentence: str, **names: Any) -> Finding:
        r = self.result
        figures = {"estimate": r.difference, "low": r.difference_low, "high": r.difference_high}
        about: dict[str, Any] = {**figures, **names}
        return Finding("difference", lambda _: sentence, runs=self.runs, **about)


def duels(contest: Contest, pairs: list[tuple[int, int]], tests: float) -> list[Duel]:
    """A side that was tuned on these very runs counts as one test for each setting that tied.

    The leader's luck may have made its lead, so that sets the p-value. The other's luck may have
    hidden some of the lead, so the interval's far end allows for that too.
    """
    ranking = contest.ranking
    means = ranking.sign * ranking.scores.mean
    ahead = [j if means[j] > means[i] else i for i, j in pairs]
    each = tests * ranking.chosen_among[ahead]
    most = tests * np.array([ranking.chosen_among[list(pair)].max() for pair in pairs])
    found = ranking.compare(pairs, each)
    if (most > each).any():
        found = list(map(_with_far_end, found, ranking.compare(pairs, most)))
    results = zip(pairs, found, each.tolist(), strict=True)
    return [Duel(contest, *pair, result, n) for pair, result, n in results]


def _with_far_end(result: Comparison, wider: Comparison) -> Comparison:
    if result.difference > 0:
        return result._replace(difference_high=wider.difference_high)
    return result._replace(difference_low=wider.difference_low)


def best_word(goal: Goal) -> str:
    return "best" if goal.better else "highest"


def p_text(p: float) -> str:
    return "p < 0.0001" if p < 1e-4 else f"p = {min(p, 1):.2g}"


def mean_text(m: Measure, contest: Contest, column: int) -> str:
    low, high = contest.ranking.intervals[:, column]
    return m.value(contest.ranking.scores.mean[column], (high - low) / 2)


def figures_text(m: Measure, duel: Duel) -> str:
    """Such as "0.30 against 0.40, or 0.10 lower (95% interval 0.08 to 0.12)"."""
    ranking, columns = duel.contest.ranking, [duel.first, duel.second]
    means = [mean_text(m, duel.contest, j) for j in columns]
    error = (duel.result.difference_high - duel.result.difference_low) / 2
    one, two = ranking.scores.mean[columns]
    is_one_scale = max(abs(one), abs(two)) < 10 * min(abs(one), abs(two))
    if not duel.winner or (duel.result.shown_by == MEANS and is_one_scale):
        means = list(m.apart(one, two, error))
    return f"{' against '.join(means)}, or {difference_text(m, duel)}"


def difference_text(m: Measure, duel: Duel) -> str:
    """How the first stands to the second, such as "0.10 lower (95% interval 0.08 to 0.12)"."""
    r = duel.result
    side, low, high = "higher", r.difference_low, r.difference_high
    if r.difference < 0:
        side, low, high = "lower", -high, -low
    amount, _, interval = m.difference(abs(r.difference), low, high).partition(" (")
    size = f"{amount} {side}"
    if duel.winner and r.shown_by != MEANS:
        if duel.contest.ranking.scores.undefined[[duel.first, duel.second]].any():
            return f"{size} in the runs that have a value"
        if r.shown_by == SIZE:
            return f"{side} by orders of magnitude"
        if not math.isnan(r.p_value):
            return f"{size} on average, a figure that a few erratic seeds decide"
    if not interval:
        size = size if r.difference else "the same"
        return f"{size} in all {counted(r.pairs, duel.unit)}" if r.pairs > 1 else size
    return f"{size} ({interval}"


def p_value_text(duel: Duel) -> str:
    """The test that goes with the interval of the difference, where that is given."""
    r = duel.result
    if not r.difference_low < r.difference_high or (duel.winner and r.shown_by != MEANS):
        return ""
    text = f" The difference has {p_text(r.p_value * duel.tests)}."
    if duel.tests > 1:
        text += " That and its interval are corrected for multiple comparisons."
    return text


def pairing_text(duel: Duel, one: str, two: str) -> str:
    r = duel.result
    if math.isnan(r.difference):
        return ""
    if not r.is_paired:
        return f" The runs of {one} and {two} are not paired, as too few seeds are shared."
    if not r.unpaired:
        return ""
    seeds = counted(r.unpaired, duel.unit)
    return f" The difference is without {seeds} that only one of {one} and {two} ran."


def wins_text(duel: Duel, subject: str = "It") -> str:
    """How often the first wins or, if that is what the sign test shows, how often it loses."""
    r, goal = duel.result, duel.contest.goal
    if r.win_seeds < 2 or (r.pairs == r.win_seeds and math.isnan(r.effect)):
        return ""
    is_tested = duel.wins_more_often and not (duel.winner and r.shown_by == MEANS)
    verb, times, chance = "wins" if goal.better else "is higher", r.wins, r.win_chance
    if is_tested and chance < 0.5:
        verb, times, chance = "loses" if goal.better else "is lower", r.losses, 1 - chance
    text = f" {subject} {verb} in {chance:.0%} of the pairings of their runs"
    if r.is_paired:
        text = f" {subject} {verb} in {times:,} of {counted(r.win_seeds, duel.unit)}"
        if (ties := r.win_seeds - r.wins - r.losses) > 0:
            text += f" and ties in {ties:,}"
    if is_tested:
        test = "sign test" if r.is_paired else "Mann–Whitney test"
        text += f", which is beyond luck ({test}, {p_text(r.p_wins * duel.tests)})"
    return f"{text}."


def sure_text(duel: Duel) -> str:
    """What a clear difference has been told from."""
    if duel.result.win_seeds == 1:
        return "by more than the sampling noise of this one seed"
    return "and it is not the seed"


def table_text(m: Measure, duel: Duel) -> str:
    """Where seeds re-split one table, the interval for a claim about other data of its kind."""
    r = duel.result
    if not (duel.winner and math.isfinite(r.corrected_low)):
        return ""
    if duel.unit == "fold":
        return " The interval allows for the training rows that folds share."
    low, high = sorted(np.sign(r.difference) * np.array([r.corrected_low, r.corrected_high]))
    return (
        " The lead is about this table. Allowing for the rows that its splits share, it is "
        f"{m.difference(abs(r.difference), low, high)}."
    )


def settle_text(duel: Duel) -> str:
    """What it would take to decide a difference that is in doubt."""
    r = duel.result
    if math.isnan(r.p_value):
        return " So few seeds could agree by luck." if r.pairs > 1 else ""
    if duel.unit == "fold":  # more folds of the same rows add little
        return ""
    needed = seeds_for_power(np.array([r.effect]), ALPHA / duel.tests)[0]
    if duel.wins_more_often or r.p_value * duel.tests < ALPHA or not needed > r.win_seeds:
        return ""
    return f" A difference of that size takes about {counted(int(needed), duel.unit)} to show."


def direction_text(goals: list[Goal], has_rivals: bool) -> str:
    """Which directions were assumed from names, and how to give one that is lacking."""
    assumed = [f"{g.better} {as_typed(g.key)}" for g in goals if g.is_assumed]
    lacking = [as_typed(goal.key) for goal in goals if not goal.better and has_rivals]
    parts = []
    if assumed:
        parts.append(f"Going by the name, fairsel takes {joined(assumed)} to be better.")
    if lacking:
        parts.append(f"Nothing says whether higher or lower is better for {joined(lacking)}.")
    return " ".join([*parts, "compare.higher and compare.lower set that."] if parts else [])
