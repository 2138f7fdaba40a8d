import math
import random

import pytest

from fairsel import InputError
from fairsel.secretary import Fair, Rule, check_rule

PEOPLE = [*range(40)], ["a", "b"] * 20


class Records(Rule):
    """Takes a record that `wants` approves of."""

    records_only = True

    def start(self, problem, rng):
        self.best, self.all, self.rng = dict.fromkeys(problem.p, -math.inf), [], rng

    def offer(self, value, group, time):
        self.all.append(value)
        is_record = value > self.best[group]
        self.best[group] = max(value, self.best[group])
        return self.wants(value, time) and is_record


def test_every_built_in_rule_passes(built_in):
    assert check_rule(built_in) is None


def test_a_users_fair_rule_passes_on_the_users_data(my_fair):
    assert check_rule(my_fair, *PEOPLE) is None


def test_p_names_the_made_up_groups():
    assert check_rule(Fair(thresholds={"x": 0.1, "y": 0}), p={"x": 0.9, "y": 0.1}) is None


def test_a_draw_for_every_candidate_is_no_false_declaration():
    class Coin(Records):
        def wants(self, value, time):
            return self.rng.random() < time

    assert check_rule(Coin(), *PEOPLE) is None


@pytest.mark.parametrize(
    "wants",
    [
        lambda self, value, time: len(self.all) > 10,
        lambda self, value, time: len(self.all) > 2000,
        lambda self, value, time: time > 0.4 and value > 1.8 * sum(self.all) / len(self.all),
        lambda self, value, time: self.rng.random() < len(self.all) / 30,
    ],
    ids=["counts", "counts far", "others' values", "counts by chance"],
)
def test_a_false_declaration_is_caught(wants):
    with pytest.raises(InputError, match=r"Liar declares records_only.*only each group's records"):
        check_rule(type("Liar", (Records,), {"wants": wants})())


def test_taking_someone_who_is_no_record_needs_the_declaration_removed():
    class Desperate(Rule):
        records_only = True

        def offer(self, value, group, time):
            return time > 0.9

    with pytest.raises(InputError, match="not the best so far"):
        check_rule(Desperate())
    Desperate.records_only = False
    assert check_rule(Desperate(), *PEOPLE) is None


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: None, "returned None, not True or False"),
        (lambda: 1, "returned 1, not"),
        (lambda dice=random.Random(0): dice.random() < 0.1, "decided differently"),  # noqa: B008
    ],
)
def test_other_breaches(answer, cause):
    with pytest.raises(InputError, match=cause):
        check_rule(type("Odd", (Rule,), {"offer": lambda *_: answer()})())
