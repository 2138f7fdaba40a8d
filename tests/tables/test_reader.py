"""The example table, saved again as people, Windows and spreadsheets save files."""

import csv
import gzip
import io
import tracemalloc
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import parquet

from fairsel import InputError
from fairsel.selection import table
from fairsel.tables import Files, _body, _limits

TEXT = (Path(__file__).parents[2] / "examples/applicants.csv").read_text()
HEADER, *ROWS = csv.reader(io.StringIO(TEXT))
CLEAN = [(row[1], float(row[4])) for row in ROWS]
GERMAN = TEXT.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    """Gives each row's group and value. What the run would print is in `read.notes`."""

    def read(content, **options):
        path, files = tmp_path / "people", Files(tmp_path)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        found = table(files, path=path, **{"value": "score", "group": "gender"} | options)
        read.notes = "\n".join(files.notes)
        return [(found.names[j], x) for j, x in zip(found.groups, found.values, strict=True)]

    return read


def text(rows, **dialect):
    csv.writer(file := io.StringIO(), **dialect).writerows(rows)
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def scores(*cells, separator=";"):
    return text([["gender", "score"], *(["f", cell] for cell in cells)], delimiter=separator)


def parquet_file(columns, names):
    parquet.write_table(pa.table(columns, names=names), file := io.BytesIO())
    return file.getvalue()


