"""Audits and weighted training as the command runs them, from the table to the page's words."""

import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsClassifier

from fairsel import InputError, classify
from fairsel.report import Runs, Table, compare, summarize, write_page
from fairsel.report._contents import sections
from fairsel.report.page._cells import shown
from fairsel.results import read_csv, table_of_runs
from fairsel.store import load

KEY = ["metric", "group"]
RACES = {  # selected, and applicants
    "White": (171, 407),
    "Black": (39, 173),
    "Hispanic": (42, 124),
    "Asian": (33, 95),
    "Two or more": (5, 19),
    "Native Hawaiian": (0, 3),
    "American Indian": (2, 2),
    "Declined to state": (20, 42),
    "Unknown": (15, 35),
}
ASIDE = ("dataset.unknown=[Declined to state,Unknown]", "dataset.min_group=2%")
BY_RACE = ("dataset.group=Race", "dataset.decision=Selected")


@pytest.fixture(scope="module")
def people():
    rows = [(race, "Yes" if i < k else "No") for race, (k, n) in RACES.items() for i in range(n)]
    rng, n = np.random.default_rng(0), len(rows)
    table = pd.DataFrame(rows, columns=["Race", "Selected"])
    table["Score"] = rng.random(n).round(2)
    return table.assign(
        Sex=rng.choice(["Female", "Male", None], n, p=[0.48, 0.48, 0.04]),
        Good=(rng.random(n) < table.Score).astype(int),
        Grade=rng.choice(list("ABC"), n),
        Stage=rng.choice(["hired", "offered", "rejected", "withdrew"], n),
        Weight=rng.integers(1, 9, n) / 2,
        Signed=np.where(np.arange(n) == 5, -2, 1),
        Gappy=np.where(np.arange(n) == 7, np.nan, 1),
        Never="No",
        Always="Yes",
    )


@pytest.fixture(scope="module")
def run(people, compute, tmp_path_factory):
    path = tmp_path_factory.mktemp("audits") / "hiring.csv"
    people.to_csv(path, index=False)

    def run(*keys, dataset="table_audit"):
        return compute(f"dataset={dataset}", f"dataset.path='{path}'", *keys)

    return run


def blocks(section, kind):
    return [block for block in section.blocks if isinstance(block, kind)]


@pytest.mark.parametrize("keys", [(), ASIDE])
def test_the_page_and_the_terminal_lead_with_the_ratio(run, keys):
    runs = Runs(run(*BY_RACE, *keys))
    first, *others = sections(runs)
    finding, small, unknown, under, screen = map(str, first.findings)
    assert "Black was selected at 0.54 times the rate of White: 23% (39 of 173) against" in finding
    assert "too large a difference to be put down to chance" in finding
    assert under.endswith("under four-fifths of the rate of White: Two or more (0.63).")
    assert "American Indian (2 of 2) and Native Hawaiian (0 of 3)" in small
    assert "77 people" in unknown and "between 0.30 and 1.31" in unknown
    assert "not a legal finding" in screen
    rows = {row[0]: list(map(shown, row[1:])) for row in blocks(first, Table)[0].rows}
    assert rows["Black"][:4] == ["173", "39", "22.5%", "0.54"] and rows["Black"][-1] == "34"
    assert rows["Unknown"][:4] == ["35", "15", "42.9%", "–"]
    assert not any("gaps" in section.title or "Confusion" in section.title for section in others)
    assert list(map(str, runs.answers)) == [finding, small, unknown, under]
    assert [x.role for x in runs.answers] == ["answer", "doubt", "doubt", "further"]


def test_every_group_can_be_compared_and_two_people_are_still_no_reference(run):
    results = run(*BY_RACE, "dataset.min_group=0", "dataset.unknown=[]")
    assert results.records[0].details["audit"]["set_aside"] == {}
    first, higher, under = map(str, Runs(results).answers)
    assert "Black was selected at 0.54 times the rate of White" in first
    assert "The table's ratios are against Declined to state." in first
    assert all(group in under for group in ("Native Hawaiian", "Two or more", "Hispanic", "Asian"))
    assert "too few to be the reference: American Indian (2 of 2)" in higher


