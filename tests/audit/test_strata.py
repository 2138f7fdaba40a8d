"""Audits within strata, and other columns that change a finding."""

import numpy as np
import pandas as pd
import pytest

from fairsel.audit._strata import StratifiedRates
from fairsel.audit._tally import Tally
from fairsel.audit.findings._agreement import agreement
from fairsel.report import Command, Table
from fairsel.report._contents import sections
from fairsel.report.page._cells import shown

KEYS = ("group=sex", "decision=hired")


@pytest.fixture
def teams(rows_of):
    """`teams(shop=(3, 10, 5, 20))`: 3 of 10 women and 5 of 20 men were hired in the shop."""

    def teams(**counts):
        kinds = [
            (sex, team, hired, n)
            for team, (a, women, c, men) in counts.items()
            for sex, k, total in (("f", a, women), ("m", c, men))
            for hired, n in (("yes", k), ("no", total - k))
        ]
        return rows_of("sex team hired", *kinds)

    return teams


def test_berkeley_from_its_counts_and_from_its_rows(audit, data_dir):
    path = data_dir / "berkeley.csv"
    keys = ("group=Gender", "decision=Admit", "positive_decision=Admitted")
    counts = pd.read_csv(path)
    people = counts.loc[counts.index.repeat(counts.Freq)].drop(columns="Freq")
    overall, again = audit(path, *keys, "count=Freq"), audit(people, *keys)
    assert overall.values == again.values and overall.screen == again.screen
    assert overall.values["uncorrected_p", "Female"] < 1e-21
    assert "disappears" in overall.screen[0] and "the ratio is 1.06" in overall.screen[1]
    keys += ("within=Dept",)
    within, again = audit(path, *keys, "count=Freq"), audit(people, *keys)
    assert within.values == again.values and within.screen == again.screen
    assert within.values["impact_ratio", "Female"] == pytest.approx(0.682, abs=5e-4)
    assert within.values["pooled_ratio", "Female"] == pytest.approx(1.058, abs=5e-4)
    first = within.findings[0]
    assert (first.low, first.high) == pytest.approx((0.970, 1.154), abs=5e-4)
    assert "not the same in every Dept" in str(first)
    assert "in A, Male was selected at 0.75 times the rate of Female" in within.screen[1]
    cells = counts.pivot_table("Freq", "Dept", ["Admit", "Gender"])
    parts, totals = cells.Admitted.to_numpy(), (cells.Admitted + cells.Rejected).to_numpy()
    rates = StratifiedRates(["f", "m"], parts, totals)
    assert rates.pair("f", "m").p_value == pytest.approx(0.232, abs=5e-4)
    assert rates.agreement("f", "m") == pytest.approx((18.83, 0.002), abs=5e-3, rel=0)


def test_a_column_that_removes_a_finding_is_named_in_it(audit, teams):
    people = teams(shop=(14, 20, 56, 80), office=(16, 80, 4, 20))
    people["status"] = people.hired.map({"yes": "starts", "no": "closed"})
    people["title"] = people.sex.map({"f": "Ms", "m": "Mr"})
    people["weekday"] = np.arange(len(people)) % 5
    found = audit(people, *KEYS)
    first, doubt = found.screen
    assert "at 0.50 times" in first and "disappears among people with the same team" in first
    assert "though team may carry a bias" in first and found.findings[1].role == "doubt"
    assert "may itself be the means of the bias" in doubt and "add dataset.within=team" in doubt
    assert not any(column in first + doubt for column in ("status", "title", "weekday"))
    (command,) = (x for x in next(sections(found.runs)).blocks if isinstance(x, Command))
    assert command.text.endswith("dataset.within=team") and "/" not in command.text
    within = audit(people, *KEYS, "within=team")
    assert within.values["pooled_ratio", ""] == pytest.approx(1)
    assert "could be chance" in within.screen[0] and "ignoring team" in within.screen[1]


def test_a_reversal_changes_the_reference(audit, teams):
    people = teams(shop=(90, 100, 600, 900), office=(270, 900, 15, 100))
    assert "the difference reverses" in audit(people, *KEYS).screen[0]
    first = audit(people, *KEYS, "within=team").findings[0]
    assert (first.subject, first.against, first.kind) == ("m", "f", "difference")


