"""Which columns become features, and what the user hears about them."""

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError
from fairsel.audit.datasets import compas_audit, table_audit
from fairsel.classify.datasets import _public as public, table_classify
from fairsel.tables import Files

RNG = np.random.default_rng(0)
ROWS = 400
X, NOISE = RNG.standard_normal((2, ROWS)).round(3)
Y = (X + NOISE > 0).astype(int)
SEX = RNG.choice(["f", "m"], ROWS)
PEOPLE = pd.DataFrame({"sex": SEX, "x": X, "y": Y})
INCOME = RNG.integers(20_000, 90_000, ROWS)


@pytest.fixture
def load(tmp_path):
    """What the run would print is in `load.notes`, and its warnings in `load.warnings`."""

    def load(frame, loader=table_classify, **keys):
        frame.to_csv(tmp_path / "t.csv", index=False)
        files = Files(tmp_path)
        data = loader(files, path=tmp_path / "t.csv", label="y", group="sex", **keys)
        load.notes = "\n".join(files.notes)
        load.warnings = [note for note in files.notes if note.startswith("Warning")]
        return data

    return load


def with_word(numbers, word, cells):
    return [word] * cells + list(numbers[cells:])


@pytest.mark.parametrize(
    "numbers", [INCOME, INCOME // 1000, INCOME % 5], ids=["many", "ages", "few"]
)
@pytest.mark.parametrize("cells", [2, 60, 150])
def test_a_word_among_numbers_is_missing(load, numbers, cells):
    data = load(PEOPLE.assign(inc=with_word(numbers, "Exempt", cells)))
    np.testing.assert_array_equal(data.X.inc, with_word(numbers, np.nan, cells))
    assert f"'Exempt' ({cells} cells) is taken as missing" in load.notes


@pytest.mark.parametrize("codes", [["0", "1", "2", "3+"], ["0", "1", "unknown"], list("123AB")])
def test_codes_stay_categories(load, codes):
    assert set(load(PEOPLE.assign(code=np.resize(codes, ROWS))).X.code) == set(codes)


def test_text_with_digits_is_missing_only_if_the_user_says_so(load):
    with pytest.raises(InputError, match=r"row 2 has inc '12k'.*dataset.missing"):
        load(PEOPLE.assign(inc=with_word(INCOME, "12k", 2)))
    people = PEOPLE.assign(inc=with_word(INCOME, "<20000", 60))
    assert "inc" not in load(people).X
    assert "inc is read as text, although it is mostly numbers" in load.notes
    assert load(people, missing="<20000").X.inc.isna().sum() == 60
    assert "inc (60 missing)" in load.notes


def test_each_feature_that_is_left_out_has_its_own_reason(load):
    extra = {"row": range(ROWS), "blank": "", "name": [f"p{i}" for i in range(ROWS)], "": 1}
    assert list(load(PEOPLE.assign(**extra, inc=INCOME), drop="INC").X) == ["x", "sex"]
    assert "row (identifies the rows), blank (empty), name (400 different texts" in load.notes
    assert "Left out 1 column with no name" in load.notes
    assert "Left out 1 feature of t.csv that dataset.drop names: inc." in load.notes


def test_twin_columns_are_one_feature_and_unlike_ones_can_be_dropped(load):
    assert list(load(pd.concat([PEOPLE, PEOPLE], axis=1)).X) == ["x", "sex"]
    unlike = pd.concat([PEOPLE.assign(a=X), PEOPLE.assign(a=NOISE).a], axis=1)
    with pytest.raises(InputError, match="called 'a', and they differ in row 2"):
        load(unlike)
    assert list(load(unlike, drop=["a"]).X) == ["x", "sex"]


@pytest.mark.parametrize(
    ("name", "cells", "warning"),
    [
        ("status", np.where(Y, "paid", "late"), "status gives the label away"),
        ("balance", np.where(Y, 0, INCOME), "balance gives the label away"),
        ("loss", np.where(Y, np.nan, NOISE), "loss gives the label away"),
        ("title", np.where(SEX == "f", "Ms", "Mr"), "title copies the group"),
        ("size", (SEX == "m") * 10 + NOISE, "size copies the group"),
    ],
)
def test_a_misleading_feature_that_is_named_gets_one_warning_and_stays(load, name, cells, warning):
    assert name in load(PEOPLE.assign(**{name: cells}), features=["x", name]).X
    (said,) = load.warnings
    assert warning in said


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("status", np.where(Y, "paid", "late")),
        ("balance", np.where(Y, 0, INCOME)),
        ("Customer ID", INCOME + 50_000 * Y),  # the table was sorted by its outcome
    ],
)
def test_a_copy_of_the_label_or_an_id_is_left_out(load, name, cells):
    assert list(load(PEOPLE.assign(**{name: cells})).X) == ["x", "sex"]
    assert "Left out" in load.notes and name in load.notes and not load.warnings


