"""The verdicts and their causes, on real runs."""

import shlex
from dataclasses import replace

import numpy as np
import pytest

from fairsel.core import Metric, Record, Results
from fairsel.report import Command, Runs, Table, headline, split_variance, summarize, verdicts
from fairsel.report.general import _seed_plots, _seeds
from fairsel.results import table_of_runs
from fairsel.secretary.sections import _cause


def judged(results):
    return {case.algorithm: headline(case).verdict for case in Runs(results).cases()}


def without_law(results):
    def hidden(record):
        details = {k: x for k, x in record.details.items() if k != "shares_without_top"}
        metrics = [metric._replace(exact=float("nan")) for metric in record.metrics]
        return replace(record, metrics=metrics, details=details)

    return replace(results, records=list(map(hidden, results.records)))


def cause_blocks(results, kind):
    (section,) = _cause.sections(Runs(results))
    return [block for block in section.blocks if isinstance(block, kind)]


ONLY_SA = {"fair": "noise", "sa": "instance", "scsa": "noise"}
NONE = dict.fromkeys(ONLY_SA, "noise")


@pytest.fixture(scope="module")
def drawn(compute):
    return compute("seed=0..59")


@pytest.mark.slow
def test_over_a_thousand_seeds_only_sa_depends_on_the_instance(compute):
    results = compute("dataset=synthetic_equal", "seed=0..999")
    assert judged(results) == judged(without_law(results)) == ONLY_SA
    table = split_variance(table_of_runs(results.records).frame()).set_index(
        ["algorithm", "metric", "group"]
    )
    g4 = table.loc["sa", "pick_rate", "g4"]
    assert g4.instance_var**0.5 == pytest.approx(0.1195, abs=0.017)  # 3.5 standard errors
    assert g4.observed_var == pytest.approx(g4.instance_var + g4.noise_var, rel=0.01)
    assert g4.noise_var**0.5 == pytest.approx(0.0034, abs=0.00005)


def test_sa_is_found_with_or_without_the_law_and_so_is_the_cause(drawn, findings_of):
    for results in (drawn, without_law(drawn)):
        assert judged(results) == ONLY_SA
        text = findings_of(results)
        assert "For sa, the seed changes who is picked" in text
        assert "58% of its picks to the single best candidate and 80% to the best two" in text
        assert "Which groups the best three are in explains 9" in text


def test_the_notebook_gives_the_headline_verdict(drawn):
    picks = (
        table_of_runs(drawn.records)
        .frame()
        .query("metric in ['pick_rate', 'max_rate'] and group != ''")
    )
    table = verdicts(picks, together=True)
    assert dict(zip(table.algorithm, table.verdict, strict=True)) == ONLY_SA


def test_a_fixed_data_seed_leaves_noise_alone(compute):
    results = compute("data_seed=0", "seed=0..19")
    assert judged(results) == judged(without_law(results)) == NONE


def test_repeated_data_seeds_find_sa_without_the_law(compute):
    results = without_law(compute("data_seed=0..9", "seed=0..2", "algorithm=sa"))
    lead = headline(*Runs(results).cases())
    assert (lead.verdict, lead.split.basis) == ("instance", "repeats")


def test_bank_is_steady_until_the_advised_command_subsamples_it(compute, data_dir, findings_of):
    results = compute("dataset=bank", "seed=0..9")
    assert judged(results) == NONE
    assert "the exact share of 31-40 goes from 66% to 15%" in findings_of(results)
    leaders, removed = cause_blocks(results, Table)
    assert [row[1] for row in leaders.rows[:3]] == ["31-40", "51-60", "upto30"]
    assert removed.rows[1][1].value == pytest.approx(0.417699 / 0.632121, abs=1e-4)
    (command,) = cause_blocks(results, Command)
    assert command.text == "fairsel -m dataset=bank dataset.subsample=0.8 seed=0..99"
    assert judged(compute(*shlex.split(command.text)[2:-1], "seed=0..19")) == ONLY_SA


@pytest.mark.parametrize("name", ["my file (2).csv", 'it\'s "$x" Größe.csv', "a\\b,c.csv"])
def test_the_advised_command_keeps_the_users_settings(compute, tmp_path, name):
    path = tmp_path / name
    path.write_text("true,1\n" + "".join(f"{'ab'[i % 2]},{i}\n" for i in range(30)))
    keys = {"dataset.path": str(path), "dataset.group": "true", "dataset.value": "1"}
    typed = [f"{key}={_cause._typed(value)}" for key, value in keys.items()]
    results = compute("dataset=table", *typed, "algorithm=sa", "trials=500", "seed=0,1")
    (command,) = cause_blocks(results, Command)
    (again,) = compute(*shlex.split(command.text)[2:-1], "algorithm=sa").records
    assert again.changed == keys | {"dataset.subsample": 0.8, "trials": 500}


