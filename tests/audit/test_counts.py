"""Tables of counts, and published audits."""

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError
from fairsel.audit import Audit
from fairsel.audit._experiment import AuditExperiment
from fairsel.audit.datasets import table_audit
from fairsel.core import run_whole
from fairsel.tables import Files

LONG = "sex,result,people\nwoman,yes,120\nwoman,no,480\nman,yes,270\nman,no,630\n"
WIDE = "sex,applied,hired,rate\nwoman,600,120,20%\nman,900,270,30%\n"
BY_COUNT = ("group=sex", "decision=result", "count=people")
BY_TWO = ("group=sex", "applicants=applied", "selected=hired")


def test_counts_give_the_audit_of_their_rows(audit, rows_of):
    kinds = [line.split(",") for line in LONG.splitlines()[1:]]
    people = rows_of("sex result", *((sex, result, int(n)) for sex, result, n in kinds))
    expected = audit(people, *BY_COUNT[:2])
    assert expected.values["impact_ratio", "woman"] == pytest.approx(2 / 3)
    assert expected.values["uncorrected_p", "woman"] < 2e-5
    for found in (audit(LONG, *BY_COUNT), audit(WIDE + "Total,1500,390,26%\n", *BY_TWO)):
        assert found.values == expected.values and found.screen == expected.screen
        assert found.record.trials == 1500


def test_a_comma_in_a_count_sets_off_thousands_and_a_gap_is_said(audit):
    found = audit(LONG.replace("480", '"1,080"'), *BY_COUNT)
    assert found.values["selection_rate", "woman"] == 0.1
    assert (
        "leave out 1 row with no people" in audit(LONG.replace("480", "n/a"), *BY_COUNT).screen[-1]
    )


def test_millions_of_people_take_no_rows(audit):
    found = audit("sex,applied,hired\nf,400000000,99000000\nm,400000000,100000000\n", *BY_TWO)
    assert (found.findings[0].kind, found.findings[0].verdict) == ("difference", "above")
    assert found.findings[0].estimate == pytest.approx(0.99)


def test_a_published_table_has_unknowns_without_outcomes_and_empty_groups(audit):
    found = audit(WIDE + "Unknown,150,,\nother,0,,\n", *BY_TWO)
    assert "150 people have no known group" in found.screen[1]
    assert found.values["lowest_rate", "woman"] == pytest.approx(120 / 750)
    assert "applied counts nobody in other." in found.record.notes


@pytest.mark.parametrize(
    ("text", "keys", "advice"),
    [
        (LONG, ["decision=result"], "dataset.count=people"),
        (LONG + "man,no,12\n", ["decision=result"], "dataset.count=people"),
        (LONG, ["decision=result", "weight=people"], "dataset.count=people, and no dataset.weight"),
        (LONG.replace("people", "wie viele"), ["decision=result"], "'dataset.count=wie viele'"),
        (LONG.replace("480", "#REF!"), ["decision=result"], "dataset.count=people"),
        (LONG.replace("people", "x").replace("480", "1\xa0080"), ["decision=result"], "count=x"),
        (LONG.replace("man,no,630\n", ""), ["decision=result"], "dataset.count=people"),
        (LONG.replace("yes", "1").replace("no", "0"), ["decision=result"], "dataset.count=people"),
        (WIDE, ["decision=hired"], "dataset.applicants=applied dataset.selected=hired"),
        (WIDE, ["score=hired"], "dataset.applicants=applied dataset.selected=hired"),
    ],
)
def test_counts_are_not_taken_for_people(audit, text, keys, advice):
    with pytest.raises(InputError, match=f"looks like a table of counts.*{advice}"):
        audit(text, "group=sex", *keys)


