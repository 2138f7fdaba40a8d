"""Judging across datasets: reference values, coverage, and what the first finding says."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fairsel import InputError, report
from fairsel.core import Question
from fairsel.report._contents import sections
from fairsel.report._results import as_table
from fairsel.report.general._overall import shown_suites
from fairsel.stats import Benchmark
from fairsel.stats._benchmark import interquartile_mean


def planted(means, datasets=8, seeds=4):
    """Each dataset has a scale of its own, and the noise is 5% of it."""
    rng = np.random.default_rng(0)
    rows = [
        (name, f"d{d}", seed, 2**d * rng.normal(mean, 0.05))
        for name, mean in means.items()
        for d in range(datasets)
        for seed in range(seeds)
    ]
    scale = pd.DataFrame({"dataset": [f"D{d}" for d in range(datasets)], "low": 0})
    scale["high"] = 2 ** np.arange(datasets)
    return pd.DataFrame(rows, columns=["algorithm", "dataset", "seed", "reward"]), scale


def asked(results, **keys):
    return report.Runs(as_table(results), Question.of(keys))


@pytest.mark.slow
def test_the_ranks_of_ucr85(data_dir):
    results = pd.read_csv(data_dir / "ucr85.csv")
    results.columns = ["algorithm", "dataset", "seed", "accuracy"]
    runs = asked(results.astype({"seed": int}))
    (suite,) = shown_suites(runs)
    places = [suite.methods.index(name) for name in ("resnet", "fcn", "encoder", "mlp")]
    ranks = suite.benchmark.ranks.mean(axis=1)[places]
    assert ranks == pytest.approx([1.994, 2.682, 3.682, 4.612], abs=5e-4)
    assert suite.benchmark.friedman[0] == pytest.approx(424.98, abs=5e-3)
    pair = suite.benchmark.pairs[places[0], places[1]]
    assert pair[:3] == (58, 3, 24) and pair.p_value == pytest.approx(2.5e-5, abs=5e-7)
    assert "like these, it is better than each of the others" in str(runs.answers[0])


def test_the_aggregates_of_atari(data_dir):
    results, scale = data_dir / "atari100k.csv", data_dir / "atari100k-scale.csv"
    table = report.aggregate(results, "score", scale).set_index(["algorithm", "statistic"])
    expected = {
        "IRIS": [(0.5012, 0.0695), (1.0459, 0.0965), (0.5117, 0.0245)],
        "SPR": [(0.3366, 0.0112), (0.6158, 0.0192), (0.5773, 0.0070)],
    }
    for name, figures in expected.items():
        rows = table.loc[name].loc[["iqm", "mean", "optimality_gap"]]
        found = np.column_stack([rows.value, rows.high - rows.value])
        assert found == pytest.approx(np.array(figures), abs=5e-5)
    (suite,) = shown_suites(asked(results, scale=scale))
    chance = suite.benchmark.chance_of_improvement(*map(suite.methods.index, expected))
    assert chance == pytest.approx(0.6104, abs=5e-5)


@pytest.mark.slow
def test_the_iqm_of_three_seeds_covers(data_dir):
    runs = pd.read_csv(data_dir / "atari100k.csv").query("algorithm == 'SPR'")
    runs = runs.merge(pd.read_csv(data_dir / "atari100k-scale.csv"))
    runs["x"] = (runs.score - runs.low) / (runs.high - runs.low)
    games = runs.pivot(index="dataset", columns="seed", values="x").to_numpy()
    truth, rng = stats.trim_mean(games, 0.25, axis=None), np.random.default_rng(0)
    draws = (np.take_along_axis(games, x, 1) for x in rng.integers(100, size=(4000, 26, 3)))
    low, high = np.array([interquartile_mean(list(x)).interval() for x in draws]).T
    assert ((low <= truth) & (truth <= high)).mean() >= 0.94


@pytest.mark.parametrize("seed", range(5))
def test_it_agrees_with_scipy(seed):
    values = np.random.default_rng(seed).integers(4, size=(4, 7, 3)).astype(float)
    benchmark = Benchmark([list(x) for x in values], 1)
    assert benchmark.friedman == pytest.approx(tuple(stats.friedmanchisquare(*values.sum(axis=2))))
    iqm = stats.trim_mean(values[0], 0.25, axis=None)
    assert benchmark.estimate("iqm", 0).value == pytest.approx(iqm)


def test_a_difference_of_means_has_welchs_test_and_one_of_iqms_has_yuens_error():
    a, b = np.random.default_rng(0).normal(0, [[1], [3]], (2, 40))
    benchmark = Benchmark([[a], [b]], 1)
    mean, iqm = (benchmark.estimate(x, 0).minus(benchmark.estimate(x, 1)) for x in ("mean", "iqm"))
    welch = stats.ttest_ind(a, b, equal_var=False)
    assert (mean.p_value, *mean.interval()) == pytest.approx(
        (welch.pvalue, *welch.confidence_interval())
    )
    yuen = stats.ttest_ind(a, b, equal_var=False, trim=0.25).statistic
    # Yuen's variance is over h(h − 1) for the h = 20 values kept. Ours is over n(n − 1)/4.
    assert iqm.value / np.sqrt(iqm.variances.sum()) == pytest.approx(yuen * np.sqrt(390 / 380))


@pytest.mark.parametrize(("sign", "gap"), [(1, 0.45), (-1, 0.75)])
def test_the_optimality_gap_is_the_distance_to_the_better_end(sign, gap):
    benchmark = Benchmark([[np.array([0.1, 1.4])]], sign)
    assert benchmark.estimate("optimality_gap", 0).value == pytest.approx(gap)


@pytest.mark.parametrize(("sign", "chance", "rank"), [(1, 0.75, 1), (-1, 0.25, 2)])
def test_the_chance_of_improvement_and_the_ranks_follow_the_direction(sign, chance, rank):
    benchmark = Benchmark([[np.array([2.0, 4])], [np.array([1.0, 3])]], sign)
    assert (benchmark.chance_of_improvement(0, 1), benchmark.ranks[0, 0]) == (chance, rank)


def test_a_dataset_with_more_runs_weighs_no_more():
    assert interquartile_mean([np.zeros(4), np.ones(96)]).value == pytest.approx(0.5)


def test_the_section_leads_and_its_table_has_every_dataset(tmp_path):
    results, scale = planted({"old": 0.5, "new": 0.7}, datasets=42, seeds=2)
    scale[1:].to_csv(tmp_path / "scale.csv", index=False, sep=";")
    runs = asked(results, scale=tmp_path / "scale.csv")
    section = next(sections(runs))
    these, others = section.findings
    assert [str(these), str(others)] == [str(x) for x in runs.answers if x.role != "doubt"][:2]
    assert (these.subject, these.verdict) == ("new", "best") and these.low < 0.7 < these.high
    assert "On these datasets its lead is not the seed" in str(these)
    assert "leaves out 1 dataset that the scale lacks: d0" in str(these)
    assert "For other datasets like these, it is better than old" in str(others)
    assert len(section.blocks[-1].rows) == 42


def test_equals_tie_and_few_datasets_speak_for_no_others():
    assert "cannot be told from" in str(asked(planted({"a": 1, "b": 1})[0]).answers[0])
    few = asked(planted({"a": 1, "b": 2}, datasets=4)[0])
    assert "b has the best mean on 4 of 4 datasets" in str(few.answers[0])
    assert "So few datasets cannot speak for others" in next(sections(few)).blocks[0]


def test_a_method_does_not_win_on_the_runs_that_survived():
    results, scale = planted({"steady": 0.5, "fragile": 0.9})
    results.loc[(results.algorithm == "fragile") & (results.seed < 2), "reward"] = np.nan
    table = report.aggregate(results, "reward", scale).set_index(["statistic", "algorithm"])
    assert table.value["mean_rank", "steady"] == 1 and np.isnan(table.value["iqm", "fragile"])
    assert table.undefined["iqm", "fragile"] == 16


def test_the_better_end_of_the_scale_is_one():
    results, scale = planted({"a": 0.2, "b": 0.6})
    table = report.aggregate(results, "reward", scale, better="lower").query("statistic == 'iqm'")
    assert table.value.tolist() == pytest.approx([0.8, 0.4], abs=0.03)


def test_what_is_lacking_is_left_out_and_counted():
    results, _ = planted({"a": 1, "b": 2})
    with pytest.warns(UserWarning, match="1 dataset on which not every method ran: d3"):
        table = report.aggregate(results.query("algorithm == 'a' or dataset != 'd3'"), "reward")
    assert set(table.datasets) == {7}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"high": 0}, "high equals low for D0"),
        ({"dataset": list("abcdefgh")}, "no row for any of the datasets"),
        ({"dataset": "d0"}, "two different rows for d0"),
    ],
)
def test_a_bad_scale_gets_one_line(change, message):
    results, scale = planted({"a": 1, "b": 2})
    with pytest.raises(InputError, match=message):
        report.aggregate(results, "reward", scale.assign(**change))


def test_a_rate_needs_no_scale_and_a_built_in_sweep_leads_with_the_seed(cli):
    sweep = ["-m", "dataset=synthetic_equal,synthetic_general", "algorithm=fair,sa", "seed=0..2"]
    ran = cli.here(*sweep, "trials=200", "report=false", "out=out")
    assert "across" not in ran.stdout
    rates = report.aggregate(cli.folder / "out", "pick_rate", better="higher")
    assert set(rates.statistic) == {"iqm", "mean", "optimality_gap", "mean_rank"}
    assert set(report.aggregate(cli.folder / "out", "share_gap").statistic) == {"mean_rank"}
