"""Claims: their limits, their verdicts and the command's exit codes."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel import InputError, report

NOISE = np.random.default_rng(0).normal(size=(2, 10))
NOISE = (NOISE - NOISE.mean(axis=1, keepdims=True)) / 100
BASE, MINE = 0.80 + NOISE[0], 0.82 + NOISE[0] + NOISE[1]


def table(**values):
    rows = [(name, seed, x) for name, xs in values.items() for seed, x in enumerate(xs)]
    return pd.DataFrame(rows, columns=["algorithm", "seed", "acc"])


RUNS = table(base=BASE, mine=MINE)
LIMIT = stats.ttest_rel(MINE, BASE, alternative="greater").confidence_interval().low


def test_the_limits_are_students_one_sided_ones():
    assert report.check(RUNS, "acc: mine > base").table.low.item() == pytest.approx(LIMIT)
    high = stats.ttest_1samp(MINE, 0, alternative="less").confidence_interval().high
    assert report.check(RUNS, "acc: mine < 1").table.high.item() == pytest.approx(high)


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        (f"acc: mine > base + {LIMIT - 1e-6}", "holds"),
        (f"acc: mine > base + {LIMIT + 1e-6}", "undecided"),
        ("acc:mine>base+5e-2", "refuted"),
        ("acc: base < mine - 0.005", "holds"),
        ("acc: base ≥ mine − .05", "holds"),
        ("acc: mine < base", "refuted"),
        ("acc: mine > -1", "holds"),
        ("acc: mine < 0.7", "refuted"),
    ],
)
def test_verdicts(claim, verdict):
    checked = report.check(RUNS, claim)
    assert checked.verdict == verdict and bool(checked) == (verdict == "holds")


def test_equal_values_satisfy_only_a_claim_that_allows_equality():
    runs = table(base=BASE, mine=BASE)
    assert report.check(runs, "acc: mine >= base").verdict == "holds"
    assert report.check(runs, "acc: mine > base").verdict != "holds"


def test_claims_share_the_level_by_holm():
    narrow = f"acc: mine > base + {LIMIT - 1e-6}"
    assert report.check(RUNS, narrow, "acc: mine > 0.5")
    verdicts = report.check(RUNS, narrow, "acc: mine > 0.9").table.verdict
    assert verdicts.tolist() == ["undecided", "refuted"]


def test_the_seeds_named_would_settle_it():
    checked = report.check(RUNS, "acc: mine > base + 0.018")
    n, effect = checked.table.seeds_needed.item(), 0.002 / NOISE[1].std(ddof=1)
    power = stats.nct.sf(stats.t.ppf(0.95, n - 1), n - 1, effect * np.sqrt(n))
    assert power == pytest.approx(0.8, abs=0.01) and f"About {n:.0f} seeds" in checked.text


def test_it_must_hold_in_each_condition():
    parts = {"x": RUNS, "y": table(base=MINE, mine=BASE), "z": table(base=BASE)}
    runs = pd.concat(part.assign(dataset=name) for name, part in parts.items())
    checked = report.check(runs, "acc: mine > base")
    assert checked.verdict == "refuted" and checked.table.verdict.tolist() == ["holds", "refuted"]
    assert "Left out 1 setting" in checked.text


def test_settings_and_tuning():
    runs = table(a=BASE - 0.1, b=MINE, base=BASE)
    runs["algorithm.lr"] = runs.algorithm.map({"a": 0.1, "b": 0.01})
    runs["algorithm"] = runs.algorithm.replace({"a": "mine", "b": "mine"})
    assert report.check(runs, "acc: lr=0.01 > lr=1e-1 + 0.1")
    assert report.check(runs, "acc: mine > base").verdict == "refuted"
    assert report.check(runs, "acc: mine > base", compare={"tune": "lr"})


@pytest.mark.parametrize("claim", ["acc: mine > base", "acc: base < mine", "acc: mine > 0.5"])
@pytest.mark.parametrize(("lost", "verdict"), [(1, "holds"), (5, "undecided"), (10, "undecided")])
def test_a_claim_does_not_hold_on_the_survivors_alone(claim, lost, verdict):
    mine = np.where(np.arange(10) < lost, np.nan, MINE + 0.1)
    checked = report.check(table(base=BASE, mine=mine), claim)
    assert checked.verdict == verdict and "no value" in checked.text


@pytest.mark.parametrize("claim", ["acc: mine > base", "acc: mine > 0.5"])
def test_one_seed_decides_nothing(claim):
    checked = report.check(table(base=[0.1], mine=[0.9]), claim)
    assert checked.verdict == "undecided" and "too few" in checked.text


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        ("mine > base", "Cannot read the claim"),
        ("acc: 0.5 < mine < 0.9", "Cannot read the claim"),
        ("ac: mine > base", "metric"),
        ("acc: mine > bsae + 0.1", "Unknown algorithm or setting 'bsae'"),
        ("acc: mine > base-50", "Unknown algorithm or setting 'base-50'"),
        ("acc: mine > 1 + 1", "Unknown algorithm or setting '1'"),
        ("acc: mine > mine", "the same on both sides"),
        ("acc: mine < 1e999", "too large"),
    ],
)
def test_a_bad_claim_gets_one_line(claim, message):
    with pytest.raises(InputError, match=message):
        report.check(RUNS, claim)


@pytest.mark.parametrize(("margin", "code"), [(0.005, 0), (0.05, 3), (0.019, 4)])
def test_the_exit_code(cli, margin, code):
    RUNS.to_csv(cli.folder / "runs.csv", index=False)
    ran = cli.here("check", "runs.csv", f"acc: mine > base + {margin}", check=False)
    assert ran.returncode == code and "mine minus base is 0.0200 over 10 seeds" in ran.stdout
