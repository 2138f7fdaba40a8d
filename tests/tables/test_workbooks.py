"""Sheets, merged cells, and the rows of a table that are not people."""

import csv
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest

from fairsel import InputError
from fairsel.audit.datasets import table_audit
from fairsel.classify.datasets import table_classify
from fairsel.prophet.datasets import table_prophet
from fairsel.report import read_results
from fairsel.secretary.datasets import table as table_of_candidates
from fairsel.tables import Files, read_table

HEADER = ["Name", "ID", "Sex", "Hired", "Score"]
WOMEN = [[f"Person {i}", f"A{i}", "Female", int(i < 10), 40 + i / 2] for i in range(50)]
MEN = [[f"Person {i}", f"A{i}", "Male", int(i < 75), 40 + i / 2] for i in range(50, 100)]
PEOPLE = WOMEN + MEN
RIGHT = {"Female": (50, 10), "Male": (50, 25)}  # how many applied, and how many were hired


@pytest.fixture
def save(tmp_path):
    def save(form="Excel", hidden=(), merged=(), **sheets):
        path, (header, *rows) = tmp_path / "people", next(iter(sheets.values()))
        if form == "text":
            csv.writer(file := io.StringIO()).writerows([header, *rows])
            path.write_text(file.getvalue())
        elif form == "Parquet":
            pd.DataFrame(rows, columns=header).astype("str").to_parquet(path)
        else:
            book = openpyxl.Workbook()
            book.remove(book.active)
            for name, content in sheets.items():
                sheet = book.create_sheet(name)
                sheet.sheet_state = "hidden" if name in hidden else "visible"
                for row in content:
                    sheet.append(row)
                for cells in merged:
                    sheet.merge_cells(cells)
            book.save(path)
        return path

    return save


def read(path, columns=("Sex", "Hired"), **options):
    return read_table(Files(), path, columns, **options)


def hired(table):
    sums = table.numbers("Hired").groupby(table.labels("Sex")).agg(["size", "sum"])
    return {name: tuple(row) for name, row in sums.iterrows()}


def said(table):
    return " ".join(table.notes[1:])


def test_merged_cells_hold_their_value_in_every_row(save):
    rows = [["Applicants"], HEADER, *PEOPLE]
    assert hired(read(save(a=rows, merged=["A1:E1", "C3:C52", "C53:C102"]))) == RIGHT


def test_a_merged_group_keeps_the_rows_whose_decision_is_blank(save):
    rows = [["Sex", "Hired"], *([row[2], "x" if row[3] else None] for row in PEOPLE)]
    table = read(save(a=rows, merged=["A2:A51", "A52:A101"]))
    assert table.labels("Sex").value_counts().to_dict() == {"Female": 50, "Male": 50}
    assert (table.text("Hired") == "").sum() == 65


@pytest.mark.parametrize(
    ("rows", "merged"),
    [
        ([["Name", "ID", "Sex", "Result"], [None, None, None, "Hired", "Score"]], ["D1:E1"]),
        ([HEADER, []], ["D1:D2", "E1:E2"]),
    ],
)
def test_a_header_of_two_rows(save, rows, merged):
    path = save(a=rows + PEOPLE, merged=["A1:A2", "B1:B2", "C1:C2", *merged])
    assert hired(read(path)) == RIGHT


def test_a_hidden_sheet_is_read_only_by_name(save):
    path = save(old=[HEADER, *MEN], current=[HEADER, *PEOPLE], hidden=["old"])
    table = read(path)
    assert (hired(table), table.sheet) == (RIGHT, "current")
    assert said(table) == "The table is on sheet 'current' of people."
    assert hired(read(path, sheet="Old ")) == {"Male": (50, 25)}
    with pytest.raises(InputError, match=r"hidden sheet 'old' does.*dataset.sheet='old'"):
        read(save(cover=[["Read me"]], old=[HEADER, *MEN], hidden=["old"]))


