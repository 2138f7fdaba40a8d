"""Groups from one column, from several and from edges, and the configs of a user's table."""

from pathlib import Path

import pandas as pd
import pytest

from fairsel import InputError
from fairsel.tables import Table

EXAMPLE = Path(__file__).parents[2] / "examples/applicants.csv"
PEOPLE = pd.DataFrame(
    {"Sex": ["f", "m", "f", "m", None], "age": [30, 30.5, 40, 41, 20], "id": range(5)}
)


def test_each_edge_is_the_last_value_of_its_bin():
    groups = Table(PEOPLE).groups("age", [30, 40])
    assert groups.tolist() == ["upto30", "30to40", "30to40", "over40", "upto30"]
    assert list(groups.cat.categories) == ["upto30", "30to40", "over40"]


def test_several_columns_give_the_combinations_that_occur():
    table = Table(PEOPLE)
    (groups,) = table.complete(table.groups(["sex", "age"], {"AGE": 40}))
    assert groups.tolist() == ["f & upto40", "m & upto40", "f & upto40", "m & over40"]
    assert table.notes == ["Left out 1 row with no Sex or age (row 4)."]


def test_combinations_that_would_read_alike_stay_apart():
    frame = pd.DataFrame({"a": ["x & y", "x"], "b": ["z", "y & z"]})
    assert Table(frame).groups(["a", "b"]).nunique() == 2


def test_the_order_of_groups_is_natural_whatever_the_order_of_rows():
    groups = Table(pd.DataFrame({"g": ["g10", "G2", 3.0, "a"]})).groups("g")
    assert list(groups.cat.categories) == ["3", "a", "G2", "g10"]


def test_labels_that_differ_in_punctuation_stay_apart_and_are_pointed_out():
    table = Table(pd.DataFrame({"g": ["male", "male.", "1.5", "15", "<a", ">a"]}))
    assert table.groups("g").nunique() == 6
    assert table.notes == ["In column g, 'male' and 'male.' look alike, but are separate groups."]


@pytest.mark.parametrize(
    ("group", "edges", "cause"),
    [
        ("age", [40, 30], "rising numbers"),
        ("age", [30, 99], "No age falls in over99"),
        ("sex", [30], "row 0 has Sex 'f', which is not a number"),
        (["sex", "age"], [30], "name the one to cut"),
        ("sex", {"age": [30]}, "not among the group columns"),
        (["sex", "Sex"], None, "names a column twice"),
        ([], None, "must name a column"),
    ],
)
def test_bad_groups(group, edges, cause):
    with pytest.raises(InputError, match=cause):
        Table(PEOPLE).groups(group, edges)


def test_a_column_of_ids_is_too_many_groups():
    with pytest.raises(InputError, match=r"1,001 different labels.*edges bins numbers"):
        Table(pd.DataFrame({"id": range(1001)})).groups("id")


def run(compute, dataset, *words):
    table = (f"dataset={dataset}", f"dataset.path='{EXAMPLE}'", "dataset.value=minutes")
    (record,) = compute(*table, "trials=100", *words).records
    return record


def test_the_config_reaches_the_groups_and_the_ranking(compute):
    rows = pd.read_csv(EXAMPLE)
    words = ("dataset.group=[region,age]", "dataset.edges={age:[40]}", "algorithm=sa")
    record = run(compute, "table", *words, "dataset.lower_is_better=true")
    sizes = rows.groupby(rows.region + rows.age.gt(40).map({False: " & upto40", True: " & over40"}))
    assert record.details["sizes"] == sizes.size().to_dict()
    assert [top["value"] for top in record.details["top"]] == sorted(rows.minutes)[:5]
    assert record.params["dataset.ties"] == "random"


@pytest.mark.parametrize("lower", ["false", "true"])
def test_the_prophet_draws_each_group_from_its_own_rows(compute, lower):
    words = ("dataset.group=gender", "dataset.sizes=[1,1,1]", f"dataset.lower_is_better={lower}")
    record = run(compute, "table_prophet", *words, "algorithm=dp_optimal", "dataset.order=grouped")
    *earlier, last = (rows for _, rows in pd.read_csv(EXAMPLE).groupby("gender").minutes)
    hope = last.mean()
    for rows in reversed(earlier):
        hope = rows.clip(**{"upper" if lower == "true" else "lower": hope}).mean()
    (mean,) = (metric for metric in record.metrics if metric.metric == "mean_value")
    assert mean.exact == pytest.approx(hope)