def test_a_column_that_hides_a_difference_is_named(audit, teams):
    first, doubt = audit(teams(shop=(400, 800, 160, 200), office=(20, 200, 260, 800)), *KEYS).screen
    assert "at 1.00 times" in first and "hides a difference" in first and "within=team" in doubt


def test_opposite_biases_do_not_cancel_into_an_all_clear(audit, teams):
    people = teams(shop=(30, 100, 60, 100), office=(60, 100, 30, 100))
    first, doubt = audit(people, *KEYS, "within=team").screen[:2]
    assert "But it is not the same in every team" in first
    assert (
        "in shop, f was selected at 0.50" in doubt and "in office, m was selected at 0.50" in doubt
    )


def test_a_stratum_with_one_group_has_no_ratio_and_says_why(audit, teams):
    found = audit(teams(shop=(20, 100, 40, 100), yard=(0, 0, 50, 60)), *KEYS, "within=team")
    assert found.values["pooled_ratio", "f"] == 0.5
    assert "60 of these groups' 260 people" in found.screen[1] and "(yard)" in found.screen[1]
    _, strata, _ = (x for x in next(sections(found.runs)).blocks if isinstance(x, Table))
    assert list(map(shown, strata.rows[-1][-2:])) == ["–", "only one group here"]
    apart = audit(teams(shop=(20, 100, 0, 0), yard=(0, 0, 50, 60)), *KEYS, "within=team")
    assert np.isnan(apart.values["pooled_ratio", ""])
    assert "no ratio for f, since no team has both" in apart.screen[0]


def test_equal_weights_change_no_finding(audit, teams):
    people = teams(shop=(14, 40, 56, 80), office=(16, 80, 8, 20)).assign(w=2.5)
    plain, weighted = (
        audit(people, *KEYS, "within=team", *x).findings[0] for x in ([], ["weight=w"])
    )
    assert (weighted.estimate, weighted.low) == pytest.approx((plain.estimate, plain.low))


def drawn(rng, sizes, rates):
    selected = rng.binomial(sizes, rates)
    names = list(map(str, range(sizes.shape[1])))
    return Tally(names, np.ones(len(names), bool), sizes, selected, 1.0 * selected, 1.0 * sizes)


DESIGNS = {  # each stratum's sizes of the groups, and its rate in the last group
    "unbalanced": ([[200, 20], [30, 150], [100, 100]], [0.6, 0.1, 0.3]),
    "sparse": ([[2, 3]] * 60, np.linspace(0.1, 0.6, 60)),
    "rare": ([[60, 200], [40, 100]], [0.02, 0.05]),
    "nearly all": ([[30, 40], [20, 50]], [0.97, 0.9]),
    "four groups": ([[150, 20, 60, 90], [30, 120, 60, 200]], [0.5, 0.2]),
}
DRAWS = 500
SLACK = 2 * np.sqrt(0.05 * 0.95 / DRAWS)


@pytest.mark.slow
@pytest.mark.parametrize("design", DESIGNS)
def test_the_pooled_ratios_interval_covers_the_truth(design):
    (sizes, base), rng = map(np.array, DESIGNS[design]), np.random.default_rng(0)
    truth = np.linspace(0.7, 1, sizes.shape[1])
    covered = 0
    for _ in range(DRAWS):
        *impacts, _ = drawn(rng, sizes, np.outer(base, truth)).rates.against(len(truth) - 1)
        covered += all(x.low <= ratio <= x.high for x, ratio in zip(impacts, truth, strict=False))
    assert covered / DRAWS >= 0.95 - SLACK


@pytest.mark.slow
@pytest.mark.parametrize("design", DESIGNS)
def test_equal_groups_in_unequal_strata_seldom_give_a_finding(design):
    (sizes, base), rng = map(np.array, DESIGNS[design]), np.random.default_rng(0)
    false = 0
    for _ in range(DRAWS):
        tally = drawn(rng, sizes, base[:, None])
        found = tally.comparison
        false += bool(found.sure) or any(agreement(tally, x).word == "no" for x in found.impacts)
    assert false / DRAWS <= 0.05 + SLACK


def test_equal_groups_of_very_unequal_sizes_seldom_give_a_finding():
    rng, sizes = np.random.default_rng(0), np.array([[12, 30, 200, 2000]])
    false = sum(bool(drawn(rng, sizes, 0.3).comparison.sure) for _ in range(DRAWS))
    assert false / DRAWS <= 0.05