def test_people_are_not_taken_for_counts(audit):
    assert audit(LONG, *BY_COUNT[:2], "drop=people").record.trials == 4
    named = "name,sex,result,points\nAda,f,yes,30\nBea,f,no,41\nCy,m,yes,52\nDan,m,no,28\n"
    assert audit(named, *BY_COUNT[:2]).record.trials == 4
    ones = "sex,result,count\n" + "f,yes,1\nf,no,1\nm,yes,1\nm,no,1\n" * 2
    assert audit(ones, *BY_COUNT[:2]).record.trials == 8


@pytest.mark.parametrize(
    ("text", "keys", "message"),
    [
        (LONG.replace("480", "47.5"), BY_COUNT, "row 3 has 47.5 for people. A count is a whole"),
        (LONG.replace("630", "2.000"), BY_COUNT, "row 5 has 2.000 for people. If the point"),
        (LONG.replace("630", "-1"), BY_COUNT, "row 5 has -1 for people"),
        (LONG.replace("630", "1e10"), BY_COUNT, "over the limit of 1,000,000,000"),
        ("sex,result,people\nf,yes,0\nm,no,0\n", BY_COUNT, "every count in people is 0"),
        (WIDE.replace("270", "901"), BY_TWO, "row 3 has more selected than applied"),
        (WIDE + "other,80,,\n", BY_TWO, "row 4 has only one of applied and hired. Write 0"),
        (WIDE, (*BY_TWO, "weight=rate"), "applicants cannot go with dataset.weight"),
    ],
)
def test_bad_counts_are_named_with_their_row(audit, text, keys, message):
    with pytest.raises(InputError, match=message):
        audit(text, *keys)


@pytest.mark.slow
def test_each_published_table_gives_the_ratios_that_its_counts_imply(data_dir, tmp_path):
    """docs/reference/auditing.md gives these figures."""
    names = {"number_of_applications": "applied", "n_selected_or_n_above_median": "hired"}
    published = pd.read_csv(data_dir / "ll144-audits.csv").rename(columns=names)
    published["group"] = published.race_ethnicity + ", " + published.sex
    has_counts = published.hired.notna() & (published.applied > 0)
    published = published[has_counts & ~published.group.str.contains("Unknown")]
    published["hired"] = published.hired.round()  # many were worked out from a rounded rate
    tables = ["audit_id", "selection_or_scoring_rate", "protected_char_group", "position"]
    compared = []
    for _, table in published.groupby(tables):
        if len(table) < 2 or table.group.duplicated().any() or not table.hired.any():
            continue
        table[["group", "applied", "hired"]].to_csv(tmp_path / "t.csv", index=False)
        columns = {"group": "group", "applicants": "applied", "selected": "hired"}
        data = table_audit(Files(tmp_path), path=tmp_path / "t.csv", **columns)
        metrics = run_whole(AuditExperiment(data, Audit(), min_group=0), 0, 0).metrics
        ours = table.group.map({m.group: m.value for m in metrics if m.metric == "impact_ratio"})
        rates = table.hired / table.applied
        large = (table.applied >= 30) & (table.applied >= 0.02 * table.applied.sum()) & (rates > 0)
        np.testing.assert_allclose(ours, rates / (rates[large] if large.any() else rates).max())
        compared.append(table.assign(ours=ours, **_with_any_reference(table.impact_ratio, rates)))
    found = pd.concat(compared).dropna(subset="impact_ratio")
    same = (found.ours - found.impact_ratio).abs() <= 0.01
    kinds = np.select([same, found.fits, found.fits_if_rounded], [0, 1, 2], 3)
    assert (len(compared), len(found)) == (522, 2982)
    assert np.bincount(kinds).tolist() == [1357, 469, 491, 665]


def _with_any_reference(ratios, rates):
    """Which ratios fit the reference that fits most, and which might if rates were rounded."""
    base = max(rates[rates > 0], key=lambda base: ((ratios - rates / base).abs() <= 0.01).sum())
    error = (ratios - rates / base).abs()
    return {"fits": error <= 0.01, "fits_if_rounded": error <= 0.01 + 0.005 * (1 + ratios) / base}
