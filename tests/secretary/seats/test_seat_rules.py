import math
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from fairsel.secretary import Diverse, Kleinberg, Optimistic, Problem, Quota, SingleRef, Virtual
from fairsel.secretary._instance import Instance
from fairsel.secretary.engines._guarded import EMPTY, guarded_trials
from fairsel.secretary.seats import _short_list
from fairsel.secretary.seats._fast import FastEngine
from fairsel.secretary.seats._law import best_reference, exact_chances, reference_law
from fairsel.secretary.seats._plan import PlanFollower
from fairsel.selection import Candidates, Guard, Seats, offline

RULES = [Optimistic, Virtual, SingleRef, Kleinberg, Quota, Diverse]


class Case:
    def __init__(self, by_group, *bounds, **named):
        values = np.concatenate(by_group)
        order = np.argsort(-values, kind="stable")
        sizes = [len(group) for group in by_group]
        self.values, self.groups = values[order], np.repeat(range(len(sizes)), sizes)[order]
        self.seats = Seats.parse({str(j): n for j, n in enumerate(sizes)}, *bounds, **named)
        self.best = offline(self.seats, self.groups)

    def plan(self, rule, **changes):
        count = len(self.seats.sizes)
        return rule._plan(replace(self.seats, **changes), [1 / count] * count)

    def fast(self, plan, trials):
        return joined(FastEngine(plan, self.groups).trials(trials, np.random.default_rng(1)))

    def literal(self, rule, trials):
        sizes = {str(j): size for j, size in enumerate(self.seats.sizes)}
        problem = Problem._of(sizes, dict.fromkeys(sizes, 1 / len(sizes)), self.seats)
        instance = Instance(Candidates(tuple(sizes), self.groups, self.values), problem)
        return joined(guarded_trials(instance, rule, trials, np.random.default_rng(2)))

    def totals(self, ranks):
        return np.where(ranks == EMPTY, 0, self.values[ranks]).sum(axis=1)

    def recalls(self, ranks):
        return np.isin(ranks, self.best).mean(axis=1)

    def splits(self, ranks):
        groups = np.where(ranks == EMPTY, EMPTY, self.groups[ranks])
        return np.transpose([(groups == j).sum(axis=1) for j in range(len(self.seats.sizes))])


def joined(batches):
    return [np.concatenate(part) for part in zip(*batches, strict=True)]


def dealt(sizes, *bounds, **named):
    rng = np.random.default_rng(0)
    return Case([rng.normal(size=size).round(1) for size in sizes], *bounds, **named)


def near(sample, expected, margin=0):
    return abs(sample.mean() - expected) <= 4 * stats.sem(sample) + margin


def enumerated(case, plan):
    """Each rank's exact chance, over every order and every placing among the bars' times."""
    n = len(case.groups)
    edges = sorted({0, 1} | {bar.wait for bar in plan.bars} | {bar.until for bar in plan.bars})
    spans = np.diff(edges)
    chances, groups = np.zeros(n), case.groups.tolist()
    for counts in np.ndindex(*[n + 1] * len(spans)):
        if sum(counts) != n:
            continue
        weight = math.prod(s**k / math.factorial(k) for s, k in zip(spans, counts, strict=True))
        times = np.repeat(edges[1:], counts).tolist()
        for order in permutations(range(n)):
            watcher, guard = PlanFollower(plan), Guard(plan.seats)
            for rank, time in zip(order, times, strict=True):
                if guard.decide(groups[rank], watcher.wants(-rank, groups[rank], time, guard)):
                    chances[rank] += weight
    return chances


TINY = Case([[9, 8, 6], [5, 3, 1]], 3, [1, 1], [2, 2])
MEDIUM = Case([range(3, 361, 3), range(5, 360, 6), range(13, 299, 15)], 10, 2, [4, 10, 10])


def test_offline():
    assert [case.values[case.best].sum() for case in (TINY, MEDIUM)] == [22, 3403]


@pytest.mark.parametrize(
    "rule, total, recall, unfilled",
    [
        (Optimistic(wait=0.4), 16.541728, 0.524019, 12.630950),
        (Virtual(wait=0.4), 16.217037, 0.509446, 10.756934),
        (SingleRef(rank=2, wait=0.4), 16.445824, 0.519008, 12.542592),
        (Kleinberg(), 17.038812, 0.550765, 9.985983),
        (Quota(rank=1, wait=0.4), 18.621333, 0.579556, 10.344000),
        (Diverse(wait=0.4), 16.547603, 0.535078, 10.200922),
    ],
)
def test_tiny(rule, total, recall, unfilled):
    filling, leaving = TINY.plan(rule), TINY.plan(rule, fill=False)
    chances = enumerated(TINY, filling)
    assert chances @ TINY.values == pytest.approx(total, abs=5e-7)
    assert chances[TINY.best].mean() == pytest.approx(recall, abs=5e-7)
    assert enumerated(TINY, leaving) @ TINY.values == pytest.approx(unfilled, abs=5e-7)
    assert near(TINY.totals(TINY.fast(filling, 30_000)[0]), total)
    assert near(TINY.totals(TINY.fast(leaving, 30_000)[0]), unfilled)


@pytest.mark.parametrize(
    "rule, ratio, recall",
    [
        (Optimistic, 0.8292, 0.370),
        (Virtual, 0.7833, 0.296),
        (SingleRef, 0.8273, 0.442),
        (Kleinberg, 0.8189, 0.485),
        (Quota, 0.8203, 0.453),
        (Diverse, 0.8043, 0.467),
    ],
)
def test_medium(rule, ratio, recall):
    ranks, _ = MEDIUM.fast(MEDIUM.plan(rule()), 10_000)
    assert near(MEDIUM.totals(ranks) / 3403, ratio, margin=0.002)
    assert near(MEDIUM.recalls(ranks), recall, margin=0.003)


