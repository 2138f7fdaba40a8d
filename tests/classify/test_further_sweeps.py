"""The further methods in a sweep, and their sections of the report."""

import pickle

import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.base import clone

from fairsel import InputError
from fairsel.classify import Baseline, Consistent, Experiment, Private
from fairsel.classify.datasets._public import synthetic_classify
from fairsel.classify.sections import _methods, _privacy, _probes
from fairsel.core import stream
from fairsel.report import Plot, Runs, Table
from fairsel.secretary.datasets.scores import scored
from fairsel.secretary.sections import _pipeline

SMALL = ("dataset=synthetic_classify", "dataset.sizes=[300,200]")
SCORED = ("dataset=scored", "dataset.source.sizes=[300,200]", "trials=2000")


def values(record):
    return {m[:2]: m.value for m in record.metrics}


def section(module, results):
    """The module's one section, with its figures drawn, and its tables as lists of records."""
    (found,) = module.sections(Runs(results))
    for plot in (block for block in found.blocks if isinstance(block, Plot)):
        plot.draw(figure := Figure(layout="constrained"))
        assert all(axes.lines for axes in figure.axes if axes.get_visible())
    tables = [block for block in found.blocks if isinstance(block, Table)]
    return found, [[dict(zip(t.columns, row, strict=True)) for row in t.rows] for t in tables]


def mean(cell):
    return float(str(cell).split()[0].replace("−", "-"))


@pytest.mark.parametrize(
    "method", [Consistent(), Private(bounds={"skill": [-3, 3]}, categories={"group": ["g1", "g2"]})]
)
def test_it_clones_and_pickles(method):
    data = synthetic_classify(None, sizes=[60, 40])
    X = data.X[["skill", "group"]]
    model = clone(method).set_params(group="group", random_state=0).fit(X, data.y)
    for copy in (pickle.loads(pickle.dumps(model)), clone(model).fit(X, data.y)):
        assert np.array_equal(copy.predict_proba(X), model.predict_proba(X))


def test_the_privacy_section_orders_epsilon_and_says_that_records_are_not_private(compute):
    results = compute(*SMALL, "algorithm=baseline,private", "algorithm.epsilon=10,0.1", "seed=0,1")
    found, (rows,) = section(_privacy, results)
    assert [row["ε"] for row in rows] == ["0.1", "10", "not private"]
    noisy = [values(r) for r in results.records if r.details.get("privacy_epsilon") == 0.1]
    error = 1 - np.mean([run["accuracy", "g2"] for run in noisy])
    assert mean(rows[0]["Error, g2"]) == pytest.approx(error, abs=1e-3)
    assert "records are not private" in found.blocks[0]
    answer = Runs(results).answers[0]
    assert (answer.role, answer.picture) == ("answer", found.blocks[1].name)


def test_the_probes_of_a_sweep_tell_reading_the_group_from_a_proxy(compute):
    probes = ("dataset.graph={district:[group]}", "dataset.intervene={skill:3}", "dataset.bias=3")
    results = compute(*SMALL, "algorithm=baseline,blind", *probes)
    plain, blind = map(values, results.records)
    assert blind["flip_rate", ""] == 0 < blind["graph_flip_rate", ""] < plain["flip_rate", ""]
    assert plain["intervention_effect", "g2"] > plain["intervention_effect", "g1"] > 0
    curve = results.records[0].details["sensitivity"]
    assert curve["deprived"] == "g2"
    assert max(curve["effect"]) < 0
    found, (flips, changes) = section(_probes, results)
    assert "Causes assumed: group → district." in found.blocks
    assert mean(flips[0]["All else fixed"]) == pytest.approx(plain["flip_rate", ""], abs=1e-3)
    assert mean(changes[2]["Change"]) == pytest.approx(plain["intervention_effect", "g2"], abs=1e-3)


def test_consistent_is_reported_beside_the_baseline(compute):
    results = compute(*SMALL, "algorithm=baseline,consistent")
    _, ((plain, moved),) = section(_methods, results)
    assert (plain["Method"], moved["Method"]) == ("baseline", "consistent")
    expected = values(results.records[1])["shift_rate", ""]
    assert mean(moved["shift_rate"]) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("favourable", [0, 1])
def test_a_candidates_value_is_the_score_for_the_favourable_outcome(favourable):
    data = synthetic_classify(None, sizes=[300, 200])
    data = type(data)(data.X, data.y, data.group, favourable, None)
    candidates = scored(None, source=(data, {}), model=Baseline()).draw(4, {})
    experiment = Experiment(data, Baseline())
    split = experiment.prepare(4)
    scores = experiment.fit(split, stream(0)).predict_proba(split.test.X)
    assert candidates.values == pytest.approx(scores[:, favourable])
    assert np.array_equal(candidates.groups, split.test.groups)
    assert np.array_equal(candidates.favourable, split.test.y == favourable)


def test_the_fair_rule_picks_from_the_group_that_biased_scores_shut_out(compute):
    results = compute(*SCORED, "dataset.source.bias=4", "algorithm=sa,fair", "seed=0,1")
    _, (rows,) = section(_pipeline, results)
    shares = {row["Rule"]: row["Share, g2"].value for row in rows}
    assert shares["sa"] < 0.1
    fair = [r.metrics for r in results.records if r.algorithm == "fair"]
    share = [m for metrics in fair for m in metrics if m[:2] == ("pick_share", "g2")]
    assert shares["fair"] == pytest.approx(np.mean([m.value for m in share]), abs=1e-3)
    assert all(m.value - 4 * m.se > 0.1 for m in share)
    right = [values(r)["favourable_share", ""] for r in results.records if r.algorithm == "sa"]
    shown = next(row["Truly favourable"].value for row in rows if row["Rule"] == "sa")
    assert shown == pytest.approx(np.mean(right), abs=1e-3)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ((*SMALL, "algorithm=private", "algorithm.epsilon=0"), "epsilon must be a number above 0"),
        ((*SMALL, "algorithm=private", "dataset.bounds=null"), "No bounds or categories"),
        ((*SMALL, "dataset.graph={skill:[district],district:[skill]}"), "has a cycle"),
        ((*SMALL, "dataset.graph={skil:[group]}"), "Did you mean skill"),
        ((*SMALL, "dataset.intervene={age:3}"), "Unknown column to set"),
        ((*SMALL, "dataset.confounding=2"), "strength must be"),
        (("dataset=scored", "dataset.source=synthetic_equal"), "must be a classification dataset"),
        (("dataset=scored", "dataset.model=sa"), "cannot score these rows"),
    ],
)
def test_bad_input_stops_the_sweep_before_it_starts(compute, overrides, message):
    with pytest.raises(InputError, match=message):
        compute(*overrides)
