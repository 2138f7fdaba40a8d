"""`DPFair` keeps the shares, and no fair rule earns more."""

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from scipy.optimize import linprog

from fairsel import InputError
from fairsel.prophet import DPFair, DPOptimal, FairProphet, Live, exact
from tests.prophet.test_properties import problems, solve


def uniform(*tops):
    return [{"name": "uniform", "scale": top} for top in tops]


def law(rule, **problem):
    return exact(rule, **problem).set_index(["metric", "group"]).exact


@pytest.mark.parametrize(
    ("tops", "size", "order", "p", "value"),
    [
        ((1, 2), 5, "interleaved", [0.5, 0.5], 1.285971),
        ((1, 2), 5, "grouped", [0.5, 0.5], 1.245579),
        ((1, 2, 3), 3, "interleaved", [0.5, 0.3, 0.2], 1.441105),
    ],
)
def test_the_reference_values(tops, size, order, p, value):
    found = law(DPFair(), distributions=uniform(*tops), sizes=[size] * len(p), order=order, p=p)
    assert found["mean_value", ""] == pytest.approx(value, abs=1e-6)
    assert found["pick_share"].tolist() == pytest.approx(p, abs=1e-12)


def best_by_linear_programme(values, order, shares, must_pick=False):
    """Over every online rule: x[i, v] is the chance of picking position i with the value v.

    `shares` has a row for each constraint, whose sum over the picked positions must be 0.
    """
    at = np.repeat(np.arange(len(order)), [len(values[g]) for g in order])
    worth = np.concatenate([values[g] for g in order])
    chance = np.array([1 / len(values[order[i]]) for i in at])
    reached = np.eye(len(at)) + chance[:, None] * (at[:, None] > at)
    needs, totals = np.array(shares)[:, at], np.zeros(len(shares))
    if must_pick:
        needs, totals = np.vstack([needs, np.ones(len(at))]), np.append(totals, 1)
    return -linprog(-worth, reached, chance, needs, totals).fun


scores = st.lists(st.integers(0, 4) | st.integers(0, 100), min_size=1, max_size=5)


@pytest.mark.filterwarnings("ignore:Lower values")
@settings(max_examples=30)
@given(st.data(), st.lists(st.tuples(scores, st.integers(1, 4)), min_size=1, max_size=4))
def test_it_earns_the_most_of_all_fair_online_rules(data, groups):
    values = {f"g{j}": its for j, (its, _) in enumerate(groups)}
    sizes = {f"g{j}": size for j, (_, size) in enumerate(groups)}
    order = data.draw(st.permutations([g for g, size in sizes.items() for _ in range(size)]))
    weights = st.lists(st.integers(0, 9), min_size=len(sizes), max_size=len(sizes)).filter(any)
    p = np.array(data.draw(weights), float)
    p, lower = p / p.sum(), data.draw(st.booleans())
    problem = {"distributions": values, "sizes": sizes, "order": order, "p": p}
    found, sign = law(DPFair(), **problem, lower_is_better=lower), -1 if lower else 1
    shares = [(np.array(order) == g) - share for g, share in zip(sizes, p, strict=True)]
    signed = {group: sign * np.array(its) for group, its in values.items()}
    best = best_by_linear_programme(signed, order, shares, must_pick=lower)
    assert sign * found["mean_value", ""] == pytest.approx(best, rel=2e-6, abs=1e-6)
    assert found["pick_share"].tolist() == pytest.approx(p, abs=1e-9)


@settings(max_examples=30)
@given(problems())
def test_it_lies_between_the_papers_rule_and_optimal_stopping(problem):
    rules = FairProphet(), DPFair(), DPOptimal()
    paper, best, unfair = (solve(rule, **problem)[1] for rule in rules)
    assert paper * (1 - 1e-5) <= best <= unfair * (1 + 1e-5)


def test_without_groups_every_position_has_the_same_chance():
    values, n = [0, 1, 1, 9], 4
    found = law(DPFair(), distributions=values, n=n)
    best = best_by_linear_programme({"": values}, [""] * n, np.eye(n) - 1 / n)
    assert found["mean_value", ""] == pytest.approx(best) and found["share_gap", ""] < 1e-12
    saved = Live(DPFair(), "uniform", n=10).dumps()  # optimal stopping would take 0.86
    assert [Live.loads(saved).offer(value) for value in (0.88, 0.92)] == [False, True]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ({"sizes": [2, 2], "p": [0.7, 0.7]}, "p must sum to 1"),
        ({"sizes": [2, 2], "p": [1.5, -0.5]}, "Each p"),
        ({"sizes": [2, 0]}, "size"),
        ({"sizes": [2] * 31}, "at most 30 groups"),
        ({"sizes": [2, 100_000]}, "100,000 candidates"),
    ],
)
def test_shares_that_it_cannot_meet_are_refused_in_one_line(problem, message):
    with pytest.raises(InputError, match=message) as caught:
        exact(DPFair(), distributions="uniform", **problem)
    assert "\n" not in str(caught.value)
