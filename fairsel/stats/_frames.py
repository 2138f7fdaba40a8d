"""The statistics as DataFrames, from the tidy table of results.

`fairsel.report` offers these functions to users, and describes their columns.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import Any

import numpy as np
import pandas as pd

from fairsel.core import InputError, Question, flag, grouped, label, positive
from fairsel.results import KEY, SETTING, ResultsTable
from fairsel.stats._conditions import Condition, conditions, select
from fairsel.stats._contests import Comparer
from fairsel.stats._difference import Comparison, compare_keys, holm
from fairsel.stats._intervals import robbins
from fairsel.stats._means import Summary, summaries
from fairsel.stats._needed import needed, seeds_for_power
from fairsel.stats._ranking import BEST
from fairsel.stats._sample import Sample
from fairsel.stats._variance import splits
from fairsel.stats._verdict import ALPHA, judge, strongest

_COMPARE_COLUMNS = [
    *("dataset", "first", "first_setting", "second", "second_setting", *KEY, "pairs"),
    *("difference", "difference_low", "difference_high", "ratio", "ratio_low", "ratio_high"),
    *("flips", "ties", "p_value", "p_holm", "better", "win_chance", "win_low", "win_high"),
    *("seeds_needed", "corrected_low", "corrected_high", "paired", "unpaired"),
    *("first_undefined", "second_undefined", "p_wins", "winner"),
]


def summarize(results: ResultsTable) -> pd.DataFrame:
    rows = [
        (*case.values(), *key, *summary)
        for case, sample in samples(results)
        for key, summary in sample.by_key(summaries(sample)).items()
    ]
    columns = [*_case_columns(results), *KEY, *Summary._fields]
    table = pd.DataFrame(rows, columns=columns, dtype=object)
    seeds = [name for name in Summary._fields if name.endswith("_seed")]
    return table.astype(dict.fromkeys(seeds, "Int64")).infer_objects()


def split_variance(results: ResultsTable, precision: float) -> pd.DataFrame:
    positive("precision", precision)
    rows = []
    for case, sample in samples(results):
        found = sample.by_key(splits(sample))
        judged = judge(found, sample.headline_keys)
        for keys in grouped(sample.keys, lambda key: key[0]).values():
            for key in keys:
                split = found[key]
                parts = (split.observed, split.instance, split.noise, split.basis, split.p_value)
                enough = needed(sample, sample.column[key], split, precision)
                rows.append((*case.values(), *key, *parts, judged[key], *enough, split.method))
    names = ["observed_var", "instance_var", "noise_var", "basis", "p_value", "verdict"]
    names += ["seeds_needed", "trials_needed", "method_var"]
    return pd.DataFrame(rows, columns=[*_case_columns(results), *KEY, *names])


def verdicts(results: ResultsTable, together: bool) -> pd.DataFrame:
    flag("together", together)
    rows = []
    for case, sample in samples(results):
        metrics = grouped(sample.keys, lambda key: key[0])
        joint = sample.keys if together else sample.headline_keys
        judged = judge(sample.by_key(splits(sample)), joint)
        if together:
            metrics = {", ".join(metrics): sample.keys}
        for metric, keys in metrics.items():
            rows.append((*case.values(), metric, strongest(judged[key] for key in keys)))
    return pd.DataFrame(rows, columns=[*_case_columns(results), "metric", "verdict"])


def compare(results: ResultsTable, first: str, second: str, question: Question) -> pd.DataFrame:
    for name in (first, second):
        if not isinstance(name, str):
            raise InputError(f"Name each algorithm by text, not a {type(name).__name__}.")
    comparer, settings = Comparer(results.settings, question), results.settings
    ones, twos = (set(select(settings, name, "algorithm")) for name in (first, second))
    if ones == twos:
        raise InputError(f"Name two different algorithms or settings, not {first} twice.")
    rows, found = [], []
    for i, j in pairs_to_compare(comparer, ones, twos):
        one, two = settings[i], settings[j]
        keys = [key for key in one.keys if key in comparer.samples[j].column]
        goals = [comparer.goal(key) for key in keys]
        about = (one.dataset, one.algorithm, one.label, two.algorithm, two.label)
        pair = comparer.samples[i], comparer.samples[j]
        for goal, x in zip(goals, compare_keys(*pair, keys, [g.sign for g in goals]), strict=True):
            lost = (side.undefined(goal.key) for side in pair)
            rows.append((*about, *goal.key, goal.better, *lost))
            found.append(x)
    if not rows:
        raise InputError(f"{first} and {second} share no dataset, setting and metric.")
    names = ["dataset", "first", "first_setting", "second", "second_setting", *KEY, "better"]
    about_rows = pd.DataFrame(rows, columns=[*names, "first_undefined", "second_undefined"])
    return pd.concat([about_rows, comparison_table(found, comparer.looks)], axis=1)[
        _COMPARE_COLUMNS
    ]


def pairs_to_compare(comparer: Comparer, ones: set[int], twos: set[int]) -> list[tuple[int, int]]:
    """The pairs that share a condition or, if none do, that differ only in the keys named."""

    def pairs(found: list[Condition]) -> list[tuple[int, int]]:
        every = (product(*([i for i in c.members if i in x] for x in (ones, twos))) for c in found)
        return [(i, j) for i, j in dict.fromkeys(chain.from_iterable(every)) if i != j]

    def keys_within(side: set[int]) -> set[str]:
        values = {item for i in side for item in comparer.own_keys[i].items()}
        return {key for key, n in Counter(key for key, _ in values).items() if n > 1}

    fixed = {key for keys in comparer.own_keys for key in keys} - keys_within(ones)
    return pairs(comparer.conditions) or pairs(conditions(comparer.settings, fixed))


def comparison_table(found: Sequence[Comparison], looks: int) -> pd.DataFrame:
    """The comparisons as a table, with Holm's correction over its rows."""
    table = pd.DataFrame(found, columns=Comparison._fields)
    n = table.win_seeds.to_numpy()
    win_low, win_high = robbins(table.win_chance.to_numpy() * n, n, ALPHA)
    has_test = table.p_value.notna() | (table.p_leader < 1)
    is_sure = holm(table.p_leader.where(has_test).to_numpy()) < ALPHA / looks
    return table.assign(
        p_holm=holm(table.p_value.to_numpy()),
        win_low=win_low,
        win_high=win_high,
        seeds_needed=seeds_for_power(table.effect.to_numpy()),
        paired=table.is_paired,
        winner=np.array(["second", "", "first"])[1 + table.leader * is_sure],
    )


