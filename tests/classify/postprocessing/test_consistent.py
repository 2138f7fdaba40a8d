import numpy as np
import pytest
from hypothesis import given, strategies as st

from fairsel import InputError
from fairsel.classify import Baseline, Consistent, ConsistentScores, Experiment
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.core import run_whole, stream

DATA = synthetic_classify(None, sizes=[150, 150]).take(np.random.default_rng(0).permutation(300))
X, y = DATA.X, DATA.y
unit = st.floats(0, 1)


@given(st.lists(st.tuples(unit, unit, unit), max_size=30), st.integers(1, 6), unit, unit)
def test_each_score_is_the_nearest_that_the_window_allows(people, window, epsilon, factor):
    live, done = ConsistentScores(window=window, epsilon=epsilon / 4, distance=factor), []
    for *x, score in people:
        given = live.adjust(x, score)
        slack = [
            factor * np.linalg.norm(np.subtract(x, other)) + epsilon / 4 - abs(given - earlier)
            for other, earlier in done[-window:]
        ]
        assert min(slack, default=0) > -1e-9
        if abs(given - score) > 1e-9:  # a bound on the side of the raw score is tight
            sides = [(score - given) * (given - earlier) for _, earlier in done[-window:]]
            assert any(s < 1e-9 and side > -1e-9 for s, side in zip(slack, sides, strict=True))
        done.append((x, given))


def test_a_decision_measures_only_the_window():
    sizes = []

    def metric(a, b):
        sizes.append(len(a))
        return np.abs(a - b).sum(axis=1)

    live = ConsistentScores(window=3, distance=metric)
    for x in range(6):
        live.adjust([x, 0], 0.5)
    assert sizes == [1, 2, 3, 3, 3]


def broken_pairs(scores, points, window, epsilon):
    excess = np.abs(scores[:, None] - scores) - np.linalg.norm(points[:, None] - points, axis=2)
    lag = np.subtract.outer(*[np.arange(len(scores))] * 2)
    return ((excess > epsilon + 1e-9) & (lag > 0) & (lag <= window)).sum()


@pytest.mark.parametrize("own_metric", [False, True])
def test_the_estimator_breaks_no_bound_that_its_base_model_breaks(own_metric):
    features = X[["skill", "experience", "district"]]
    points = (features / (features.max() - features.min()) / 3**0.5).to_numpy()
    options = {"window": 10, "epsilon": 0.02}
    model = Consistent(group="group", **options)
    if own_metric:
        model.set_params(distance=lambda a, b: (a.skill - b.skill).abs() / 10)
        points = X[["skill"]].to_numpy() / 10
    plain = Baseline(group="group").fit(X, y)
    assert broken_pairs(plain.predict_proba(X)[:, 1], points, **options) > 100
    assert broken_pairs(model.fit(X, y).predict_proba(X)[:, 1], points, **options) == 0


def test_a_run_says_how_far_the_scores_moved():
    experiment = Experiment(DATA, Consistent(), distance=0.5)
    found = {m.metric: m.value for m in run_whole(experiment, 0, 0).metrics}
    train, test, _ = split = experiment.prepare(0)
    moved = experiment.fit(split, stream(0))
    plain = Baseline(group="group").fit(train.X, train.y)
    shifts = np.abs(moved.predict_proba(test.X) - plain.predict_proba(test.X))[:, 1]
    assert moved.distance == 0.5
    assert 0 < found["shift_rate"] == pytest.approx((shifts > 1e-9).mean())
    assert found["mean_shift"] == pytest.approx(shifts.mean())


@pytest.mark.parametrize(
    ("x", "score", "message"),
    [
        ([0, 0], 0.5, "2 features, but earlier rows had 1"),
        ([np.nan], 0.5, "finite numbers"),
        (["tall"], 0.5, "only numbers"),
        ([0], np.nan, "score must be"),
    ],
)
def test_a_refused_call_leaves_the_stream_as_it_was(x, score, message):
    live = ConsistentScores(window=1, epsilon=0)
    live.adjust([0], 0.25)
    with pytest.raises(InputError, match=message):
        live.adjust(x, score)
    assert live.adjust([0], 0.75) == 0.25


@pytest.mark.parametrize("options", [{"window": 0}, {"epsilon": -1}, {"distance": "near"}])
def test_bad_settings_are_named(options):
    with pytest.raises(InputError, match=f"{next(iter(options))} must be"):
        Consistent(group="group", **options).fit(X, y)


@pytest.mark.parametrize(
    ("metric", "message"),
    [(lambda a, b: (a - b)[:, 0] ** 2, "not a metric"), (lambda a, b: 1.0, "for each pair")],
)
def test_a_distance_that_is_no_metric_is_named(metric, message):
    live = ConsistentScores(epsilon=0, distance=metric)
    with pytest.raises(InputError, match=message):
        for x in (0, 1, 0.5):
            live.adjust([x], x)
