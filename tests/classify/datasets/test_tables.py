from pathlib import Path

import pandas as pd
import pytest

from fairsel import InputError
from fairsel.audit.datasets import table_audit
from fairsel.classify.datasets import table_classify
from fairsel.tables import Files

EXAMPLE = Path(__file__).parents[3] / "examples" / "loans.csv"
ROWS = "sex,age,score,said,outcome\nf,20,0.5,1,1\nf,30,0.2,0,1\nm,40,0.9,1,0\nm,50,0.1,0,0\n"


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path)


@pytest.fixture
def load(files):
    def load(loader, text=ROWS, **keys):
        (files.data_dir / "t.csv").write_text(text, "utf-8")
        keys = {"label": "outcome", "group": "sex"} | keys
        return loader(files, path=files.data_dir / "t.csv", **keys)

    return load


def test_decisions_and_scores_give_the_same_audit(compute):
    keys = (f"dataset.path='{EXAMPLE}'", "dataset.label=repaid", "dataset.group=sex")
    expected = pd.read_csv(EXAMPLE).groupby(["sex", "repaid", "approved"]).size()
    for column in ("dataset.decision=approved", "dataset.score=score"):
        (record,) = compute("dataset=table_audit", *keys, column).records
        found = {m[:2]: m.value for m in record.metrics}
        assert (record.algorithm, record.trials) == ("audit", 400)
        assert found["fp", "male"] == expected["male", "no", "yes"]
        assert found["fn", "female"] == expected["female", "yes", "no"]


def test_a_table_trains_every_method(compute):
    keys = (f"dataset.path='{EXAMPLE}'", "dataset.label=repaid", "dataset.group=sex")
    records = compute("dataset=table_classify", *keys, "dataset.features=[income,housing]").records
    assert len(records) == 8
    assert all(record.metrics[0].value > 0.5 for record in records)


def test_a_column_of_ids_is_no_feature(files):
    data = table_classify(files, path=EXAMPLE, label="repaid", group="sex")
    assert list(data.X) == ["income", "years_employed", "housing", "score", "approved", "sex"]
    assert "Left out 1 feature: id (400 different texts in 400 rows)." in files.notes


def test_a_file_as_people_type_it_reads_the_same(load):
    typed = (
        "Loans\n\nSex;Age;Score;Said;Outcome\nf;20;0,5;TRUE;Yes\nF ;30;0,2;FALSE;1\n\n"
        "m;40;0,9;true;no\nm;50;0,1;0;0\n"
    )
    for keys in ({"decision": "said"}, {"score": "score"}):
        data = load(table_audit, typed, **keys, deprived="M")
        assert (data.y.tolist(), data.decisions.tolist()) == ([1, 1, 0, 0], [1, 0, 1, 0])
        assert (data.groups.tolist(), data.deprived) == ([0, 0, 1, 1], "m")


def test_favourable_and_positive_are_separate(load):
    data = load(table_classify, favourable=0)
    assert (data.y.tolist(), data.favourable) == ([1, 1, 0, 0], 0)
    words = ROWS.replace(",1\n", ",jailed\n").replace(",0\n", ",free\n")
    data = load(table_classify, words, favourable="Free")
    assert (data.y.tolist(), data.favourable, data.labels) == ([0, 0, 1, 1], 1, ("jailed", "free"))
    data = load(
        table_audit,
        words,
        favourable="free",
        positive="jailed",
        decision="said",
        positive_decision=1,
    )
    assert (data.y.tolist(), data.favourable) == ([1, 1, 0, 0], 0)
    assert data.decisions.tolist() == [1, 0, 1, 0]


def test_groups_can_be_cut_and_crossed(load):
    data = load(table_classify, group=["sex", "age"], edges={"age": [25]})
    assert data.names == ["f & over25", "f & upto25", "m & over25"]
    assert list(data.X) == ["score", "said", data.group]


def test_incomplete_rows_are_left_out_with_a_note(load, files):
    data = load(table_audit, ROWS + "f,60,0.3,1,\n,70,0.3,1,1\n", score="score", groups=["F", "m"])
    assert len(data) == 4
    assert "Left out 1 row with no outcome (row 6)." in files.notes
    assert "Left out 1 row with no sex (row 7)." in files.notes


