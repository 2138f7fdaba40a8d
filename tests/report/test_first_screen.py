"""What leads, what is said to put it in doubt, and how its figures are rounded."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

from fairsel.core import Metric, Question, Results, Stopping
from fairsel.report import Finding, Measure, Runs, Table, closing_lines, digest
from fairsel.report._contents import sections
from fairsel.report._results import as_table
from fairsel.report._writer import _title
from fairsel.report.general import _reference
from fairsel.report.general._curves import curves_over
from fairsel.report.page._finding import FirstScreen


def runs_of(seeds, **means):
    rng = np.random.default_rng(0)
    rows = [(name, i, rng.normal(mean, 0.01)) for name, mean in means.items() for i in range(seeds)]
    return Runs(as_table(pd.DataFrame(rows, columns=["algorithm", "seed", "loss"])))


def value_of(text):
    return float(text.replace("−", "-").replace(",", "").removesuffix("%"))


@given(st.floats(-1e6, 1e6).filter(lambda x: abs(x) > 1e-5), st.floats(1e-5, 1e3), st.booleans())
def test_rounding_keeps_the_sign_and_moves_a_figure_by_less_than_its_error(x, error, percent):
    shown = value_of(Measure(percent=percent).value(x, error)) / (100 if percent else 1)
    assert np.sign(shown) == np.sign(x) and abs(shown - x) <= error / 5


def test_a_rate_is_0_or_100_percent_only_if_it_is():
    rate = Measure(percent=True)
    assert [rate.value(x, 0.1) for x in (3.02e-7, 4e-4, 0.9996, 1)] == [
        "0%",
        "0.04%",
        "99.96%",
        "100%",
    ]


def test_the_first_finding_put_forward_leads_and_its_caution_is_a_doubt():
    one, two = (Finding("mean", str, estimate=x, caution=f"But {x}.") for x in (1, 2))
    first = FirstScreen.of([Finding.doubt("Few."), one.as_answer(), two.as_answer(), one])
    assert (first.answer.estimate, first.doubts, first.further) == (1, ["But 1.", "Few."], [two])


@pytest.mark.parametrize(
    ("seeds", "means", "answer", "doubt"),
    [
        (1, {"a": 0.3}, "In one run, a gives loss = 0.301.", "One seed cannot say"),
        (4, {"a": 0.3}, "With a, the loss averages 0.302 (95% interval", "Only 4 seeds"),
        (20, {"a": 0.3, "b": 0.2}, "For loss, b is better than a", "takes lower loss"),
        (20, {"a": 0.3, "b": 0.2, "c": 0.4}, "For loss, b is the best of 3", "takes lower loss"),
    ],
)
def test_the_terminal_ends_with_the_one_doubt_and_a_short_answer(seeds, means, answer, doubt):
    _, (caution, last) = closing_lines(runs_of(seeds, **means))
    assert doubt in caution and last.startswith(answer) and len(last) < 160


def test_a_function_is_titled_by_its_keys_and_provenance_has_their_defaults(
    compute, tmp_path, monkeypatch
):
    (tmp_path / "titled.py").write_text("def train(rng, lr=0.1): return rng.random() + lr\n")
    monkeypatch.syspath_prepend(tmp_path)
    runs = Runs(compute("algorithm._target_=titled.train", "algorithm.lr=0.1,0.5", "trials=1"))
    assert _title(runs) == "train, by lr"
    runs = Runs(compute("algorithm=sa", "dataset.subsample=0.5,1.0", "trials=20"))
    *_, last = _reference.sections(runs)
    (table,) = (block for block in last.blocks if isinstance(block, Table))
    assert dict(table.rows)["dataset.subsample"].startswith("0.5, 1")


def test_the_terminal_shows_an_exact_zero_as_zero(compute):
    (record,) = compute("algorithm=fair", "trials=50").records
    gap = Metric("share_gap", "", value=1e-5, exact=3.02e-7)
    (brief,), _ = digest(Runs(Results([replace(record, metrics=[gap])])))
    assert value_of(brief.rows[0][brief.columns.index("exact")]) == 0


def runs_from(**values):
    rows = [(name, i, x) for name, own in values.items() for i, x in enumerate(own)]
    return Runs(as_table(pd.DataFrame(rows, columns=["algorithm", "seed", "loss"])))


def test_a_mean_keeps_its_digits_beside_one_that_is_a_hundred_times_as_large():
    wobble = np.linspace(0.9, 1.1, 12)
    answer = runs_from(a=3.3e-9 * wobble, b=4.1e-7 * wobble).answers[0]
    assert "3.30e−09 against 4.10e−07" in answer.sentence


def test_a_seed_that_blew_up_in_a_tied_setting_is_a_doubt():
    steady = np.linspace(0.29, 0.31, 12)
    wild = np.append(steady[:0:-1], 1e6)
    _, last = closing_lines(runs_from(a=steady, b=wild))
    assert "The mean of b is pulled by 1 of its 12 seeds, as far as 1,000,000" in last[0]
    assert "pulled" not in str(closing_lines(runs_from(a=steady, b=steady[::-1])))


def test_a_comparison_gives_its_leader_one_interval_and_has_no_section_that_repeats_it():
    runs = runs_of(12, a=0.3, b=0.3, c=0.4)
    found = list(sections(runs))
    (spread,) = (x for x in found[0].findings if "One seed alone" in x.sentence)
    assert "interval" not in spread.sentence
    assert "How much is the seed?" not in [section.title for section in found]
    assert digest(runs)[0][0].title == "12 seeds"


def test_a_curve_is_named_by_a_swept_key_at_its_default_too(compute, tmp_path, monkeypatch):
    (tmp_path / "two_keys.py").write_text("def fit(lr=0.1, depth=2): return lr + depth\n")
    monkeypatch.syspath_prepend(tmp_path)
    grid = "algorithm.lr=0.1,0.5", "algorithm.depth=2,4"
    runs = Runs(compute("algorithm._target_=two_keys.fit", *grid, "trials=1"))
    (curves,) = curves_over(runs.cases(), "algorithm.lr").values()
    assert [curve.name for curve in curves] == ["fit (depth=2)", "fit (depth=4)"]


def test_built_in_rules_go_by_their_meaning_and_a_stop_gives_a_rate_in_points(compute):
    results = compute("algorithm=sa,fair", "seed=0..3", "trials=500")
    asked = Runs(results, Question.of({"metric": "best_rate"})).answers[0].sentence
    assert "the classic rule (sa) is better than the within-group rule (fair)" in asked
    stop = Stopping(
        "synthetic_equal", "fair", "sa", "best_rate", None, 50, "sign", -0.2, -0.3, -0.1
    )
    answer, *others = Runs(
        replace(results, stops=[stop]), Question.of({"metric": "best_rate"})
    ).answers
    assert "is lower with the within-group rule (fair) than with the classic" in answer.sentence
    assert "by 20 points (95% interval 10 to 30)" in answer.sentence
    assert not [x for x in others if x.metric == "best_rate" and "interval" in x.sentence]


def test_an_order_is_not_put_down_to_seeds_that_all_give_the_same(compute):
    keys = "dataset=synthetic_classify", "algorithm=baseline,blind,reweighing"
    runs = Runs(compute(*keys, "data_seed=0", "seed=0..1"))
    said = " ".join(map(str, runs.answers))
    assert "The order could be sampling noise" in said and "seed's doing" not in said
