"""The notebook interface."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError
from fairsel.report import (
    Runs,
    compare,
    read_results,
    split_variance,
    summarize,
    verdicts,
    write_report,
)
from fairsel.results import table_of_runs

KEY = ["algorithm", "setting", "metric", "group"]


@pytest.fixture(scope="module")
def results(compute):
    return compute("algorithm=fair,scsa", "dataset.subsample=1.0,0.5", "seed=0..7", "trials=2000")


@pytest.fixture(scope="module")
def table(results):
    return table_of_runs(results.records).frame()


def test_each_setting_is_summarised_apart(table):
    found = summarize(table).set_index(KEY)
    expected = table.groupby(KEY, sort=False).value.agg(["mean", "std", "min", "max", "idxmin"])
    assert list(found.index) == list(expected.index)
    np.testing.assert_allclose(found[["mean", "sd", "min", "max"]], expected.iloc[:, :4])
    assert found.min_seed.tolist() == table.seed[expected["idxmin"]].tolist()
    assert set(found["dataset.subsample"]) == {0.5, 1.0}


def test_the_page_and_the_notebook_agree(results, table):
    case = Runs(results).cases()[0]
    rows = table[(table.algorithm == case.algorithm) & (table.setting == case.first.setting)]
    assert summarize(rows).high.tolist() == [s.high for s in case.summaries.values()]
    assert split_variance(rows).noise_var.tolist() == [s.noise for s in case.splits.values()]


def test_one_seed_has_an_interval_but_no_spread(table):
    found = summarize(table[table.seed == 3])
    assert found.sd.isna().all()
    assert (found.low < found.high).all()
    assert set(verdicts(table[table.seed == 3]).verdict) == {"unknown"}


def test_undefined_values_are_left_out_and_counted(compute):
    table = table_of_runs(compute("algorithm=sa", "trials=1", "seed=0..19").records).frame()
    picks = int(table.query("metric == 'pick_rate' and group == ''").value.sum())
    gap = summarize(table).set_index("metric").loc["share_gap"]
    assert 0 < picks < 20
    assert (gap.runs, gap.undefined) == (picks, 20 - picks)


def test_comparisons_pair_by_seed_within_a_setting(table):
    some = table[(table.algorithm == "fair") | (table.seed > 1)].sample(frac=1, random_state=0)
    found = compare(some, "fair", "scsa")
    assert (found.first_setting == found.second_setting).all()
    assert set(found.pairs) == {6}
    gaps = table.query("metric == 'share_gap' and seed > 1 and setting == 'trials=2000'")
    fair, scsa = (gaps[gaps.algorithm == name].value.to_numpy() for name in ("fair", "scsa"))
    row = found.query("metric == 'share_gap' and first_setting == 'trials=2000'").iloc[0]
    assert row.ratio == pytest.approx(fair.mean() / scsa.mean())
    assert row.flips == (np.sign(fair - scsa) != np.sign(row.difference)).sum() > 0


def test_a_swept_algorithm_meets_an_unswept_one(compute):
    swept = compute("algorithm=fair", "algorithm.thresholds=0.3,0.6", "seed=0,1").records
    found = compare(
        table_of_runs(swept + compute("algorithm=sa", "seed=0,1").records).frame(), "sa", "fair"
    )
    assert set(found.second_setting) == {"algorithm.thresholds=0.3", "algorithm.thresholds=0.6"}


def test_a_folder_its_file_and_plain_pandas_give_the_same(table, tmp_path):
    table.to_csv(tmp_path / "results.csv", index=False)
    plain = pd.read_csv(tmp_path / "results.csv")
    twice = pd.concat([table, table])
    for other in (read_results(tmp_path), read_results(f"{tmp_path}/results.csv"), plain, twice):
        pd.testing.assert_frame_equal(summarize(other), summarize(table))


@pytest.mark.parametrize(
    "options", [{"sep": ";", "decimal": ","}, {"sep": "\t", "encoding": "utf-16"}, {"index": True}]
)
def test_results_saved_by_a_spreadsheet_give_the_same(table, tmp_path, options):
    edited = table.assign(Remarks="checked").rename(columns={"seed": "Seed", "value": " VALUE"})
    edited.iloc[:, ::-1].to_csv(tmp_path / "results.csv", **{"index": False} | options)
    pd.testing.assert_frame_equal(read_results(tmp_path), table, check_exact=True)


def test_a_title_and_a_row_of_totals_are_left_out(table, tmp_path):
    (tmp_path / "results.csv").write_text(f"My sweep\n\n{table.to_csv(index=False)},,\nTotal,,7\n")
    with pytest.warns(UserWarning, match="totals or averages"):
        pd.testing.assert_frame_equal(read_results(tmp_path), table, check_exact=True)


def test_the_index_and_the_column_types_make_no_difference(table):
    indexed = table.set_index(["seed", "metric"], drop=False)
    for other in (indexed, table.convert_dtypes(), table.astype(object), table.astype("category")):
        figures = ["mean", "low", "high"]
        pd.testing.assert_frame_equal(summarize(other)[figures], summarize(table)[figures])


def test_no_rows_give_no_rows(table):
    assert all(f(table[:0]).empty for f in (summarize, split_variance, verdicts))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: summarize([1]), "must be a DataFrame or a file's path, not a list"),
        (lambda t: summarize(t.drop(columns="seed")), "lacks the columns seed"),
        (lambda t: summarize(t.assign(value="high")), "value must be a number, not 'high'"),
        (lambda t: summarize(t.assign(seed=None)), "seed must be a number"),
        (lambda t: summarize(t.assign(setting="")), "has two values of mean_value for fair"),
        (lambda t: summarize(t.assign(seed=np.inf)), "seed must be a whole number, not inf"),
        (lambda t: summarize(t.assign(seed=t.seed / 2)), "seed must be a whole number, not 0.5"),
        (lambda t: summarize(t.assign(seed=2**70)), "seed must be a whole number"),
        (lambda t: verdicts(t.assign(se=[[1, 2]] * len(t))), r"se must be a number, not \[1, 2\]"),
        (lambda t: summarize(t.assign(value=1j)), "value must be a number"),
        (lambda t: summarize(t.assign(total="all")), "total must be a number"),
        (lambda t: summarize(pd.concat([t, t.group], axis=1)), "more than one column group"),
        (lambda t: summarize(pd.concat({"a": t}, axis=1)), "lacks the columns"),
        (lambda t: compare(t, t.algorithm, "scsa"), "by text, not a Series"),
        (lambda t: write_report(t), "out must be a folder's path, not a DataFrame"),
        (lambda t: write_report(f"{__file__}/page"), "test_frames.py is a file"),
        (lambda t: read_results(experiment=t), "experiment must be a name"),
        (lambda t: split_variance(t, precision=0), "precision must be a number above 0"),
        (lambda t: compare(t, "fair", "scsb"), "Did you mean scsa"),
        (lambda t: compare(t, "fair", "fair"), "two different algorithms"),
        (lambda t: compare(t.assign(dataset=t.algorithm), "fair", "scsa"), "share no"),
    ],
)
def test_bad_input_is_named(table, call, message):
    with pytest.raises(InputError, match=message):
        call(table)


def test_a_missing_or_foreign_file_is_named(table, tmp_path):
    with pytest.raises(InputError, match=r"results\.csv: No such file"):
        read_results(tmp_path)
    table.drop(columns="metric").to_csv(tmp_path / "results.csv")
    with pytest.raises(InputError, match="no column 'metric'"):
        read_results(tmp_path)
    table.assign(seed=0.5).to_csv(tmp_path / "results.csv")
    with pytest.raises(InputError, match="row 2 needs a whole seed"):
        read_results(tmp_path)
    table.assign(trials="2,000").to_csv(tmp_path / "results.csv")
    with pytest.raises(InputError, match=r"decimals or thousands\. Give plain numbers"):
        read_results(tmp_path)
    with pytest.raises(InputError, match="does not hold all that the page needs"):
        write_report(tmp_path / "page", store=tmp_path)


def test_the_import_is_light():
    code = "import sys, fairsel.report; print(*{'matplotlib', 'mlflow', 'ray'} & set(sys.modules))"
    assert not subprocess.check_output([sys.executable, "-c", code], text=True).strip()


@pytest.mark.slow
def test_the_store_gives_the_folders_results_and_a_page(cli, tmp_path):
    cli.here("-m", "seed=0..2", "report=false", "out=out")
    store = cli.folder / "mlflow.db"
    folder, stored = (
        summarize(read_results(source)).sort_values(KEY, ignore_index=True)
        for source in (cli.folder / "out", store)
    )
    pd.testing.assert_frame_equal(folder, stored)
    page = write_report(tmp_path / "page", store=f"sqlite:///{store}")
    assert "9 runs" in page.read_text(encoding="utf-8")
    with pytest.raises(InputError):
        read_results(tmp_path / "absent.db")
    assert not (tmp_path / "absent.db").exists()