@pytest.mark.parametrize(
    "seats, rank, wait, recall",
    [
        (1, 1, 0.3679, 0.367879),
        (2, 1, 0.2546, 0.411949),
        (3, 2, 0.3476, 0.444967),
        (10, 3, 0.2159, 0.566055),
        (100, 15, 0.1332, 0.756952),
    ],
)
def test_the_default_reference(seats, rank, wait, recall):
    assert best_reference(seats) == pytest.approx((rank, wait), abs=5e-5)
    law = reference_law(20 * seats + 400, seats, *best_reference(seats))
    assert law[:seats].mean() == pytest.approx(recall, abs=5e-7)


@pytest.mark.parametrize("rank, wait", [(1, 0.4), (2, 0.7), (9, 0.3), (1, 0), (1, 1)])
@pytest.mark.parametrize("rule", [SingleRef, Quota])
def test_the_law_is_exact(rule, rank, wait):
    case = dealt([3, 2], 3, fill=False)
    plan = case.plan(rule(rank=rank, wait=wait))
    assert exact_chances(plan, case.groups) == pytest.approx(enumerated(case, plan))


def test_there_is_no_law_where_the_guard_interferes():
    assert exact_chances(TINY.plan(Quota()), TINY.groups) is None
    assert exact_chances(TINY.plan(SingleRef(), fill=False), TINY.groups) is None
    assert exact_chances(TINY.plan(Optimistic(), fill=False), TINY.groups) is None


@pytest.mark.parametrize(
    "rule, seats, recall", [(Virtual(), 5, 1 / math.e), (Optimistic(wait=0.3521), 2, 0.4168)]
)
def test_published_recall(rule, seats, recall):
    case = dealt([5000], seats, fill=False)
    assert near(case.recalls(case.fast(case.plan(rule), 50_000)[0]), recall)


@pytest.mark.parametrize("seats, limit", [(1, 0.3679), (2, 0.5910), (3, 0.7321), (4, 0.8231)])
def test_no_rule_finds_the_best_more_often_than_is_possible(seats, limit):
    case = dealt([5000], seats, fill=False)
    for rule in RULES:
        found = (case.fast(case.plan(rule()), 4000)[0] == 0).any(axis=1)
        assert found.mean() <= limit + 4 * stats.sem(found)


CASES = {
    "one seat": dealt([25, 10], 1),
    "all seated": dealt([3, 2], 5),
    "groups of one": dealt([1, 1, 35], 3, [1, 0, 0]),
    "zero floors": dealt([25, 20], 4),
    "binding ceilings": dealt([30, 12, 4], 5, [0, 1, 1], [1, 3, 2]),
    "no filling": dealt([25, 15], 4, [0, 2], fill=False),
}


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.slow
def test_fast_agrees_with_literal(rule, name, monkeypatch):
    # A short first head, so that these small cases have a tail and must often go deeper.
    monkeypatch.setattr(_short_list, "_RISK", 0.5)
    monkeypatch.setattr("fairsel.secretary.seats._fast._MOST_TRIALS", 40)
    case = CASES[name]
    plan = case.plan(rule())
    fast, literal = (
        np.column_stack([case.totals(ranks), case.recalls(ranks), case.splits(ranks), forced])
        for ranks, forced in (case.fast(plan, 1200), case.literal(rule(), 1200))
    )
    error = np.sqrt((fast.var(axis=0) + literal.var(axis=0)) / 1200)
    assert (abs(fast.mean(axis=0) - literal.mean(axis=0)) <= 4 * error + 1e-9).all()


def test_the_tail_arrives_as_the_last_of_its_group_would():
    case = dealt([30, 9], 3)
    lister = _short_list.ShortListSampler(case.plan(Optimistic()), case.groups)
    heads = np.array([20, 2])
    tails = lister._draw_tails(heads, 5000, np.random.default_rng(0))
    for tail, below in zip(tails, case.seats.sizes - heads, strict=True):
        for later, times in enumerate(tail):
            assert near(times, (below - later) / (below + 1))


def test_forced_seats_go_evenly_to_all_below_the_head():
    case = dealt([12], 3)
    ranks, _ = case.fast(case.plan(SingleRef(rank=1, wait=1)), 4000)
    for rank in range(12):
        assert near((ranks == rank).any(axis=1), 3 / 12)


def test_no_trial_breaks_a_bound_or_beats_offline():
    rng = np.random.default_rng(3)
    for _ in range(25):
        sizes = rng.choice([1, 2, 6, 40, 150], rng.integers(1, 5))
        split = rng.integers(np.minimum(sizes, 5) + 1)
        split[0] = max(split[0], 1)
        floors, ceilings = rng.integers(split + 1), split + rng.integers(3, size=len(sizes))
        case = dealt(sizes, split.sum(), floors, ceilings, fill=bool(rng.random() < 0.8))
        for rule in RULES:
            plan = case.plan(rule())
            ranks, _ = joined([case.fast(plan, 100), case.literal(rule(), 3)])
            assert ((np.diff(ranks) > 0) | (ranks[:, :-1] == EMPTY)).all()
            assert (case.splits(ranks) <= ceilings).all()
            assert (np.maximum(case.splits(ranks), floors).sum(axis=1) <= split.sum()).all()
            if case.seats.fill:
                assert (ranks != EMPTY).all() and (case.splits(ranks) >= floors).all()
                assert (ranks >= case.best).all()
