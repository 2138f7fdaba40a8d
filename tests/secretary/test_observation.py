"""Scores, pools and predictions."""

import math
from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from fairsel import InputError
from fairsel.secretary import (
    SA,
    Fair,
    LearnedDynkin,
    Live,
    Offline,
    Pegging,
    Problem,
    check_rule,
    exact,
    simulate,
)
from fairsel.secretary._experiment import Experiment
from fairsel.selection import Candidates, Trial, pool_sizes

VALUES, PREDICTIONS = [10, 8, 7, 4, 2], [3, 9, 6, 5, 2]


class Drawn:
    fixed = False

    def __init__(self, kind):
        self.kind, self.sizes = kind, {"a": 50, "b": 50}

    def draw(self, data_seed, p):
        values = getattr(np.random.default_rng(data_seed), self.kind)(size=100)
        return Candidates(("a", "b"), np.repeat([0, 1], 50), values)


@pytest.mark.parametrize(
    "kind, keys, expected, margin",
    [
        ("uniform", {"score_bias": [1, 0.5]}, 8.920, 0.005),
        ("uniform", {"score_bias": {"b": 0.5}, "floors": [0, 1]}, 9.097, 0.005),
        ("uniform", {"score_bias": [1, 0.5], "floors": 5}, 9.412, 0.005),
        ("normal", {"score_noise": [0.5, 2]}, 8.611, 0.044),
        ("normal", {"score_noise": [0.5, 2], "floors": 5}, 11.468, 0.044),
        ("normal", {"score_noise": [0.5, 2], "shrink": True}, 12.613, 0.044),
    ],
)
def test_offline_on_scores(kind, keys, expected, margin):
    experiment = Experiment(Drawn(kind), Offline(), engine="auto", trials=1, seats=10, **keys)
    seatings = (experiment.prepare(seed) for seed in range(500))
    totals = [seating._choices.offline.total_value for seating in seatings]
    assert abs(np.mean(totals) - expected) < 4 * math.hypot(stats.sem(totals), margin)


def instance_of(values, groups, **keys):
    candidates = Candidates(("a", "b"), np.array(groups), np.array(values, float))
    return (
        Experiment(candidates, SA(), engine="auto", trials=1, ties="row", **keys)
        .prepare(0)
        .instance
    )


def test_a_noisy_score_is_shrunk_towards_the_mean_by_its_part_of_the_variance():
    values, groups = [97, 103, 97, 103], [0, 0, 1, 1]  # mean 100, variance 9
    raw, shrunk = (
        instance_of(values, groups, score_noise=[0, 4], shrink=shrink).candidates
        for shrink in (False, True)
    )
    kept = np.where(raw.groups == 0, 1, 9 / (9 + 16))
    assert sorted(shrunk.scores) == pytest.approx(sorted(100 + (raw.scores - 100) * kept))


def test_predictions_err_evenly_on_both_sides():
    instance = instance_of([10] * 500, [0, 1] * 250, prediction_error=0.2)
    assert stats.kstest(instance.problem.predictions, stats.uniform(8, 4).cdf).pvalue > 0.01


def test_metrics_use_the_true_values():
    def law(values, **more):
        return exact(SA(), values, list("aab"), **more).set_index(["metric", "group"]).exact

    # With reversed scores, the truly best is picked as often as the worst otherwise is.
    honest, misled = law([3, 2, 1]), law([3, 2, 1], score=[1, 2, 3])
    assert misled["best_rate", ""] == pytest.approx(honest["pick_rate", "b"])
    assert misled["max_rate", "a"] == pytest.approx(honest["pick_rate", "b"])


def test_scores_that_equal_the_values_break_ties_alike():
    found = simulate(Offline(), [1] * 20, ["a"] * 20, seats=5, score_bias=1, seed=range(3))
    assert found.query("metric == 'top_recall'").value.tolist() == [1, 1, 1]


