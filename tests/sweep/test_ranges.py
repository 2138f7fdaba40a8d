from decimal import Decimal

import pytest
from hypothesis import given, strategies as st

from fairsel import InputError
from fairsel.sweep import Composer, read_grids

COMPOSER = Composer()


def values(text):
    (grid,), _ = read_grids([f"x={text}"], COMPOSER, multirun=True)
    return grid["x"].values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("range(0.1,0.35,0.1)", [0.1, 0.2, 0.3]),
        ("range(0,0.9,0.3)", [0.0, 0.3, 0.6]),
        ("range(0.3,-0.15,-0.1)", [0.3, 0.2, 0.1, 0.0, -0.1]),
        ("range(1e-5,4e-5,1e-5)", [1e-5, 2e-5, 3e-5]),
        ("range(2.5)", [0.0, 1.0, 2.0]),
        ("range(3)", [0, 1, 2]),
        ("float(range(0.1,0.35,0.1))", [0.1, 0.2, 0.3]),
        ("float(range(2))", [0.0, 1.0]),
        ("int(range(0.0,3.0,1.0))", [0, 1, 2]),
        ("sort(range(0.1,0.35,0.1),reverse=true)", [0.3, 0.2, 0.1]),
        ("sort(sweep=range(0.3,0,-0.1))", [0.1, 0.2, 0.3]),
        ("sort(range(4),reverse=true)", [3, 2, 1, 0]),
        ("sort(range(0,10,3),reverse=true)", [9, 6, 3, 0]),
        ("sort(0.3,0.1)", [0.1, 0.3]),
    ],
)
def test_a_range_gives_what_one_would_have_typed(text, expected):
    assert repr(values(text)) == repr(expected)


@given(st.integers(-500, 500), st.integers(1, 300), st.integers(1, 70), st.integers(1, 6))
def test_any_decimal_range_is_a_whole_range_scaled(start, length, step, places):
    def typed(number):
        return f"{Decimal(number).scaleb(-places):f}"

    text = f"range({typed(start)},{typed(start + length)},{typed(step)})"
    expected = [float(typed(number)) for number in range(start, start + length, step)]
    assert values(text) == sorted(values(f"shuffle({text})")) == expected
    assert values(f"sort({text},reverse=true)") == expected[::-1]


@pytest.mark.parametrize("text", ["0,inf,1", "0,1,nan", "0,1,0.0", "1,0,0.1", "0,1,1e-12"])
@pytest.mark.parametrize("form", ["range({})", "sort(range({}),reverse=true)"])
def test_an_empty_or_endless_range_is_refused(form, text):
    with pytest.raises(InputError, match=r"no values|over the limit"):
        values(form.format(text))


def test_a_score_that_equals_a_threshold_from_a_study_counts(compute, own_folder):
    rows = "".join(f"{sex},1,0.3\n{sex},0,0.1\n" for sex in "FMFM")
    (own_folder / "t.csv").write_text(f"sex,y,score\n{rows}")
    (own_folder / "mine.yaml").write_text('- ["dataset.threshold=range(0.1,0.35,0.1)"]')
    keys = ["dataset.path=t.csv", "dataset.group=sex", "dataset.label=y", "dataset.score=score"]
    last = compute("+sweeps=mine.yaml", "dataset=table_audit", *keys).records[-1]
    assert last.params["dataset.threshold"] == 0.3
    assert [m.value for m in last.metrics if (m.metric, m.group) == ("accuracy", "")] == [1]
