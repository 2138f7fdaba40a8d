import numpy as np
import pytest

from fairsel.core import InputError
from fairsel.secretary.engines._law import rank_law
from fairsel.secretary.rules._target_shares import best_rate, share_thresholds, success

GENERAL = (10, 100, 1000, 10000), (0.3, 0.25, 0.25, 0.2)


def test_reference_thresholds():
    small = share_thresholds((3, 2), (0.5, 0.5), 0.75)
    assert small == pytest.approx([0.503121, 0.496898], abs=5e-7)
    general = share_thresholds(*GENERAL, 0.8)
    assert general == pytest.approx([0.641399, 0.668124, 0.668124, 0.698534], abs=5e-7)


def test_the_best_rate():
    assert best_rate(*GENERAL) == pytest.approx(0.8417, abs=5e-5)
    assert success(*GENERAL, share_thresholds(*GENERAL)) == pytest.approx(0.159838, abs=5e-7)
    assert share_thresholds((1000,), (1.0,)) == pytest.approx([1 / np.e], abs=1e-5)


def test_every_group_gets_its_share():
    rng = np.random.default_rng(0)
    for _ in range(60):
        count = rng.integers(1, 6)
        sizes = (*rng.choice([1, 2, 5, 300], count).tolist(), 7)
        p = (*rng.dirichlet(np.full(count, 0.7)).tolist(), 0.0)
        rate = rng.choice([0.001, 0.3, 0.8, 0.99, 0.9999])
        law = rank_law(tuple(zip(sizes, share_thresholds(sizes, p, rate), strict=True)))
        assert [by_rank.sum() for by_rank in law] == pytest.approx(rate * np.array(p), rel=1e-6)


@pytest.mark.parametrize("rate", [0, 1, "high"])
def test_a_rate_out_of_range_is_refused(rate):
    with pytest.raises(InputError, match="above 0 and below 1"):
        share_thresholds(*GENERAL, rate)


def test_small_lopsided_groups_at_a_high_rate():
    sizes, p = (2, 2), (0.005, 0.995)
    law = rank_law(tuple(zip(sizes, share_thresholds(sizes, p, 0.9999), strict=True)))
    assert [by_rank.sum() / 0.9999 for by_rank in law] == pytest.approx(p)