def test_two_sheets_that_fit_need_the_key(save):
    path = save(**{"2023": [HEADER, *MEN], "2024": [HEADER, *PEOPLE], "template": [HEADER]})
    with pytest.raises(InputError, match=r"Sheets '2023', '2024' of people .*dataset\.sheet"):
        read(path)
    assert hired(read(path, sheet=2024)) == RIGHT
    with pytest.raises(InputError, match=r"no sheet '2025' .* Choose from: 2023, 2024"):
        read(path, sheet=2025)
    with pytest.raises(InputError, match=r"dataset\.sheet is for workbooks"):
        read(save("text", a=[HEADER, *PEOPLE]), sheet="a")


@pytest.mark.parametrize(
    ("loader", "keys"),
    [
        (table_of_candidates, {"value": "Score"}),
        (table_prophet, {"value": "Score"}),
        (table_classify, {"label": "Hired"}),
        (table_audit, {"decision": "Hired"}),
    ],
)
def test_every_table_dataset_takes_a_sheet(save, loader, keys):
    path = save(a=[HEADER, *MEN], b=[HEADER, *PEOPLE])
    loader(files := Files(), path=path, group="Sex", sheet="b", **keys)
    assert "Read 100 rows of people (sheet b)." in files.notes


N = None
# The rows after the women, and those after the men
NOT_PEOPLE = {
    "Excel's subtotals": (
        [[N, N, "Female Total", 10, N]],
        [[N, N, "Male Total", 25, N], [N, N, "Grand Total", 35, N]],
    ),
    "subtotals under the group": ([["Total", N, "Female", 10, N]], [["Total", N, "Male", 25, N]]),
    "averages": ([[N, N, "Female Average", 0.2, 52.25]], [["Average", N, N, 0.35, 64.75]]),
    "a foot of figures": ([], [[x, N, N, 1, 70] for x in ("TOTAL:", "Median", "Max", "Std. Dev.")]),
    "a phrase": ([], [["Total applicants", N, N, 100, N]]),
    "a count under the IDs": ([], [["Total", 100, "All", 35, 6475]]),
    "German": ([[N, N, "Female Ergebnis", 10, N]], [[N, N, "Gesamtergebnis", 35, N]]),
}


@pytest.mark.parametrize("form", ["Excel", "text"])
@pytest.mark.parametrize("kind", NOT_PEOPLE)
def test_totals_and_averages_are_not_people(save, kind, form):
    middle, foot = NOT_PEOPLE[kind]
    table = read(save(form, a=[HEADER, *WOMEN, *middle, *MEN, *foot]))
    assert (hired(table), len(table)) == (RIGHT, 100)
    assert table.set_aside == {"totals or averages": len(middle + foot)}
    assert said(table).startswith(f"Left out {len(middle + foot)} row")


@pytest.mark.parametrize("form", ["Excel", "text", "Parquet"])
def test_a_total_an_average_and_a_repeated_header_in_two_columns(save, form):
    rows = [[row[2], row[4]] for row in [HEADER, *WOMEN, HEADER, *MEN]]
    table = read(save(form, a=[*rows, ["Total", 6475], ["Average", 64.75]]), ["Sex", "Score"])
    assert list(table.numbers("Score")) == [row[4] for row in PEOPLE]
    assert table.set_aside == {"totals or averages": 2, "a repeated header": 1}


@pytest.mark.parametrize("totals_first", [False, True])
def test_the_margins_of_a_table_of_counts(save, totals_first):
    rng = np.random.default_rng(0)
    cells = [[2024, x, sex, *rng.integers(20, 900, 2).tolist()] for x in "ABC" for sex in "FM"]
    frame = pd.DataFrame(cells, columns=["Year", "Team", "Sex", "Applied", "Hired"])
    parts = [
        frame.assign(Sex="Total"),
        frame.assign(Team="All"),
        frame.assign(Team="All", Sex="Total"),
    ]
    margins = pd.concat(x.groupby(["Year", "Team", "Sex"], as_index=False).sum() for x in parts)
    rows = margins.to_numpy().tolist()
    rows = rows + cells if totals_first else sorted(cells + rows, key=lambda row: row[1:3])
    table = read(save("text", a=[list(frame), *rows]), ["Sex", "Applied", "Hired"])
    assert list(table.numbers("Applied")) == list(frame.Applied)


