import math

import numpy as np
import pytest
from hypothesis import given, strategies as st

from fairsel.core import run_whole
from fairsel.secretary import SA
from fairsel.secretary._experiment import Experiment
from fairsel.secretary.engines._law import rank_law
from fairsel.selection import Candidates


def exact(record, metric):
    return [m.exact for m in record.metrics if m.metric == metric and m.group]


def overall(record, metric):
    return next(m.exact for m in record.metrics if m.metric == metric and not m.group)


def test_the_classic_rule_by_rank():
    (law,) = rank_law(((10**6, 1 / math.e),))
    assert law[:4] == pytest.approx([0.367879, 0.135335, 0.061837, 0.030864], abs=5e-7)
    assert law.sum() == pytest.approx(1 - 1 / math.e)


def test_two_small_groups():
    first, second = rank_law(((3, 0.5), (2, 0.5)))
    assert [first.sum(), second.sum()] == pytest.approx([0.380729, 0.369271], abs=5e-7)
    assert [first[0], second[0]] == pytest.approx([0.261458, 0.271875], abs=5e-7)


def test_with_no_wait_the_first_arrival_is_taken():
    assert np.concatenate(rank_law(((30_000, 0.0), (10_000, 0.0)))) == pytest.approx(1 / 40_000)


pools = st.tuples(st.integers(1, 50_000), st.sampled_from([0, 1e-4, 0.01, 0.3, 0.5, 0.99, 1]))


@given(st.lists(pools, min_size=1, max_size=4))
def test_nobody_is_picked_only_if_every_best_came_early(pools):
    law = rank_law(tuple(pools))
    assert sum(map(np.sum, law)) == pytest.approx(1 - math.prod(t for _, t in pools), abs=1e-9)
    assert all((np.diff(by_rank) <= 1e-15).all() for by_rank in law)


def test_unequal_priors(compute):
    (fair,) = compute("dataset=synthetic_general", "algorithm=fair").records
    picks, maxima = (
        [0.349351, 0.195834, 0.195834, 0.096941],
        [0.238562, 0.148537, 0.148537, 0.08102],
    )
    assert exact(fair, "pick_rate") == pytest.approx(picks, abs=5e-7)
    assert exact(fair, "max_rate") == pytest.approx(maxima, abs=5e-7)
    shares = np.array(picks) / sum(picks)
    gap = np.abs(shares - [0.3, 0.25, 0.25, 0.2]).sum() / 2
    assert overall(fair, "share_gap") == pytest.approx(gap, abs=2e-6)


@pytest.mark.parametrize(
    ("dataset", "picks", "maxima"),
    [
        ("synthetic_equal", 1.3328, 1.7123),
        ("synthetic_general", 1.3256, 1.6761),
        ("bank", 1.3704, 1.8178),
        ("pokec", 1.3704, 1.8178),
        ("ufrgs", 1.1865, 1.3591),
    ],
)
def test_the_gain_of_fair_over_scsa(compute, request, dataset, picks, maxima):
    if not dataset.startswith("synthetic"):
        request.getfixturevalue("data_dir")
    fair, scsa = compute(f"dataset={dataset}", "algorithm=fair,scsa").records
    gains = [overall(fair, name) / overall(scsa, name) for name in ("pick_rate", "max_rate")]
    assert gains == pytest.approx([picks, maxima], abs=5e-5)


@pytest.mark.parametrize(
    ("dataset", "picks", "maxima"),
    [
        (
            "bank",
            [0.071728, 0.417699, 0.007034, 0.135661, 0],
            [0.061837, 0.367879, 0.004843, 0.135335, 0],
        ),
        ("pokec", [0.001554, 0.630384, 0.000183, 0, 0], [0.001551, 0.367879, 0.000178, 0, 0]),
        ("ufrgs", [0.056796, 0.575324], [0.030864, 0.367879]),
    ],
)
def test_sa_on_real_data(compute, data_dir, dataset, picks, maxima):
    (sa,) = compute(f"dataset={dataset}", "algorithm=sa").records
    assert exact(sa, "pick_rate") == pytest.approx(picks, abs=5e-7)
    assert exact(sa, "max_rate") == pytest.approx(maxima, abs=5e-7)


def test_scsa_draws_each_group_with_its_own_p(compute):
    (record,) = compute("dataset=synthetic_general", "algorithm=scsa", "trials=1").records
    shares = [metric.exact for metric in record.metrics if metric.metric == "pick_share"]
    assert shares == pytest.approx([0.3, 0.25, 0.25, 0.2])


def outcome_of_sa(groups, favourable=None):
    """On candidates who are given best first."""
    values = -np.arange(len(groups), dtype=float)
    candidates = Candidates(("a", "b"), np.array(groups), values, favourable)
    return run_whole(Experiment(candidates, SA(), engine="fast", trials=100_000), 0, 0)


def test_the_shares_without_the_top_are_those_of_the_shorter_lists():
    groups = [0, 1, 1, 0, 1, 0, 0]
    found = outcome_of_sa(groups).details["shares_without_top"]
    assert len(found) == 4
    for removed, shares in enumerate(found):
        metrics = outcome_of_sa(groups[removed:]).metrics
        assert shares == pytest.approx({m.group: m.exact for m in metrics if m[0] == "pick_share"})


def test_the_favourable_share_of_the_picks():
    metrics = outcome_of_sa([0] + [1] * 999, np.arange(1000) == 1).metrics
    (share,) = (metric for metric in metrics if metric.metric == "favourable_share")
    assert share.exact == pytest.approx(0.135335 / 0.632121, abs=1e-5)
    assert abs(share.value - share.exact) < 4 * share.se
