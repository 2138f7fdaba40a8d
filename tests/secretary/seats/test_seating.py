"""Many seats through the public calls: metrics, users' rules, live use and bad input."""

import json

import numpy as np
import pytest

from fairsel import InputError, secretary
from fairsel.secretary import (
    Diverse,
    Fair,
    Kleinberg,
    Live,
    Offline,
    Optimistic,
    Quota,
    Rule,
    SingleRef,
    Virtual,
    check_rule,
    exact,
    simulate,
)

TINY = ([9, 8, 6, 5, 3, 1], list("aaabbb"))
BOUNDS = {"seats": 3, "floors": [1, 1], "ceilings": [2, 2]}


def table(frame):
    return frame.set_index(["metric", "group"])


class Never(Rule):
    def offer(self, value, group, time):
        return False


class OneOfEach(Rule):
    def start(self, problem, rng):
        self.problem = problem

    def offer(self, value, group, time):
        return self.problem.seated[group] == 0


@pytest.mark.parametrize("engine, trials", [("fast", 20_000), ("stream", 2000)])
def test_the_metrics_meet_the_reference(engine, trials):
    found = table(simulate(Optimistic(wait=0.4), *TINY, **BOUNDS, engine=engine, trials=trials))
    expected = {"total_value": 16.541728, "top_recall": 0.524019, "online_cost": 22 - 16.541728}
    for metric, value in (expected | {"value_ratio": 16.541728 / 22}).items():
        assert abs(found.value[metric, ""] - value) < 4 * found.se[metric, ""]
    assert found.value["seats", ""] == 3 and found.value["bounds_cost", ""] == 23 - 22


def test_the_errors_are_those_between_seeds_and_the_law_is_met():
    found = simulate(
        SingleRef(), *TINY, seats=3, fill=False, p=[0.2, 0.8], trials=400, seed=range(150)
    )
    for key, runs in found.groupby(["metric", "group"]):
        assert runs.value.std() == pytest.approx(runs.se.mean(), rel=0.25), key
        assert abs(runs.value.mean() - runs.exact.iloc[0]) <= 4 * runs.value.sem(), key


def test_offline_and_the_exact_law():
    best = table(exact(Offline(), *TINY, **BOUNDS)).exact
    assert [best[key] for key in [("total_value", ""), ("value_ratio", ""), ("seats", "b")]] == [
        22,
        1,
        1,
    ]
    lowest = table(exact(Offline(), *TINY, **BOUNDS, lower_is_better=True)).exact
    assert lowest["total_value", ""] == 10 and np.isnan(lowest["value_ratio", ""])
    law = table(exact(Quota(rank=1, wait=0.4), *TINY, **BOUNDS, fill=False)).exact
    assert law["total_value", ""] == pytest.approx(10.344)
    with pytest.raises(InputError, match="No exact law is known for Virtual with these seats"):
        exact(Virtual(), *TINY, seats=2)


def test_a_users_rule_is_guarded_and_sees_the_seats():
    forced = table(simulate(Never(), *TINY, **BOUNDS, trials=50)).value
    assert forced["seats", ""] == forced["forced_seats", ""] == 3
    each = table(simulate(OneOfEach(), *TINY, seats=3, fill=False, trials=50)).value
    assert [each["seats", group] for group in "ab"] == [1, 1]


def test_check_rule_takes_seats():
    class LateSlip(OneOfEach):
        def offer(self, value, group, time):
            return None if any(self.problem.seated.values()) else True

    check_rule(LateSlip(), *TINY)
    check_rule(Diverse(), *TINY, **BOUNDS)
    with pytest.raises(InputError, match="returned None"):
        check_rule(LateSlip(), seats=20, floors={"women": "45%"})


@pytest.mark.parametrize("rule", [Optimistic, Virtual, SingleRef, Kleinberg, Quota, Diverse, Never])
def test_live_keeps_the_bounds_and_survives_saving(rule, decisions):
    rng = np.random.default_rng(0)
    offers = list(
        zip(
            rng.integers(5, size=12).tolist(), rng.permutation(list("a" * 8 + "b" * 4)), strict=True
        )
    )

    def live():
        return Live(rule(), {"a": 8, "b": 4}, n=12, seats=4, floors={"B": "50%"}, seed=1)

    answers, *_ = whole = decisions(live(), offers, save=False)
    assert decisions(live(), offers, save=True, rule=rule()) == whole
    seated = [group for (_, group), yes in zip(offers, answers, strict=True) if yes]
    assert len(seated) == 4 and seated.count("b") >= 2
    assert json.loads(live().dumps())["format_version"] == 3


def test_live_needs_true_sizes_only_to_fill():
    with pytest.raises(InputError, match="who is still to come"):
        Live(Optimistic(), ["a", "b"], n=5, seats=2)
    with pytest.raises(InputError, match="n is 5, but the groups' sizes add up to 4"):
        Live(Optimistic(), {"a": 1, "b": 3}, n=5, seats=2)
    live = Live(Optimistic(), {"a": 1, "b": 3}, n=4, seats=2)
    live.offer(1, "a")
    with pytest.raises(InputError, match="All 1 candidates of a"):
        live.offer(2, "a")
    open_ended = Live(OneOfEach(), ["a", "b"], n=5, seats=2, fill=False)
    assert [open_ended.offer(1, group) for group in "aabb"] == [True, False, True, False]
    assert Live.loads(open_ended.dumps(), rule=OneOfEach()).seated == [1, 3]


@pytest.mark.parametrize(
    "rule, given, message",
    [
        (Fair(), {"seats": 3}, "at most 1 candidate .* seats is 3"),
        (Quota(), {}, "needs a number of seats"),
        (Fair(), {"floors": 1}, "need a number of seats"),
        (Quota(), {"seats": 7}, "7 seats, but only 6 candidates"),
        (Quota(), {"seats": 5, "pool": 4}, "5 seats, but only 4 candidates"),
        (Quota(), {"seats": 3, "floors": {"c": 1}}, "unknown group 'c'"),
        (Quota(), {"seats": 3, "pool": 9}, "pool is 9, .* the 6 candidates"),
    ],
)
def test_bad_input(rule, given, message):
    with pytest.raises(InputError, match=message):
        simulate(rule, *TINY, **given)


def test_thresholds_and_exact_by_sizes():
    found = secretary.thresholds(Quota(), [100, 100], seats=20)
    assert found["rank"].tolist() == [3, 3] and found.wait.round(4).tolist() == [0.2159] * 2
    by_sizes = exact(Fair(), sizes={"a": 3, "b": 3})
    assert len(by_sizes.merge(exact(Fair(), *TINY))) == len(by_sizes) == 9
    with pytest.raises(InputError, match="depends on the values"):
        exact(secretary.SA(), sizes=[3, 3])
