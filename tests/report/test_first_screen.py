"""What leads, what is said to put it in doubt, and how its figures are rounded."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

from fairsel.core import Metric, Results
from fairsel.report import Finding, Measure, Runs, Table, closing_lines, digest
from fairsel.report._results import as_table
from fairsel.report._writer import _title
from fairsel.report.general import _reference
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
