"""Hints point only at likely slips, and odd input from Python gets a message of our own."""

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError, prophet, secretary
from fairsel.core import suggest

KEYS = [f"dataset.{key}" for key in ("p", "sizes", "subsample", "ties", "label")]
VALUES, GROUPS = [3, 1, 4, 2], ["a", "a", "b", "b"]
FAMILIES = pytest.mark.parametrize(
    ("family", "rule"), [(secretary, secretary.Fair()), (prophet, prophet.SC())]
)


@pytest.mark.parametrize("key", ["foo", "path", "seats", "value", "table"])
def test_an_unrelated_key_gets_no_hint(key):
    assert suggest(f"dataset.{key}", KEYS).startswith("Choose from")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("size", "sizes"), ("lable", "label"), ("TIES", "ties"), ("sub", "subsample")],
)
def test_a_slip_gets_a_hint(typed, meant):
    assert suggest(f"dataset.{typed}", KEYS).startswith(f"Did you mean dataset.{meant}?")


@FAMILIES
@pytest.mark.parametrize(
    "odd",
    [
        {"value": [[1, 2], [3], 4, 5]},
        {"value": [10**400, 1, 2, 3]},
        {"value": [b"1", b"2", b"\xff", b"3"]},
        {"value": np.zeros(4, [("a", "i4"), ("b", "i4")])},
        {"group": pd.Series([["a"], ["a"], ["b"], ["b"]])},
        {"group": pd.MultiIndex.from_arrays([GROUPS, GROUPS])},
        {"p": pd.Series([0.5, 0.5])},
        {"engine": pd.Series(GROUPS)},
        {"engine": pd.NA},
        {"seed": 10**400},
        {"value": pd.Series(VALUES), "data": pd.DataFrame({"v": VALUES})},
    ],
)
def test_odd_input_gets_one_line(family, rule, odd):
    with pytest.raises(InputError) as refusal:
        family.simulate(rule, **{"value": VALUES, "group": GROUPS, "trials": 2} | odd)
    assert "\n" not in str(refusal.value)


@FAMILIES
def test_an_index_named_like_a_column_and_a_repeated_column_change_nothing(family, rule):
    people = pd.DataFrame({"v": VALUES, "g": GROUPS, "h": np.array([1, 1, 2, 2], ">i4")})
    clean = family.exact(rule, VALUES, ["a & 1", "a & 1", "b & 2", "b & 2"])
    for data in people.set_index("g", drop=False), pd.concat([people, people.v], axis=1):
        pd.testing.assert_frame_equal(family.exact(rule, "v", ["g", "h"], data=data), clean)
