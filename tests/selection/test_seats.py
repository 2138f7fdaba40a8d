from itertools import combinations

import numpy as np
import pytest

from fairsel.core import InputError
from fairsel.selection import Guard, Seats, offline

SIZES = {"women": 40, "men": 160}


@pytest.mark.parametrize(
    "given, floors, ceilings",
    [
        ({}, (0, 0), (40, 50)),
        ({"floors": {"women": "45%"}, "ceilings": {"men": "55%"}}, (23, 0), (40, 27)),
        ({"floors": {" Women": "14 %"}}, (7, 0), (40, 50)),  # 0.14 * 50 is above 7 in floats
        ({"floors": ["2,5%", "3"], "ceilings": [None, 30.0]}, (2, 3), (40, 30)),
        ({"floors": 1, "ceilings": "58%"}, (1, 1), (29, 29)),
    ],
)
def test_bounds_are_read_as_people_type_them(given, floors, ceilings):
    seats = Seats.parse(SIZES, 50, **given)
    assert (seats.floors, seats.ceilings, seats.bounded) == (floors, ceilings, bool(given))
    assert seats.unbounded() == Seats.parse(SIZES, 50)


@pytest.mark.parametrize(
    "given, message",
    [
        ({"seats": 201}, "201 seats, but only 200 candidates"),
        ({"seats": 0}, "seats must be a whole number"),
        ({"floors": [30, 30]}, r"need 60 seats \(women 30, men 30\), but there are only 50.$"),
        ({"floors": ["45%", "55%"]}, "need 51 seats.*Shares round up"),
        ({"floors": [41, 0]}, "women is 41, but the group's size is 40"),
        ({"floors": [9, 0], "ceilings": [8, 50]}, "women is 9, above its ceiling of 8"),
        ({"ceilings": {"men": 5}}, r"only 45 of the 50 seats to be filled \(women 40, men 5\)"),
        ({"ceilings": {"men": "101%"}}, "men is 101%.*over 100%"),
        ({"floors": {"woman": 1}}, "unknown group 'woman'. Did you mean women"),
        ({"floors": {"men": 1, "MEN": 2}}, "names a group twice"),
        ({"floors": [0.45, 0]}, "such as 45%, not 0.45"),
        ({"floors": [-1, 0]}, "not -1"),
        ({"floors": [1]}, "each of the 2 groups"),
        ({"fill": "no"}, "true or false"),
    ],
)
def test_a_conflict_gets_one_line_with_its_numbers(given, message):
    with pytest.raises(InputError, match=message) as refusal:
        Seats.parse(SIZES, **{"seats": 50, **given})
    assert "\n" not in str(refusal.value)


def test_quotas_follow_p_within_the_bounds():
    assert Seats.parse(SIZES, 3).quotas([0.5, 0.5]).floors == (2, 1)
    assert Seats.parse(SIZES, 50).quotas([0.9, 0.1]).ceilings == (40, 10)
    assert Seats.parse(SIZES, 10, floors=[4, 0]).quotas([0.1, 0.9]).floors == (4, 6)


def test_the_first_group_wins_a_tie_for_a_quota_whatever_floats_make_of_it():
    assert 50 * 0.55 - 27 > 50 * 0.45 - 22
    assert Seats.parse(SIZES, 50).quotas([0.45, 0.55]).floors == (23, 27)


def random_problems(count):
    rng = np.random.default_rng(0)
    for _ in range(count):
        groups = rng.permutation(np.repeat(range(3), rng.integers(1, 4, 3)))
        seats = rng.integers(1, len(groups) + 1)
        split = np.bincount(groups[:seats], minlength=3)
        sizes = dict(zip("abc", np.bincount(groups).tolist(), strict=True))
        floors, ceilings = rng.integers(split + 1), split + rng.integers(3, size=3)
        yield Seats.parse(sizes, seats, floors, ceilings), rng.permutation(groups), rng


def test_the_guard_follows_its_definition():
    for seats, groups, rng in random_problems(300):
        guard, seated, forced = Guard(seats), np.zeros(3, int), 0
        floors, ceilings = seats.floors, seats.ceilings
        for i, j in enumerate(groups):
            reach = seated + np.bincount(groups[i + 1 :], minlength=3)
            free = seats.count - np.maximum(seated, floors).sum()
            may = seated[j] < ceilings[j] and (seated[j] < floors[j] or free > 0)
            must = reach[j] < floors[j] or np.minimum(ceilings, reach).sum() < seats.count
            wanted = rng.random() < 0.4
            assert (guard.may_take(j), guard.must_take(j)) == (may, must)
            assert guard.decide(j, wanted) == (must or (may and wanted))
            seated[j] += must or (may and wanted)
            forced += must and not wanted
        assert (guard.total, guard.forced) == (seats.count, forced)


def test_no_allowed_set_beats_offline():
    for seats, groups, rng in random_problems(100):
        values = -np.sort(rng.normal(size=len(groups)))
        totals = []
        for chosen in map(list, combinations(range(len(groups)), seats.count)):
            split = np.bincount(groups[chosen], minlength=3)
            if (seats.floors <= split).all() and (split <= seats.ceilings).all():
                totals.append(values[chosen].sum())
        assert values[offline(seats, groups)].sum() == pytest.approx(max(totals))
