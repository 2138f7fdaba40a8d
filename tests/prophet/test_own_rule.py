"""Users' rules: the notebook calls, the contract check and the time estimate."""

import random

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError, prophet, secretary
from fairsel.prophet._experiment import Experiment
from fairsel.prophet.values._population import identical

PEOPLE = pd.DataFrame({"score": [3, 1, 4, 1, 5, 9, 2, 4], "team": list("aaabbbbb")})


class MyFair(prophet.Rule):
    """The fair prophet rule, from public names alone."""

    def start(self, problem, rng):
        self.problem, self.rng, self.reached = problem, rng, 1.0

    def offer(self, value, group, position):
        chance = self.problem.p[group] / self.problem.sizes[group] / 2
        values = self.problem.distributions[group]
        depth = values.sf(value) + self.rng.random() * values.pmf(value)
        take = depth < chance / self.reached
        self.reached -= chance
        return take


class Third(prophet.Rule):
    seen = 0

    def offer(self, value, group, position):
        self.seen += 1
        return self.seen == 3


def test_a_user_s_fair_rule_matches_the_exact_law():
    problem = {"value": "score", "group": "team", "data": PEOPLE, "p": [0.7, 0.3], "sizes": [1, 2]}
    found = prophet.simulate(MyFair(), **problem, trials=3000)
    law = prophet.exact(prophet.FairProphet(), **problem)
    assert found.exact.isna().all()
    assert (abs(found.value - law.exact) <= 4 * found.se).all()


def test_every_trial_meets_a_new_object():
    found = prophet.simulate(Third(), distributions=[[1], [2]], sizes=[2, 2], trials=50)
    assert found.query("metric == 'pick_rate'").value.tolist() == [1, 1, 0]


def test_the_rule_s_generator_does_not_tell_the_values():
    class Peeking(prophet.Rule):
        def start(self, problem, rng):
            self.guesses = rng.random(len(problem))

        def offer(self, value, group, position):
            return value == self.guesses[position]

    assert prophet.simulate(Peeking(), distributions="uniform", n=5, trials=200).value[0] == 0


def test_a_subclass_that_decides_for_itself_has_no_law():
    class Never(prophet.SC):
        def offer(self, value, group, position):
            return False

    assert prophet.simulate(Never(), distributions="uniform", n=3, trials=20).value[0] == 0
    with pytest.raises(InputError, match="No exact law"):
        prophet.exact(Never(), distributions="uniform", n=3)
    with pytest.raises(InputError, match="only on stream"):
        prophet.simulate(Never(), distributions="uniform", n=3, engine="fast")


def test_arrays_columns_and_observed_distributions_are_one_problem():
    options = {"seed": range(2), "trials": 500}
    by_column = prophet.simulate(prophet.SC(), "score", "team", data=PEOPLE, **options)
    by_array = prophet.simulate(prophet.SC(), PEOPLE.score.tolist(), PEOPLE.team, **options)
    observed = dict(list(PEOPLE.groupby("team").score))
    sizes = PEOPLE.team.value_counts()
    by_name = prophet.simulate(prophet.SC(), distributions=observed, sizes=sizes, **options)
    pd.testing.assert_frame_equal(by_column, by_array)
    pd.testing.assert_frame_equal(by_column, by_name)
    assert by_column.query("metric == 'mean_value'").value.nunique() == 2


@pytest.mark.parametrize(
    ("rule", "problem", "message"),
    [
        (prophet.SC, {"distributions": "norm", "n": 2}, "not its class"),
        (secretary.Fair(), {"distributions": "norm", "n": 2}, "not a prophet rule"),
        (prophet.SC(), {}, "Give either value and group"),
        (prophet.SC(), {"distributions": "norm"}, "Give either sizes"),
        (prophet.SC(), {"value": [1], "group": ["a"], "distributions": "norm"}, "Give either"),
        (prophet.SC(), {"distributions": "norm", "n": 2, "lower_is_better": True}, "observed"),
    ],
)
def test_bad_input(rule, problem, message):
    with pytest.raises(InputError, match=message):
        prophet.simulate(rule, **problem)


def test_built_in_rules_keep_the_contract(rule):
    assert prophet.check_rule(rule) is None


def test_a_good_rule_keeps_it_on_the_user_s_data():
    assert prophet.check_rule(MyFair(), "score", "team", data=PEOPLE, p={"a": 1, "b": 0}) is None


@pytest.mark.parametrize("source", [random.Random(0).random, np.random.default_rng(0).random])
def test_outside_randomness_is_caught(source):
    class Dice(prophet.Rule):
        def offer(self, value, group, position):
            return source() < 0.1

    with pytest.raises(InputError, match="decided differently"):
        prophet.check_rule(Dice())


def test_a_long_run_is_announced():
    def remarks(trials):
        return Experiment(identical("norm", 10**6), Third(), engine="auto", trials=trials).remarks()

    (line,) = remarks(10**7)
    assert "Third needs about" in line and "`trials`" in line
    assert not remarks(1)