def test_several_attributes_are_one_audit(run, people):
    results = run("dataset.group=Sex,Race,[Sex,Race]", "dataset.decision=Selected", *ASIDE)
    first = next(sections(Runs(results)))
    lost = f"Left out for having no group: {people.Sex.isna().sum()}."
    captions = [table.caption for table in blocks(first, Table)[:3]]
    assert captions == [f"By Sex. {lost}", "By Race.", f"By Sex and Race. {lost}"]
    found = [x for x in first.findings[:-1] if x.kind in ("difference", "ratio")]
    assert [(x.where, x.kind) for x in found] == [
        ("Sex and Race", "difference"),
        ("Race", "difference"),
        ("Sex", "ratio"),
    ]
    assert (found[0].subject, found[0].verdict) == ("Male & Black", "below")
    screen = list(map(str, first.findings[:-1]))
    assert "surely below" in screen[0] and not any("could be chance" in x for x in screen)
    assert "does not prove a difference" in str(found[-1])
    assert all(np.isfinite(x.estimate) for x in first.findings[:-1])
    asides = [x for x in first.findings[:-1] if "not compared" in str(x)]
    assert all((x.role == "doubt") == (x.where == found[0].where) for x in asides)
    assert results.records[2].details["group"] == "Sex and Race"
    assert results.records[2].details["audit"]["set_aside"]["Male & Unknown"] == "unknown"


def test_the_page_can_be_handed_to_a_client(run, tmp_path):
    about = ("about.auditor='<b>Acme</b>'", "about.data_source=Our records")
    write_page(Runs(run("dataset.group=Sex,Race", "dataset.decision=Selected", *about)), tmp_path)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "Auditor: &lt;b&gt;Acme" in page and "Data source: Our records" in page
    assert "too few to judge" in page and "their group is not known" in page
    words = re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.S)
    assert not re.findall("(?i)seed|paper|warning|1 dataset|/hiring.csv", words)
    assert "The file hiring.csv" in words and "Notes on the data" in words


def test_a_page_from_the_store_has_the_lines_about_exactly_its_runs(cli, people):
    people.to_csv(cli.folder / "t.csv", index=False)
    words = ("dataset=table_audit", "dataset.path=t.csv", *BY_RACE, "report=false")
    store = f"sqlite:///{cli.folder}/mlflow.db"
    for auditor in ("Acme", "Böhm"):
        cli.here(*words, f"about.auditor='{auditor}'", f"tracking.uri='{store}'")
        assert load(store).about == {"auditor": auditor}
    cli.here(*words, "dataset.min_group=0", f"tracking.uri='{store}'")
    assert load(store).about == {}


def test_an_audit_that_1_1_stored_keeps_its_reference(run):
    results = run(*BY_RACE, "dataset.unknown=[]", "dataset.reference=American Indian")
    (record,) = results.records
    old = ("attributes", "people", "selected", "set_aside", "weighted")
    details = record.details | {"audit": {key: record.details["audit"][key] for key in old}}
    first, *_ = sections(Runs(replace(results, records=[replace(record, details=details)])))
    rows = {row[0]: row for row in blocks(first, Table)[0].rows}
    assert "the reference" in rows["American Indian"] and shown(rows["White"][4]) == "0.42"


@pytest.mark.parametrize("scored", [False, True])
def test_python_the_command_and_results_csv_agree(run, people, scored, tmp_path):
    keys = ["dataset.label=Grade", "dataset.positive=[A,B]", "dataset.weight=Weight", *ASIDE]
    options = {"unknown": ["Unknown", "Declined to state", None], "min_group": "2%"}
    if scored:
        keys += ["dataset.score=Score", "dataset.top=30%"]
        options |= {"scores": people.Score, "top": "30%"}
    else:
        keys += ["dataset.decision=Stage", "dataset.positive_decision=[hired,offered]"]
        options |= {"decisions": people.Stage, "positive_decision": ["hired", "offered"]}
    (record,) = run("dataset.group=[Sex,Race]", *keys).records
    groups, weight = people[["Sex", "Race"]], people.Weight
    ours = classify.measures(
        people.Grade, groups=groups, positive=["A", "B"], weight=weight, **options
    ).set_index(KEY)
    assert {m[:2]: m.value for m in record.metrics} == pytest.approx(dict(ours.value), nan_ok=True)
    notes = " ".join(record.notes)
    assert "A or B counts as positive, C as negative" in notes
    assert (
        scored or "hired or offered predicts A or B, and rejected or withdrew predicts C" in notes
    )

    table_of_runs([record, replace(record, algorithm="again")]).write(tmp_path / "results.csv")
    results = read_csv(tmp_path / "results.csv")
    summary = summarize(results.query("algorithm == 'audit'")).set_index(KEY)
    between = ours.query("metric.str.contains('_gap|impact_ratio|_bias')")[["low", "high"]]
    np.testing.assert_allclose(summary.loc[between.index, ["low", "high"]], between, atol=1e-9)
    assert between.loc[[("impact_ratio", ""), ("odds_gap", "")]].notna().all(axis=None)
    difference = compare(results, "audit", "again").set_index(KEY).loc["impact_ratio", ""]
    assert difference.difference_low < 0 < difference.difference_high