@pytest.mark.parametrize("mark", ["", "NA", "n/a", "#N/A", "NaN", "NULL", "None", "?", "-", "."])
@pytest.mark.parametrize("audited", [{"decision": "said"}, {"score": "score"}])
def test_a_missing_label_decision_score_or_group_leaves_its_row_out(load, files, mark, audited):
    gaps = f"f,60,0.3,1,{mark}\nm,60,{mark},{mark},1\n,70,0.3,1,1\n"
    data = load(table_audit, ROWS + gaps, **audited)
    assert (data.y.tolist(), data.decisions.tolist()) == ([1, 1, 0, 0], [1, 0, 1, 0])
    assert sum(note.startswith("Left out 1 row with no") for note in files.notes) == 3


def test_a_group_called_na_stays_a_group_unless_its_own_marks_say_otherwise(load, files):
    text = ROWS + "NA,60,0.3,1,1\nf,60,0.3,1,NA\n"
    assert load(table_classify, text, missing=["NA"]).names == ["NA", "f", "m"]
    assert load(table_classify, text, missing={"sex": "NA"}).names == ["f", "m"]


@pytest.mark.parametrize(("yes", "no"), [("felony", "none"), ("+", "-")])
def test_none_is_a_label_where_it_is_one_of_the_two(load, yes, no):
    text = ROWS.replace(",1\n", f",{yes}\n").replace(",0\n", f",{no}\n") + "f,1,1,1,NA\n"
    assert load(table_classify, text, favourable=no).y.tolist() == [0, 0, 1, 1]


def test_groups_that_are_left_out_are_counted(load, files):
    text = ROWS + "x,60,0.3,1,1\nx,61,0.3,1,0\nz,60,0.3,1,\n"
    assert load(table_classify, text, groups=["f", "m"]).names == ["f", "m"]
    assert "That leaves no row whose sex is z." in files.notes
    assert (
        "Left out 2 rows of t.csv in 1 group that dataset.groups does not name: x (2)."
    ) in files.notes


def test_a_table_of_words_without_a_header(load):
    text = "f,yes,no\nm,no,no\nf,yes,yes\nm,no,yes\nf,no,no\nm,yes,yes\n"
    with pytest.raises(InputError, match=r"header of t\.csv is missing"):
        load(table_audit, text, group="f", label="yes", decision="no")
    assert load(table_audit, text, group=1, label=2, decision=3).y.tolist() == [1, 0, 1, 0, 0, 1]


@pytest.mark.parametrize(
    ("text", "keys", "message"),
    [
        (ROWS + "f,60,0.3,1,maybe\n", {}, r"must be binary.*'maybe' \(row 6\)"),
        (ROWS.replace(",0\n", ",1\n"), {}, "labels must be binary"),
        (ROWS.replace(",0\n", ",2\n"), {}, "dataset.favourable is one of"),
        (ROWS, {"drop": "sex"}, "dataset.drop is for features"),
        (ROWS, {"drop": ["agee"]}, "Did you mean age"),
        (ROWS, {"missing": [["x"]]}, "dataset.missing must be a list"),
        (ROWS, {"missing": {"height": [0]}}, "no column 'height'"),
        (ROWS, {"favourable": "good"}, "favourable value 'good' never occurs"),
        (ROWS, {"deprived": "x"}, "deprived group 'x' never occurs"),
        (ROWS, {"groups": ["f", "x"]}, "sex group 'x' never occurs"),
        (ROWS, {"label": "outcom"}, "Did you mean outcome"),
        (ROWS, {"label": "sex"}, "must be different columns"),
        (ROWS, {"features": ["outcome"]}, "cannot be a feature"),
        (ROWS, {"decision": None}, "dataset.decision or dataset.score"),
        (ROWS, {"decision": "score"}, "For scores, use dataset.score"),
        (ROWS, {"threshold": 0.3}, "threshold goes with dataset.score"),
        (ROWS, {"decision": None, "score": "age"}, "Give dataset.threshold"),
        (ROWS.replace(",1,", ",ok,"), {}, "dataset.positive_decision"),
    ],
)
def test_bad_input_is_named(load, text, keys, message):
    with pytest.raises(InputError, match=message):
        load(table_audit, text, **{"decision": "said"} | keys)
