"""Curves, from what a function returns to the store, the files and the page's sentences."""

import json
import math
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st
from mlflow import MlflowClient

import fairsel
from fairsel import InputError, report
from fairsel.core import Curve, Question
from fairsel.functions import outcome_of
from fairsel.report import Plot, Runs
from fairsel.report._results import as_table
from fairsel.report.general._learning import sections
from fairsel.report.page.drawing._render import save
from fairsel.results import curves_frame, read_curves, write_curves


@pytest.mark.parametrize(
    ("returned", "steps"),
    [
        ({"loss": [3, 2.0, np.float32(1)]}, [0, 1, 2]),
        ({"loss": np.array([[3], [2], [1]])}, [0, 1, 2]),
        ({"loss": {20: 1, 5: 3, 10: 2}}, [5, 10, 20]),
        ({"loss": pd.Series([3, 2, 1], [5, 10, 20])}, [5, 10, 20]),
        ({"Epoch": range(1, 4), "loss": (3, 2, 1)}, [1, 2, 3]),
        (pd.DataFrame({"step": [5, 10, 20], "loss": [3, 2, 1]}), [5, 10, 20]),
        ([3, 2, 1], [0, 1, 2]),
    ],
)
def test_each_form_of_a_curve(returned, steps):
    found = outcome_of(returned)
    (metric,), (curve,) = found.metrics, found.curves
    assert (metric.value, curve.values.tolist(), curve.steps.tolist()) == (1, [3, 2, 1], steps)


def test_a_curve_that_ends_undefined_has_no_value():
    assert math.isnan(outcome_of({"loss": [1, None, math.inf]}).metrics[0].value)


@given(st.dictionaries(st.floats(-1e300, 1e300), st.floats(), min_size=1))
def test_a_curve_is_stored_to_the_last_bit(points):
    curve = Curve.of("loss", "", list(points.values()), list(points))
    read = Curve.from_stored(json.loads(json.dumps(curve.stored(), allow_nan=False)))
    np.testing.assert_array_equal([read.steps, read.values], [curve.steps, curve.values])


@pytest.mark.slow
def test_a_sweep_its_store_and_its_folder_agree(own_folder):
    def train(seed, lr=0.1):
        loss = [lr / (step + seed + 3) for step in range(600 + seed)]
        return {"loss": [*loss, math.nan] if (seed, lr) == (2, 0.2) else loss, "size": 3}

    Path("out").mkdir()
    Path("out/curves.csv").write_text("mine")
    keys = {"algorithm": train, "seed": range(3), "out": "out", "report": False}
    done = fairsel.run("algorithm.lr=0.1,0.2", **keys, ray={"workers": 0}, compare={"step": 7})
    assert Path("out/curves.csv").read_text() == "mine"
    written = pd.read_csv("out/curves-2.csv")
    assert list(written) == list(done.curves) and len(written) == 2 * 1803 + 1
    np.testing.assert_array_equal(written.value, done.curves.value)
    assert done.results.query("metric == 'loss'").value.iloc[0] == 0.1 / 602
    assert "each run counts with its value at step 7" in repr(done)
    expected = report.curves(done.curves, "loss")
    for source in "out", "out/curves-2.csv", "mlflow.db":
        found = report.curves(source, "loss").sort_values(["setting", "step"], ignore_index=True)
        pd.testing.assert_frame_equal(
            found, expected.sort_values(["setting", "step"], ignore_index=True)
        )

    client, run_ids = MlflowClient(f"sqlite:///{own_folder}/mlflow.db"), written.run_id.unique()
    history = {m.step: m.value for m in client.get_metric_history(run_ids[0], "loss")}
    assert len(history) == 500 and history[0] == 0.1 / 3 and history[599] == 0.1 / 602
    assert math.isnan(client.get_run(run_ids[-1]).data.metrics["loss"])


def log_of(**curves):
    """Each algorithm's function gives a seed's metrics."""
    return pd.concat(
        pd.DataFrame({"algorithm": name, "seed": seed, "metric": metric, "value": values})
        .rename_axis("step")
        .reset_index()
        for name, function in curves.items()
        for seed in range(8)
        for metric, values in function(np.random.default_rng([seed, *name.encode()])).items()
    )