def test_a_pool_keeps_the_proportions_and_follows_the_data_seed():
    assert pool_sizes({"a": 1, "b": 1, "c": 998}, 10) == {"a": 1, "b": 1, "c": 8}
    assert pool_sizes({"a": 484, "b": 516}, 100) == {"a": 48, "b": 52}
    given = (Offline(), range(100), list("ab") * 50)
    drawn = simulate(*given, seats=2, pool=10, seed=range(4)).query("metric == 'total_value'")
    kept = simulate(*given, seats=2, pool=10, seed=range(4), data_seed=0)
    assert drawn.value.nunique() > 1 == kept.query("metric == 'total_value'").value.nunique()


@pytest.mark.parametrize(
    "rule, wait, value, best",
    [(LearnedDynkin(), 0.313, 6.359845, 0.235985), (Pegging(), 0.5, 7.327604, 0.125)],
)
def test_the_prediction_rules(rule, wait, value, best):
    problem, places = Problem._of({"a": 5}, {"a": 1.0})._with_predictions(np.array(PREDICTIONS))
    chances, rng = np.zeros(5), np.random.default_rng(0)
    for early in range(6):
        weight = stats.binom.pmf(early, 5, wait) / 120
        for order in permutations(range(5)):
            trial = Trial(rule, problem, rng)
            for i, row in enumerate(order):
                if trial.offer(VALUES[row], "a", wait if i < early else 1, places[row]):
                    chances[row] += weight
                    break
    assert [chances @ VALUES, chances[0]] == pytest.approx([value, best], abs=5e-7 + 1e-12)

    found = simulate(rule, VALUES, list("ababa"), prediction=PREDICTIONS, trials=3000)
    mean = found.query("metric == 'mean_value'").iloc[0]
    assert abs(mean.value - value) < 4 * mean.se
    check_rule(rule, VALUES, list("ababa"), prediction_error=0.3)
    with pytest.raises(InputError, match="needs predictions"):
        simulate(rule, VALUES, list("ababa"))


def first_taken(rule, arrivals):
    """The index of the pick, from each candidate's prediction, value and time."""
    live = Live(rule, ["a"], deadline=1, predictions=[u for u, _, _ in arrivals])
    answers = [live.offer(v, "a", time, candidate=i) for i, (_, v, time) in enumerate(arrivals)]
    return answers.index(True) if any(answers) else None


@pytest.mark.parametrize(
    "prediction, value, trusts",
    [(16.4, 10, True), (16.5, 10, False), (3.6, 10, True), (3.5, 10, False), (-9, -10, True)],
)
def test_trust_ends_at_an_error_relative_to_the_size_of_the_value(prediction, value, trusts):
    # Only a rule that still trusts takes the favourite this early.
    arrivals = [(prediction, value, 0.1), (50, 50, 0.2)]
    assert first_taken(LearnedDynkin(), arrivals) == (1 if trusts else None)


@pytest.mark.parametrize(
    "arrivals, taken",
    [
        ([(10, 9, 0.1), (8, 8, 0.2)], 0),  # one who could at most tie is not pegged
        ([(1, 4, 0.1), (10, 10, 0.2), (8, 8, 0.3)], 2),  # an earlier error still counts
        ([(5, 6, 0.6), (10, 10, 0.7)], 1),  # a late record is too far below the favourite
        ([(7, 9, 0.6), (10, 10, 0.7)], 0),  # and here it is near enough
    ],
)
def test_each_step_of_pegging(arrivals, taken):
    assert first_taken(Pegging(), arrivals) == taken


def test_live_with_predictions():
    live = Live(LearnedDynkin(), ["a"], n=3, predictions={"x": 5, "y": 9, "z": 7})
    assert not live.offer(6, "a", candidate="z")
    live = Live.loads(live.dumps())
    for candidate, message in ("z", "offered already"), (None, "with a prediction"):
        with pytest.raises(InputError, match=message):
            live.offer(8, "a", candidate=candidate)
    assert live.offer(8, "a", candidate="y") and live.seated == [2]


@pytest.mark.parametrize(
    "keys, message",
    [
        ({"shrink": True}, "needs score_noise"),
        ({"score_noise": -1}, "score_noise of a must be"),
        ({"prediction": PREDICTIONS, "prediction_error": 0.1}, "not both"),
        ({"score": [1, 2]}, "one length"),
    ],
)
def test_bad_input(keys, message):
    with pytest.raises(InputError, match=message):
        simulate(Fair(), VALUES, list("ababa"), **keys)
