from itertools import product

import numpy as np
import pytest
from scipy import stats

from fairsel.core import UnfitError
from fairsel.prophet import DPSeats, FairSeats, Problem, Static
from fairsel.prophet.seats._law import EMPTY, exact, simulate
from fairsel.prophet.seats._prophet import prophet, simulate_prophet
from fairsel.prophet.values._population import stated
from fairsel.selection import Seats, offline


def posed(distributions, order):
    sizes = np.bincount(order).tolist()
    source = stated(distributions, sizes)
    return Problem._of(source, dict.fromkeys(source.sizes, 1 / len(sizes)), np.array(order))


def best(problem, seats):
    return prophet(seats, list(problem.distributions.values()))


def near(sample, expected):
    error = sample.std(axis=0) / np.sqrt(len(sample))
    return (abs(sample.mean(axis=0) - expected) <= 4 * error + 1e-6).all()


def splits(groups, count):
    return np.transpose([(groups == j).sum(axis=1) for j in range(count)])


SIX = posed([[0] * 5 + [3] * 3 + [10] * 2, [1, 1, 4, 4, 4]], [0, 1] * 3)
FIFTY = posed(list(range(1, 101)), [0] * 40 + [1] * 10)
MIXED = posed([stats.norm(), stats.poisson(1), [-2, 1, 1]], [0, 1, 0, 2, 1, 0, 1, 0, 0])


@pytest.mark.parametrize(
    "problem, count, prophets, optima, static, common, shares",
    [
        (
            SIX,
            3,
            (14.159712, 13.082592),
            (13.428, 12.540160),
            11.347145,
            (11.920055, 0.794670),
            (11.4, 0.775510),
        ),
        (
            FIFTY,
            5,
            (473.046569, 460.738465),
            (463.552704, 446.337340),
            332.008496,
            (359.535302, 0.752954),
            (358.023644, 0.772602),
        ),
    ],
)
def test_reference_values(problem, count, prophets, optima, static, common, shares):
    loose = Seats.parse(problem.sizes, count)
    both = loose, Seats.parse(problem.sizes, count, [0, 2])
    assert [best(problem, s).total_value for s in both] == pytest.approx(prophets, abs=5e-7)
    earned = [exact(DPSeats()._plan(problem, s)).total_value for s in both]
    assert earned == pytest.approx(optima, abs=5e-7)
    assert exact(Static()._plan(problem, loose)).total_value == pytest.approx(static, abs=5e-7)
    for rule, expected in ((FairSeats(common=True), common), (FairSeats(), shares)):
        plan = rule._plan(problem, loose)
        law = exact(plan)
        assert (law.total_value, plan.gamma) == pytest.approx(expected, abs=5e-7)
        assert law.chances == pytest.approx(plan.gamma * plan.cuts.fractions)


@pytest.mark.parametrize(
    "count, static, gamma",
    [(1, 0.5, 0.5), (2, 0.5859, 0.6148), (3, 0.6309, 0.6741), (5, 0.6821, 0.7389)],
)
def test_many_small_chances_are_the_worst_case(count, static, gamma):
    problem = posed([0, 1], [0] * 50_000)
    seats = Seats.parse(problem.sizes, count)
    assert exact(Static()._plan(problem, seats)).seats / count == pytest.approx(static, abs=1e-4)
    assert FairSeats()._plan(problem, seats).gamma == pytest.approx(gamma, abs=1e-4)


@pytest.mark.parametrize(
    "rule, given",
    [
        (DPSeats(), {"seats": 1}),
        (DPSeats(), {"seats": 9}),
        (DPSeats(), {"seats": 4, "floors": [1, 0, 1], "ceilings": [4, 1, 1]}),
        (DPSeats(), {"seats": 4, "floors": [2, 0, 0], "fill": False}),
        (Static(), {"seats": 3}),
        (Static(), {"seats": 9}),
        (FairSeats(), {"seats": 3}),
        (FairSeats(common=True), {"seats": 1}),
        (FairSeats(common=True), {"seats": 9}),
    ],
)
def test_law_simulation_and_single_decisions_agree(rule, given):
    rng, seats = np.random.default_rng(0), Seats.parse(MIXED.sizes, **given)
    plan = rule._plan(MIXED, seats)
    law = exact(plan)
    (batch,) = simulate(plan, 20_000, rng)
    split = splits(np.where(batch.positions == EMPTY, EMPTY, MIXED._groups[batch.positions]), 3)
    assert near(batch.values.sum(axis=1), law.total_value) and near(split, law.seats)

    values = np.transpose([MIXED.distributions[g]._draw((1500,), rng) for g in MIXED.order])
    taken = np.zeros(values.shape, bool)
    for trial, row in enumerate(values):
        state = 0
        for position, value in enumerate(row):
            taken[trial, position], state = plan.decide(state, position, value, rng)
    literal = splits(np.where(taken, MIXED._groups, EMPTY), 3)
    assert near((values * taken).sum(axis=1), law.total_value) and near(literal, law.seats)

    split = np.vstack([split, literal])
    assert (split <= seats.ceilings).all() and (split.sum(axis=1) <= seats.count).all()
    if isinstance(rule, DPSeats) and seats.fill:
        assert (split >= seats.floors).all() and (split.sum(axis=1) == seats.count).all()
        assert law.total_value <= best(MIXED, seats).total_value + 1e-6


@pytest.mark.parametrize(
    "given", [(1,), (5,), (3, [0, 1, 1]), (3, 0, [1, 2, 1]), (2, [1, 1, 0]), (2, 0, [0, 2, 2])]
)
def test_the_prophet_is_offline_over_every_draw(given):
    supports, order = [[-3, 1, 4], [-1, 1], [1, 2]], np.array([0, 0, 1, 1, 2])
    problem = posed(supports, order)
    seats, totals = Seats.parse(problem.sizes, *given), []
    for values in map(np.array, product(*(supports[j] for j in order))):
        ranking = np.argsort(-values)
        totals.append(values[ranking][offline(seats, order[ranking])].sum())
    law = best(problem, seats)
    assert (law.total_value, law.seats.sum()) == pytest.approx((np.mean(totals), seats.count))

    distributions, rng = list(problem.distributions.values()), np.random.default_rng(0)
    ((groups, values),) = simulate_prophet(seats, distributions, 20_000, rng)
    assert near(values.sum(axis=1), law.total_value) and near(splits(groups, 3), law.seats)


def test_the_prophet_on_continuous_values():
    problem = posed("uniform", [0] * 900 + [1] * 100)
    law = best(problem, Seats.parse(problem.sizes, 10))
    assert law.total_value == pytest.approx(sum(range(991, 1001)) / 1001)
    assert law.seats == pytest.approx([9, 1])


def test_a_rule_refuses_what_it_cannot_take():
    for rule in (Static(), FairSeats()):
        with pytest.raises(UnfitError, match="takes no floors or ceilings"):
            rule._check(SIX, Seats.parse(SIX.sizes, 3, [0, 2]))
    with pytest.raises(UnfitError, match="owes g2 15 of the 30 seats, but the group's size is 10"):
        FairSeats()._check(FIFTY, Seats.parse(FIFTY.sizes, 30))
    large = posed([0, 1], [0, 1] * 50_000)
    with pytest.raises(UnfitError, match="301 states for each of 100,000 candidates"):
        DPSeats()._check(large, Seats.parse(large.sizes, 300))