def test_the_curves_hold_what_each_threshold_would_give(run, people):
    keys = ("dataset.group=Grade", "dataset.label=Good", "dataset.score=Score")
    curves = run(*keys, "dataset.weight=Weight").records[0].details["audit"]["curves"]
    given = {"groups": people.Grade, "scores": people.Score, "weight": people.Weight}
    for at in (3, 25):
        table = classify.measures(people.Good, threshold=curves["thresholds"][at], **given)
        value = table.set_index(KEY).value
        for name in ("selection_rate", "tpr", "fpr"):
            assert curves[name]["B"][at] == pytest.approx(value[name, "B"])
        for name, values in curves["overall"].items():
            assert values[at] == pytest.approx(value[name, ""])
    lowest = people[(people.Grade == "B") & (people.Score < curves["thresholds"][8])]
    assert curves["band_rate"]["B"][0] == pytest.approx(np.average(lowest.Good, 0, lowest.Weight))


@pytest.mark.parametrize(("column", "reason"), [("Never", "Nobody"), ("Always", "Everybody")])
def test_one_decision_for_all_is_explained(run, column, reason):
    results = run("dataset.group=Race", f"dataset.decision={column}")
    assert reason in str(Runs(results).answers[0])


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("dataset.weight=Signed", "row 7 has -2 for Signed"),
        ("dataset.weight=Gappy", "row 9 has no value for Gappy"),
        ("dataset.group=Never", "Gaps need 2"),
        ("dataset.min_group=500", "fewer than two groups are left to compare: White has 407"),
        ("dataset.positive_decision=[Yes,Hired]", "'Hired' never occurs"),
        ("dataset.decision=Stage", "positive_decision names those"),
        ("dataset.top=5", "dataset.top"),
        ("dataset.reference=Whte", "Did you mean White"),
        ("dataset.stages=[Good,Never]", "dataset.stages cannot go with dataset.decision"),
        ("dataset.applicants=Weight", "needs dataset.selected"),
        ("dataset.within=Race", "must be different columns"),
        ("about=me", "about takes no value itself"),
    ],
)
def test_bad_input_is_named(run, key, message):
    others = [given for given in BY_RACE if given.split("=")[0] != key.split("=")[0]]
    with pytest.raises(InputError, match=message):
        run(*others, key)


def test_training_sets_small_groups_aside_and_takes_weights(run):
    keys = ("dataset.label=Good", "dataset.group=Race", "dataset.features=[Score]")
    with pytest.raises(InputError, match=r"too small to split.*dataset\.min_group"):
        run(*keys, "algorithm=baseline", "dataset.min_group=0", dataset="table_classify")
    keys += ("dataset.weight=Weight",)
    records = run(*keys, dataset="table_classify").records
    assert [record.algorithm for record in records] == ["baseline", "blind", "reweighing"]
    found = table_of_runs(records[:1]).frame().set_index(KEY)
    assert found.total["positive_rate", "American Indian"] == pytest.approx(1)
    rates = found.value["positive_rate"][["White", "Black", "Hispanic", "Asian", "Two or more"]]
    assert found.value["parity_gap", ""] == pytest.approx(np.ptp(rates))
    with pytest.raises(InputError, match="Mistreatment cannot fit to weighted rows"):
        run(*keys, "algorithm=mistreatment", dataset="table_classify")


@pytest.mark.parametrize("method", [classify.Baseline, classify.Blind, classify.Reweighing])
def test_a_weight_fits_like_so_many_copies(people, method):
    X, y = people[["Selected", "Grade"]], people.Good
    copies = np.where(y & (X.Selected == "Yes"), 4, 1)
    weighted = method(group="Grade").fit(X, y, sample_weight=copies)
    rows = X.index.repeat(copies)
    repeated = method(group="Grade").fit(X.loc[rows], y.loc[rows])
    np.testing.assert_allclose(weighted.predict_proba(X), repeated.predict_proba(X), atol=1e-3)
    with pytest.raises(InputError, match="KNeighborsClassifier does not take"):
        method(KNeighborsClassifier(), group="Grade").fit(X, y, sample_weight=copies)


@pytest.mark.slow
def test_the_terminals_sentence_needs_no_matplotlib():
    code = "import sys, fairsel.audit.findings._answers; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