def test_odd_names_survive_the_file_and_a_damaged_one_is_named(tmp_path):
    table = as_table(log_of(**{'=a,"b"\nc': lambda rng: {"NA": rng.random(3)}}))
    write_curves(table, path := tmp_path / "curves.csv")
    assert "'=a" in path.read_text()
    pd.testing.assert_frame_equal(curves_frame(read_curves(path)), curves_frame(table))
    path.write_text(path.read_text() + "cut,short")
    with pytest.raises(InputError, match="is damaged"):
        report.curves(path, "NA")


TWO_METRICS = {"val/loss": [4, 1, 2, 5], "acc": [0.1, 0.6, 0.9, 0.4]}


@pytest.mark.parametrize(
    ("compare", "value"),
    [
        ({}, 0.4),
        ({"step": 1.5}, 0.75),
        ({"step": "mean"}, 0.5),
        ({"step": "best", "tune_by": "val/loss"}, 0.6),
        ({"step": "best", "metric": "acc"}, 0.9),
    ],
)
def test_compare_step_chooses_the_value(compare, value):
    runs = Runs(as_table(log_of(a=lambda rng: TWO_METRICS)), Question.of(compare))
    assert runs.cases()[0].summary("acc").mean == pytest.approx(value)
    assert set(runs.table.frame().query("metric == 'acc'").value) == {0.4}


@pytest.mark.parametrize(
    ("compare", "message"),
    [
        ({"step": "first"}, "takes last, mean, best or a step"),
        ({"step": 9}, "Their steps go from 0 to 2"),
        ({"step": "best"}, "needs to know which score is better"),
        ({"step": "best", "tune_by": "size"}, "which size is not"),
    ],
)
def test_a_step_that_cannot_be_had_is_named(compare, message):
    table = as_table(log_of(a=lambda rng: {"score": [1, 2, 3], "size": [7]}))
    with pytest.raises(InputError, match=message):
        Runs(table, Question.of(compare))


def loss(floor, rate, steps=100):
    return lambda rng: {
        "loss": floor + np.exp(-rate * np.arange(steps)) + rng.normal(0, 0.01, steps)
    }


def section_of(log, **compare):
    (section,) = sections(Runs(as_table(log), Question.of(compare)))
    return section


def test_the_page_finds_a_planted_crossing():
    """The true curves cross between steps 32 and 33."""
    (found,) = section_of(log_of(quick=loss(0.4, 0.5), steady=loss(0.2, 0.05))).findings
    assert (found.subject, found.verdict) == ("steady", "leads") and 33 <= found.estimate < 45
    assert "quick surely leads steady from step 1 to" in str(found)
    assert f"steady surely leads quick from step {found.estimate:.0f} on." in str(found)


def test_equal_methods_and_short_runs_are_told_as_such():
    runs = Runs(as_table(log_of(a=loss(0.2, 0.1), b=loss(0.2, 0.1, steps=60))))
    (found,) = next(sections(runs)).findings
    assert "neither" in str(found) and "after step 59" in str(found)
    doubts = " ".join(str(x) for x in runs.answers if x.role == "doubt")
    assert "end at different steps, from 59 to 99" in doubts


def test_runs_without_values_or_spread_are_drawn(tmp_path):
    log = log_of(a=lambda rng: {"loss": [1, 1, 1]}, b=lambda rng: {"loss": [math.nan] * 3})
    section = section_of(log)
    assert "a surely leads b from step 0 on" in str(section.findings[0])
    for plot in (block for block in section.blocks if isinstance(block, Plot)):
        save(plot, tmp_path / plot.name)
    assert not section_of(log.query("seed == 0")).findings


def test_uneven_steps_of_real_agents(data_dir):
    if not (path := data_dir / "atari100k-curves.csv.gz").exists():
        pytest.skip(f"{path.name} is not in FAIRSEL_DATA_DIR")
    log = pd.read_csv(path).query("task == 'atari_pong'").assign(metric="score")
    log = log.rename(columns={"method": "algorithm", "score": "value"})
    found = report.curves(log, "score").query("algorithm == 'dreamerv3' and runs == 5")
    runs = log.query("algorithm == 'dreamerv3'").groupby("seed")
    means = np.mean([np.interp(found.step, run.step, run.value) for _, run in runs], axis=0)
    assert found["mean"].to_numpy() == pytest.approx(means)
    assert found.step.max() <= runs.step.max().min()