def standings(results: ResultsTable, question: Question) -> pd.DataFrame:
    comparer = Comparer(results.settings, question)
    goal = comparer.goal(comparer.key_named(question.metric, "metric"))
    if not goal.better:
        raise InputError(
            f'Say which {question.metric} is better: better="higher" or better="lower".'
        )
    places, rows = [], []
    for contest in comparer.contests(goal):
        ranking, scores = contest.ranking, contest.ranking.scores
        condition = label(contest.condition.shared)
        figures = np.column_stack([scores.mean, *ranking.intervals]).tolist()
        for j in ranking.order:
            places.append(contest.entrants[j])
            standing = ranking.standings[j]
            fair = contest.score_without_luck if standing == BEST else np.nan
            counts = scores.runs[j], scores.undefined[j]
            rows.append((condition, *figures[j], *counts, standing, fair))
    for condition_of in comparer.conditions:
        for place in filter(comparer.unranked(goal).__contains__, condition_of.members):
            scores = comparer.scores([place], goal.key)
            figures = [scores.mean[0], *scores.interval(ALPHA)[:, 0]]
            counts = scores.runs[0], scores.undefined[0]
            places.append(place)
            rows.append((label(condition_of.shared), *figures, *counts, "unranked", np.nan))
    names = ["condition", "mean", "low", "high", "runs", "undefined", "standing", "without_luck"]
    about = results.names().iloc[places].reset_index(drop=True)
    return pd.concat([about, pd.DataFrame(rows, columns=names)], axis=1)


def _case_columns(results: ResultsTable) -> list[str]:
    return [*SETTING, *results.key_columns]


def samples(results: ResultsTable) -> Iterator[tuple[dict[str, Any], Sample]]:
    """The cells that name each setting with a finished run, and its runs."""
    for case, setting in zip(results.names().to_dict("records"), results.settings, strict=True):
        if setting.value.size:
            yield case, Sample.of(setting)