def test_one_seed_has_no_verdict(compute, findings_of):
    results = compute("seed=0")
    assert set(judged(results).values()) == {"unknown"}
    assert "With one seed the spread over seeds is undefined" in findings_of(results)


def test_classification_is_judged_from_its_errors_or_its_repeats(compute, findings_of):
    blind = ("dataset=synthetic_classify", "algorithm=blind")
    assert "sampling noise is enough to explain" in findings_of(compute(*blind, "seed=0..3"))
    repeated = compute(*blind, "seed=0,1", "data_seed=0..2")
    assert "sampling noise is enough to explain" in findings_of(repeated)


def test_on_fixed_rows_the_spread_is_the_methods_own(compute):
    words = ("dataset=synthetic_classify", "dataset.sizes=[150,100]", "data_seed=0", "seed=0..3")
    runs = Runs(compute(*words, "algorithm=equalized_odds"))
    assert runs.answers[0].verdict == "method" and "own randomness" in str(runs.answers[0])
    row = split_variance(runs.table.frame()).set_index("metric").loc["parity_gap"]
    assert (row.method_var, row.noise_var) == pytest.approx((row.observed_var, 0))
    assert np.isnan(row.instance_var)


def test_a_tie_far_from_the_top_is_no_finding(compute, findings_of, tmp_path):
    rows = [f"{'a' if rank < 14 else 'b'},{rank}" for rank in range(1, 41)] + ["c,14"]
    (tmp_path / "tie.csv").write_text("\n".join(["dept,minutes", *rows]))
    table = ("dataset=table", f"dataset.path={tmp_path}/tie.csv", "dataset.lower_is_better=true")
    results = compute(*table, "dataset.group=dept", "dataset.value=minutes", "seed=0..4")
    found = split_variance(table_of_runs(results.records).frame()).query("metric == 'pick_rate'")
    assert (found.instance_var > 0.01 * found.noise_var).any()
    assert judged(results) == NONE and set(found.verdict) == {"noise"}
    assert "the instance adds too little to matter" in findings_of(results)


def classified(sd):
    """Twenty splits, over which parity_gap has this spread and a standard error of 0.02."""
    steps = np.linspace(-1, 1, 20)
    records = []
    for seed, gap in enumerate(0.2 + sd * steps / steps.std(ddof=1)):
        calm = [Metric(name, "", 0.5 + gap / 100, 0.02) for name in ("accuracy", "odds_gap")]
        metrics = [*calm, Metric("parity_gap", "", gap, 0.02)]
        records.append(
            Record("classify", "d", "m", seed, seed, "fit", 300, {}, {}, metrics, {}, {})
        )
    return Results(records)


@pytest.mark.parametrize(("sd", "expected"), [(0.026, "noise"), (0.04, "instance")])
def test_text_tables_figures_and_the_notebook_give_one_verdict(sd, expected):
    results = classified(sd)
    runs, table = Runs(results), table_of_runs(results.records).frame()
    (section,) = _seeds.sections(runs)
    overall, by_metric, _ = (block for block in section.blocks if isinstance(block, Table))
    row = split_variance(table).set_index("metric").loc["parity_gap"]
    assert row.p_value < 0.05  # alone, it would always be an alarm
    said = {
        "the seed changes" in str(section.findings[0]),
        overall.rows[0][overall.columns.index("Moved by")] == "split",
        by_metric.rows[0][by_metric.columns.index("parity_gap")] == "split",
        _seed_plots._tint(runs.cases()[0], ("parity_gap", "")) == _seed_plots.RED,
        row.verdict == "instance",
        "instance" in set(verdicts(table).verdict),
    }
    assert said == {expected == "instance"}


@pytest.mark.parametrize(("sd", "reach"), [(0.02, 0.0321), (0.04, 0.0642)])
def test_a_finding_first_says_how_far_one_seed_can_mislead(sd, reach):
    runs = Runs(classified(sd))
    (section,) = _seeds.sections(runs)
    found, (case,) = section.findings[0], runs.cases()
    assert found.estimate == pytest.approx(reach, abs=5e-5)
    gaps = case.values("parity_gap")
    assert f"from {case.measure('parity_gap').span(gaps.min(), gaps.max())}" in found.sentence
    assert "sampling noise" in found.sentence.lower()


def test_advice_on_a_table_follows_the_spread_seen_and_asks_for_no_more_rows():
    results = classified(0.01)
    table = table_of_runs(results.records).frame()
    row = split_variance(table, precision=0.002).set_index("metric").loc["parity_gap"]
    gap = summarize(table).set_index("metric").loc["parity_gap"]
    assert row.seeds_needed == pytest.approx((1.96 * gap.sd / 0.002) ** 2, abs=3)
    assert np.isnan(row.trials_needed)
    (section,) = _seeds.sections(Runs(results))
    assert "Test rows needed" not in section.blocks[-1].columns
    assert split_variance(table, precision=1e-9).seeds_needed.isna().all()
    assert split_variance(table.assign(value=0.2)).seeds_needed.isna().all()
