"""Classification over seeds: comparisons on one table, and self-consistency on one split."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from fairsel.classify._data import pack, unpack
from fairsel.classify.sections import _self_consistency
from fairsel.report import Runs, compare
from fairsel.report._contents import sections
from fairsel.report._results import as_table
from fairsel.report.page.drawing._render import save
from fairsel.results import table_of_runs

SMALL = ("dataset=synthetic_classify", "dataset.sizes=[150,100]", "seed=0..3")


@pytest.fixture(scope="module")
def resplit(compute):
    return compute(*SMALL, "algorithm=baseline,blind", "dataset.test_size=0.4")


def test_a_table_alone_gives_the_direction_and_the_corrected_interval(resplit):
    table = table_of_runs(resplit.records).frame()
    own_file = table_of_runs([replace(record, changed={}) for record in resplit.records]).frame()
    of_release_1 = table.loc[:, :"exact"].assign(setting="")
    gaps = table.query("metric == 'parity_gap'").value.to_numpy().reshape(2, 4)
    for form, overlap in ((table, 4 / 6), (own_file, 4 / 6), (of_release_1, 3 / 7)):
        row = compare(form, "baseline", "blind").query("metric == 'parity_gap'").iloc[0]
        half = stats.t.isf(0.025, 3) * np.std(gaps[0] - gaps[1], ddof=1) * (1 / 4 + overlap) ** 0.5
        assert row.difference - row.corrected_low == pytest.approx(half)
        assert row.better == "lower"
        assert row.win_chance == np.mean(1 + np.sign(gaps[1] - gaps[0])) / 2


def test_the_page_says_that_the_interval_is_about_this_table(resplit):
    for runs in (Runs(resplit), Runs(as_table(table_of_runs(resplit.records).frame()))):
        found = {section.title: section for section in sections(runs)}
        assert "about this table" in str(found["How the algorithms compare"].blocks)
        assert "Does the seed change who is chosen?" not in found


def test_stored_decisions_are_bounded_and_come_back():
    rng = np.random.default_rng(0)
    groups, decisions = (rng.random((2, 50_000)) < [[0.001], [0.5]]).astype(int)
    stored = pack(decisions, groups)
    assert len(stored["bits"]) <= 1000
    large, small = unpack(stored)
    np.testing.assert_array_equal(large, decisions[groups == 0][:3000])
    np.testing.assert_array_equal(small, decisions[groups == 1])


def test_self_consistency_is_the_agreement_of_pairs_of_seeds(compute, tmp_path):
    results = compute(*SMALL, "algorithm=baseline,equalized_odds", "data_seed=0")
    runs = Runs(results)
    steady, randomised = map(_self_consistency._measure, runs.cases())
    assert steady.overall == (1, 1, 1)
    by_seed = [unpack(record.details["decisions"]) for record in randomised.case.records]
    for j, group in enumerate(randomised.by_group):
        rates = randomised.case.values("positive_rate", group)
        np.testing.assert_allclose([seed[j].mean() for seed in by_seed], rates)
        agree = np.mean([a[j] == b[j] for a, b in combinations(by_seed, 2)])
        assert randomised.by_group[group][0] == pytest.approx(agree)
    agree = np.mean([np.hstack(a) == np.hstack(b) for a, b in combinations(by_seed, 2)])
    (section,) = _self_consistency.sections(runs)
    assert f"different decisions to {1 - agree:.1%} of the same people" in str(section.findings[0])
    save(section.blocks[1], tmp_path / "figure")
    older = [replace(record, details={}) for record in results.records]
    assert not list(_self_consistency.sections(Runs(replace(results, records=older))))