FRAME = pd.DataFrame(ROWS, columns=HEADER).astype({"score": float, "age": int})
TYPED = [HEADER, *FRAME.to_numpy().tolist()]
SAME = {
    "as it is": TEXT,
    "tabs": TEXT.replace(",", "\t"),
    "bars": TEXT.replace(",", "|"),
    "semicolons and decimal commas": GERMAN,
    "quoted decimal commas": text(csv.reader(io.StringIO(GERMAN), delimiter=";")),
    "all quoted, with a byte-order mark": "\ufeff" + text([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "Excel's Unicode text": TEXT.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "gzip": gzip.compress(TEXT.encode()),
    "gzipped UTF-16": gzip.compress(GERMAN.encode("utf-16")),
    "a title": "Applicants, by score; 2024\n\n" + GERMAN,
    "a title with a lone quote": '"Best of the year\n' + TEXT,
    "Excel's sep line": "sep=;\n" + GERMAN,
    "empty rows": TEXT.replace("\n", "\n\n , ,,,,\n   \n", 3) + ",,,,,\n\n",
    "a separator at each end": TEXT.replace("\n", ",\n"),
    "a separator after the data alone": text([HEADER, *([*row, ""] for row in ROWS)]),
    "stray spaces": TEXT.replace(",", " , "),
    "no-break spaces": TEXT.replace(",", "\u00a0,"),
    "capital headers": text([[name.upper() for name in HEADER], *ROWS]),
    "labels in other case": TEXT.replace("female", "Female ", 3).replace(",male", ",MALE", 1),
    "a label in full-width letters": TEXT.replace(",male", ",ｍａｌｅ", 1),
    "a comma in a header": GERMAN.replace("minutes", "time, in minutes"),
    "a line break in a cell": TEXT.replace("south", '"south\nwest"'),
    "a row of totals": TEXT + "Total,all,,,12559.1,\n",
    "Excel": workbook(people=TYPED),
    "Excel with numbers as text": workbook(people=[HEADER, *ROWS]),
    "Excel with a cover, a title and a margin": workbook(
        cover=[["Read me"]], people=[["2024"], [], *([None, *row] for row in TYPED)]
    ),
    "a column twice": text([*row, row[4]] for row in [HEADER, *ROWS]),
    "Excel with a column twice": workbook(people=[[*row, row[1]] for row in TYPED]),
    "Parquet with a column twice": parquet_file(
        [FRAME.gender, FRAME.score, FRAME.score], ["gender", "score", "score"]
    ),
    "Parquet": FRAME.to_parquet(),
    "Parquet with an index and categories": (
        FRAME.astype({"gender": "category"}).set_index("gender").to_parquet()
    ),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_clean_files_result(read, form):
    assert read(SAME[form]) == CLEAN


@pytest.mark.parametrize(
    "labels",
    [["männlich", "größer"], ["≤30", ">30"], ["<50€", "50–99€"], ["Ö", "W"], ["жен", "女性"]],
)
@pytest.mark.parametrize("repeats", [1, 60])
def test_labels_survive_every_encoding_that_holds_them(read, labels, repeats):
    rows = [(label, i) for i, label in enumerate(labels * repeats)]
    content = text([["gender", "score"], *rows])
    for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252":
        if content.encode(encoding, "ignore").decode(encoding) == content:
            assert read(content.encode(encoding)) == rows, encoding
            assert ("Windows-1252" in read.notes) == (encoding == "cp1252")


def test_one_accent_far_down_a_windows_file(read):
    content = "gender,score\n" + "f,1\n" * 30_000 + "é,2\n" + "f,1\n" * 20_000
    found = read(content.encode("cp1252"))
    assert len(found) == 50_001 and found[30_000] == ("é", 2)


@pytest.mark.parametrize("form", ["text", "Excel", "Parquet"])
def test_a_group_keeps_its_name(read, form):
    rows = [(name, i) for i, name in enumerate(["NA", "None", "01", "1", "nan", "null", "a-b"])]
    content = {
        "text": text([["gender", "score"], *rows]),
        "Excel": workbook(people=[["gender", "score"], *rows]),
        "Parquet": pd.DataFrame(rows, columns=["gender", "score"]).to_parquet(),
    }
    assert read(content[form]) == rows


@pytest.mark.parametrize(
    ("cells", "options", "values"),
    [
        (["1.234,5", "2"], {}, [1234.5, 2]),
        (["1,234.5", "1'000", "1 000"], {}, [1234.5, 1000, 1000]),
        (["1,234", "0,5"], {}, [1.234, 0.5]),
        (["1,234"], {"decimal": "comma"}, [1.234]),
        (["1,234"], {"decimal": "point"}, [1234]),
        (["−2", "+3", "1E-2", ".5"], {}, [-2, 3, 0.01, 0.5]),
        (["７１．５", "2"], {}, [71.5, 2]),
        (["50%", "12,5 %"], {}, [0.5, 0.125]),
        (["$1,200.50", "-$3"], {}, [1200.5, -3]),
    ],
)
def test_numbers_as_people_write_them(read, cells, options, values):
    assert [value for _, value in read(scores(*cells), **options)] == values


def test_a_point_between_commas_is_a_decimal_point_and_the_doubt_is_told(read):
    assert read(scores("1.234", separator=",")) == [("f", 1.234)]
    assert "dataset.decimal=comma reads it as thousands" in read.notes


def test_the_run_says_what_it_found_and_what_it_left_out(read):
    content = "Title\ngender,score\nf,1\nF,2\nf,\n\nm,n/a\n,4\nm,5\nx,6\nm,7\nf,3\nTotal,28\n"
    assert [value for _, value in read(content)] == [1, 2, 5, 6, 7, 3]
    assert read.notes.splitlines() == [
        "Read 9 rows of people.",
        "Left out 1 row of totals or averages: 'Total' (row 13).",
        "In column gender, read 'F' as 'f'.",
        "Left out 2 rows with no score (rows 5, 7 'n/a').",
        "Left out 1 row with no gender (row 8).",
        "6 candidates, with score from 1 to 7, in 3 groups: f (3), m (2), x (1).",
        "Groups of one, which may be typing errors: x.",
    ]


def test_a_group_called_total_is_no_row_of_totals(read):
    assert len(read("gender,score\ntotal,1\npartial,2\ntotal,3\n")) == 3


REFUSED = {
    "no column 'score' .* Did you mean scores\\? Choose from: id, gender, region, age, scores,": (
        "Title\n" + GERMAN.replace("score", "scores")
    ),
    "no column 'gender' .* Choose from: sex, score": workbook(a=[["sex", "score"], ["f", 1]]),
    "no column 'score' .* Choose from: gender": FRAME[["gender"]].to_parquet(),
    "2 columns of people are called 'score', .* in row 2": "gender,score,score\nf,1,2\n",
    "row 3 has score 'good', which is not a number": scores(1, "good"),
    "row 5 has score 'about 7'": workbook(
        a=[[], ["gender", "score"], ["f", 1], [], ["f", "about 7"]]
    ),
    "row 3 has score '-inf', which is not a finite": scores(1, "-inf"),
    "row 2 has score '1e999', which is not a finite": scores("1e999"),
    "row 1 has score 'inf', which is not a finite": FRAME.assign(score=float("inf")).to_parquet(),
    "row 2 has score '1,234', where .* dataset.decimal=comma": scores("1,234", 7),
    "row 2 has score '1.234', where .* decimals or thousands": scores("1.234", 7),
    "row 2 has score '1,5', but row 3 has score '2.5'": scores("1,5", "2.5"),
    "row 2 has score '5%'": scores("5%", 7),
    "row 2 has more cells than the header's 2": "gender,score\nf,1,5\n",
    "row 3 has more cells than the header's 3": "score,gender,note\n2,f,\n1,5,f,\n",
    "row 3 has a stray or unclosed quote": 'gender,score\nf,1\n"f,2\nf,3\n',
    "No row of people has a value for score": scores("", "NA"),
    "no rows under the header": "gender,score\n\n",
    "people is empty": "",
    "not text in UTF-8, UTF-16 or Windows-1252": bytes(range(255)),
    "Cannot read .* as a table .*Compressed file ended": gzip.compress(TEXT.encode())[:-50],
    "Cannot read .* as a table .*Parquet": FRAME.to_parquet()[:-50],
    "Cannot read .* as a table": workbook(people=TYPED)[:-500],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(read, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(REFUSED[cause])
    assert "\n" not in str(refusal.value)


def test_decimal_must_name_a_mark(read):
    with pytest.raises(InputError, match=r"dataset\.decimal"):
        read(TEXT, decimal=None)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*nope.csv: No such file"):
        table(Files(tmp_path), path=tmp_path / "nope.csv", value="score", group="gender")


def test_batches_change_neither_rows_nor_their_numbers(read, monkeypatch):
    monkeypatch.setattr(_body, "_BATCH", 1)  # which leaves 200 rows in each
    assert read(SAME["a row of totals"]) == CLEAN
    with pytest.raises(InputError, match="row 202 has score 'x'"):
        read(TEXT + "A201,male,south,30,x,5\n")


HEADERLESS = {
    "commas": text(ROWS),
    "semicolons and decimal commas": GERMAN.partition("\n")[2],
    "a title": "Applicants\n\n" + text(ROWS),
    "Excel": workbook(people=TYPED[1:]),
}


@pytest.mark.parametrize("form", HEADERLESS)
def test_a_file_without_a_header_keeps_its_first_row(read, form):
    assert read(HEADERLESS[form], value=5, group=2) == CLEAN
    assert "its columns are numbered 1 to 6" in read.notes
    for names in {}, {"value": 57, "group": "female"}, {"value": 4, "group": 0}:
        with pytest.raises(InputError, match=r"header of people is missing.*from 1 to 6"):
            read(HEADERLESS[form], **names)


def test_column_numbers_are_not_taken_for_a_row_that_holds_them(read):
    assert read("7,5\n1,2\n7,9\n", group=1, value=2) == [("7", 5), ("1", 2), ("7", 9)]


@pytest.mark.parametrize(("group", "value"), [("gender", 2024), (0, 1), (1, 2), ("gender", 0.5)])
def test_a_header_may_hold_numbers(read, group, value):
    assert read(text([(group, value), *CLEAN]), group=group, value=value) == CLEAN


def test_a_header_that_could_be_data_is_pointed_out(read):
    assert read("0,1\n7,5\n7,9\n", group=0, value=1) == [("7", 5), ("7", 9)]
    assert "row 1 is read as the header" in read.notes


@pytest.mark.parametrize("form", ["text", "Excel", "Parquet"])
def test_the_users_marks_of_a_missing_value(read, form):
    rows = [("f", 1.5), ("unknown", 2.0), ("m", -99.0), ("m", 3.0)]
    content = {
        "text": text([["gender", "score"], *rows, ("m", " Unknown")]),
        "Excel": workbook(people=[["gender", "score"], *rows, ("m", "unknown")]),
        "Parquet": pd.DataFrame(rows, columns=["gender", "score"]).to_parquet(),
    }
    assert read(content[form], missing=["unknown", -99]) == [("f", 1.5), ("unknown", 2), ("m", 3)]
    assert "with no score" in read.notes and "'-99" in read.notes


def test_an_id_as_the_value_and_a_measurement_as_the_group_are_pointed_out(read):
    read(text([["gender", "ApplicantID"], ["f", 17], ["m", 4]]), value="ApplicantID")
    assert "ApplicantID looks like an ID" in read.notes
    read(TEXT, group="age")
    assert "is a group of its own. dataset.edges" in read.notes
    read(TEXT, group="age", edges=[40])
    assert "Warning" not in read.notes


def test_a_small_gzip_is_refused_before_it_fills_memory(read, monkeypatch):
    monkeypatch.setattr(_limits, "MAX_BYTES", 2**26)
    content = gzip.compress(b"gender,score\n") + gzip.compress(bytes(2**20)) * 65
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"over the limit of .* GiB, once unpacked"):
            read(content)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2**23


def test_a_small_gzip_of_too_many_rows_is_refused(read):
    with pytest.raises(InputError, match="over the limit of 50,000,000 rows"):
        read(gzip.compress(b"gender,score\n") + gzip.compress(b"f,1\n" * 10**6) * 51)


@pytest.mark.parametrize("form", ["Excel", "Parquet"])
def test_other_packed_files_are_measured_unpacked(read, monkeypatch, form):
    monkeypatch.setattr(_limits, "MAX_BYTES", 100_000)
    rows = [("x" * 200, 1)] * 2_000
    if form == "Excel":
        content = workbook(people=[["gender", "score"], *rows])
    else:
        content = pd.DataFrame(rows, columns=["gender", "score"]).to_parquet()
    assert len(content) < 100_000
    with pytest.raises(InputError, match="once unpacked"):
        read(content)


def test_a_far_cell_in_a_sheet_counts_only_if_it_is_filled(read):
    book = openpyxl.load_workbook(io.BytesIO(SAME["Excel"]))
    corner = book.active["XFD100000"]
    corner.number_format = "0.00"
    book.save(formatted := io.BytesIO())
    assert read(formatted.getvalue()) == CLEAN
    corner.value = 1
    book.save(filled := io.BytesIO())
    with pytest.raises(InputError, match="spans 100,000 rows and 16,384 columns"):
        read(filled.getvalue())