@pytest.mark.parametrize(
    "name", ["Total", "Average", "Sum", "All", "Total Rewards", "Male Average Joes"]
)
@pytest.mark.parametrize("size", [1, 30])
def test_a_group_that_only_looks_like_a_total_stays(save, name, size):
    others = [[f"Other {i}", f"B{i}", name, i % 2, 64.75] for i in range(size)]
    table = read(save("text", a=[HEADER, *PEOPLE, *others]))
    assert hired(table) == RIGHT | {name: (size, size // 2)}
    assert not table.set_aside
    if name in ("Total", "Average", "Sum"):
        assert said(table).startswith(f"Kept {size} row")


@pytest.mark.parametrize("name", ["Max", "Sum", "Mean", "Count", "Total", "Name"])
@pytest.mark.parametrize("decision", [1, None])
def test_a_person_who_only_looks_like_a_total_stays(save, name, decision):
    table = read(save("text", a=[HEADER, *PEOPLE, [name, "A100", "Male", decision, 64.75]]))
    assert len(table) == 101


def test_ratings_are_not_averages(save):
    rng = np.random.default_rng(0)
    ratings = rng.choice(["Below Average", "Average", "Above Average", "Good"], 6000)
    rows = [[rating, score] for rating, score in zip(ratings, rng.random(6000), strict=True)]
    for some in rows[:40], rows:
        assert len(read(save("text", a=[["Rating", "Score"], *some]), ["Rating", "Score"])) == len(
            some
        )


@pytest.mark.parametrize("form", ["Excel", "text", "Parquet"])
def test_rows_that_repeat_with_their_id_are_counted_and_kept(save, form):
    applied_again = [*WOMEN[0][:4], 99]
    table = read(save(form, a=[HEADER, *PEOPLE, applied_again, *MEN[:25]]))
    assert (len(table), table.repeated) == (126, 25)
    assert "25 rows repeat an earlier row whole, Name included" in said(table)


@pytest.mark.parametrize("column", [range(100), [f"K-{i:03}" for i in range(100)]])
def test_an_id_is_known_by_its_cells_too(save, column):
    rows = [[x, *row[2:4]] for x, row in zip(column, PEOPLE, strict=True)]
    assert read(save("text", a=[["Bewerber", "Sex", "Hired"], *rows, *rows[:7]])).repeated == 7


def test_people_who_are_alike_are_no_repeats(save):
    rows = [[i % 5, *row[2:4], row[4] // 2] for i, row in enumerate(PEOPLE * 2)]
    table = read(save("text", a=[["Job ID", "Sex", "Hired", "Score"], *rows]))
    assert (table.repeated, said(table)) == (0, "")


def test_small_measurements_are_no_row_numbers(save):
    rows = [["A", "NA" if i < 25 else i] for i in range(30)] + [
        ["B", min(i, 26)] for i in range(30)
    ]
    assert read(save("text", a=[["dept", "minutes"], *rows]), ["dept", "minutes"]).repeated == 0


def test_results_lose_their_means_over_seeds(save):
    runs = [[x, seed, 0.5 + seed / 10] for x in ("oak", "mean") for seed in range(3)]
    means = [[x, word, 0.6] for x in ("oak", "mean") for word in ("mean", "std")]
    with pytest.warns(UserWarning) as warned:
        results = read_results(save("text", a=[["algorithm", "seed", "score"], *runs, *means]))
    assert len(results) == 6
    assert any("Left out 4 rows" in str(warning.message) for warning in warned)


def test_a_metric_called_total_is_a_metric(save):
    values = {"a": 1, "b": 2, "total": 3}
    rows = [["oak", seed, *pair] for seed in range(3) for pair in values.items()]
    results = read_results(save("text", a=[["algorithm", "seed", "metric", "value"], *rows]))
    assert list(results.metric) == [*values] * 3


def test_a_long_table_loses_its_subtotals_and_its_headers_too(save):
    page = [*WOMEN, [N, "Total", "Female", 10, N], *MEN, ["Total", N, "Male", 25, N], HEADER]
    table = read(save("text", a=[HEADER, *page * 200]))
    assert hired(table) == {"Female": (10_000, 2_000), "Male": (10_000, 5_000)}
    assert table.repeated == 19_900