def test_an_id_that_many_rows_share_is_a_category(load):
    assert set(load(PEOPLE.assign(region_id=INCOME % 3)).X.region_id) == {"0", "1", "2"}


def test_ordinary_features_get_no_warning(load):
    load(PEOPLE.assign(paid=INCOME, strong=Y + NOISE, town=[f"t{i % 150}" for i in range(ROWS)]))
    assert not load.warnings


def test_a_score_or_decision_that_runs_against_the_label(load):
    people = PEOPLE.assign(credit=600 - 50 * X, refused=(X < 0).astype(int))
    for keys in {"score": "credit", "threshold": 600}, {"decision": "refused"}:
        load(people, table_audit, **keys)
        (said,) = load.warnings
        assert "runs against the label" in said
    load(people, table_audit, score="credit", threshold=600, positive=0)
    assert not load.warnings


def test_the_new_keys_reach_every_loader_of_tables(compute, tmp_path):
    PEOPLE.assign(v=with_word(X, "void", 100)).to_csv(tmp_path / "t.csv", index=False)
    keys = (f"dataset.path='{tmp_path}/t.csv'", "dataset.group=sex", "dataset.missing=[void]")
    for words in (
        ("dataset=table", "dataset.value=v", "algorithm=sa", "trials=10"),
        ("dataset=table_prophet", "dataset.value=v", "algorithm=sc", "trials=10"),
        ("dataset=table_classify", "dataset.label=y", "algorithm=baseline", "dataset.drop=[x]"),
        ("dataset=table_audit", "dataset.label=y", "dataset.score=v", "dataset.threshold=0"),
    ):
        (record,) = compute(*words, *keys).records
        assert record.metrics
    assert record.trials == ROWS - 100


@pytest.mark.parametrize(
    ("loader", "keys", "said"),
    [
        (public.adult, {}, "Left out 3,620 of Adult's 48,842 rows, which have a missing value"),
        (public.bank_subscription, {}, "Left out 1 feature of Bank Marketing: duration"),
        (public.compas, {}, "Left out 1,042 of COMPAS's 7,214 rows with no arrest within 30 days"),
        (public.compas, {}, "Left out 894 rows of COMPAS in 4 groups"),
        (public.compas, {}, "Left out 4 features of COMPAS that dataset.features does not name"),
        (compas_audit, {}, "Left out 1,064 rows of COMPAS in 4 groups"),
        (public.german, {"drop": ["job"]}, "that dataset.drop names: job"),
        (public.german, {"edges": None}, "is a group of its own"),
        (public.german, {"edges": [25, 99]}, "No age falls in over99"),
    ],
)
def test_the_public_datasets_say_what_they_leave_out(data_dir, loader, keys, said):
    data = loader(files := Files(data_dir), **keys)
    assert sum(said in note for note in files.notes) == 1
    assert not set(keys.get("drop", [])) & set(data.X)


def test_compas_read_as_a_table_is_warned_of_its_second_outcome(data_dir):
    path = data_dir / public.COMPAS.name
    keys = {"label": "two_year_recid", "group": "race", "features": ["age", "is_recid"]}
    table_classify(files := Files(data_dir), path=path, **keys)
    assert "is_recid gives the label away" in files.notes[-1]
