"""The page in Chromium: what it shows against results.csv, on a screen, on paper and in a frame."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlparse

import pandas as pd
import pytest

from fairsel.core import Record
from fairsel.job._job import write_files
from fairsel.report import read_results, write_report

pytestmark = pytest.mark.slow

ARABIC = "قسم المبيعات"
NAMES = [ARABIC, "研究開発部", "Regional Directorate for the North of Training " * 2, "W" * 70]
HIRING = Path(__file__).parents[2] / "examples" / "hiring.csv"
A4 = 703  # pixels between the margins

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll('.scroll')]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText.slice(0, 80))"""
CELLS = "table => [...table.rows].map(row => [...row.cells].map(cell => cell.textContent))"
# For each right-to-left name with text after it on the same line: is that text to its right?
STAYS_AFTER = """() => [...document.querySelectorAll('bdi')].flatMap(name => {
    if (name.nextSibling?.nodeType != Node.TEXT_NODE) return [];
    const range = new Range();
    range.selectNode(name.nextSibling);
    const before = [...name.getClientRects()].at(-1), after = range.getClientRects()[0];
    return after && Math.abs(after.top - before.top) < 5 ? [after.left >= before.right - 1] : [];
})"""


@pytest.fixture(scope="module")
def out(compute, tmp_path_factory):
    """One report on every built-in family, with awkward names."""
    secretary = compute("dataset.sizes=[9,20,30,90]", "seed=0..5", "trials=2000")
    texts = (
        re.sub(r'"g(\d)"', lambda m: json.dumps(NAMES[int(m[1]) - 1].strip()), record.dumps())
        for record in secretary.records
    )
    others = compute("dataset=uniform,synthetic_classify", "algorithm=sc,ehks,blind", "seed=0..2")
    results = replace(secretary, records=[*map(Record.loads, texts), *others.records])
    folder = tmp_path_factory.mktemp("out")
    write_files(results, folder, report=True)
    return folder


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking"]
        yield driver.chromium.launch(executable_path=chromium, args=offline)


def opened(browser, out):
    """The report on a laptop's screen, with everything unfolded."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto((out / "report.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
    return page


@pytest.fixture
def page(browser, out):
    with opened(browser, out) as page:
        yield page


@pytest.fixture
def swept(browser, compute, tmp_path):
    """Runs a sweep, and gives its page, which must fit, and its results.csv."""

    def swept(*words):
        write_files(compute(*words), tmp_path, report=True)
        page = opened(browser, tmp_path)
        assert_fits(page)
        return page, pd.read_csv(tmp_path / "results.csv").fillna({"group": ""})

    return swept


def rows_of(page, column, place=0):
    """The rows of a table that has this column: by default, the first."""
    table = page.locator("table", has=page.locator("th", has_text=column)).nth(place)
    header, *rows = table.evaluate(CELLS)
    return [dict(zip(header, row, strict=True)) for row in rows]


def assert_fits(page):
    assert page.evaluate(TOO_WIDE) == []
    page.set_viewport_size({"width": A4, "height": 1000})
    page.emulate_media(media="print")
    assert page.evaluate(TOO_WIDE) == []


def assert_rounds_to(shown, value):
    text = shown.partition(" ")[0].replace("−", "-").replace(",", "")
    digits, _, exponent = text.partition("e")
    unit = 10.0 ** (int(exponent or 0) - len(digits.partition(".")[2]))
    assert float(text) == pytest.approx(value, abs=0.5001 * unit if float(text) else 1e-12)


def test_every_statistic_agrees_with_results_csv(page, out):
    results = pd.read_csv(out / "results.csv").fillna({"group": ""}).dropna(subset="value")
    section = page.locator("section", has=page.locator("h2", has_text="All statistics"))
    for algorithm, runs in results.groupby("algorithm"):
        title = page.locator("summary", has_text=re.compile(rf"^{algorithm} on "))
        shown = {}
        for table in section.locator("details", has=title).locator("table").all():
            header, *rows = table.evaluate(CELLS)
            for row in rows:
                cells = dict(zip(header, row, strict=True))
                shown.setdefault((cells["Metric"], cells.get("Group", "")), {}).update(cells)
        for key, figure in runs.groupby(["metric", "group"]):
            values = figure["value"]
            expected = {"Mean": values.mean(), "Median": values.median(), "SD": values.std()}
            for column, value in (expected | {"Lowest": values.min()}).items():
                assert_rounds_to(shown[key][column], value)
            seed = int(re.search(r"seed (\d+)", shown[key]["Highest"])[1])
            assert figure.loc[figure["seed"] == seed, "value"].item() == values.max()
    assert results["algorithm"].nunique() == 6


def test_the_first_finding_agrees_with_results_csv(page, out):
    found = pd.read_csv(out / "tables/findings.csv").query("kind == 'farthest seed'").iloc[0]
    assert found.sentence in page.locator("main").inner_text()
    lowest, highest = re.search(r"anywhere from (\S+)% to (\S+)%", found.sentence).groups()
    results = pd.read_csv(out / "results.csv")
    names = [found.subject, found.metric, found.group]
    chosen = (results[["algorithm", "metric", "group"]] == names).all(axis=1)
    assert_rounds_to(lowest, 100 * results.loc[chosen, "value"].min())
    assert_rounds_to(highest, 100 * results.loc[chosen, "value"].max())


def assert_first_screen_answers(page):
    """The answer, its doubts and a picture of a legible size lie within a laptop's screen."""
    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 1366, "height": 768})
    answer, picture = page.locator("#answer"), page.locator("#first img")
    assert 30 < len(answer.inner_text()) < 400
    for part in (answer, picture, *page.locator("#first .doubts, #first figcaption").all()):
        box = part.bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= 768
    assert picture.bounding_box()["height"] > 0.7 * int(picture.get_attribute("height"))


def test_the_first_screen_has_the_answer_and_its_picture(page):
    assert_first_screen_answers(page)
    assert page.locator("h2").last.inner_text().endswith("What the names mean")


def test_a_tall_picture_makes_room_for_every_doubt(browser, tmp_path):
    runs = pd.MultiIndex.from_product([range(20), range(4)], names=["algorithm.lr", "seed"])
    table = runs.to_frame(index=False).assign(algorithm="f", loss=lambda x: x.index * 7 % 11 + 0.5)
    table = read_results(table)
    table.loc[table.index % 9 == 0, ["status", "value"]] = ["failed", float("nan")]
    write_report(tmp_path, table)
    with opened(browser, tmp_path) as page:
        assert_first_screen_answers(page)
        doubts = page.locator("#first .doubts").inner_text()
    assert all(x in doubts for x in ("9 of 80 runs failed", "Only 4 seeds", "Going by the name"))


def test_nothing_is_too_wide_for_a_laptop_or_for_a4(page):
    assert_fits(page)


@pytest.mark.parametrize(
    ("dataset", "rule"), [("synthetic_equal", "diverse"), ("synthetic_prophet", "dp_seats")]
)
def test_a_page_on_seats_agrees_with_results_csv(swept, dataset, rule):
    keys = ("dataset.sizes=[12,8]", "dataset.seats=4", "dataset.floors=[2,0]", "trials=200")
    page, results = swept(f"dataset={dataset}", *keys, f"algorithm=offline,{rule}", "seed=0..5")
    means = results.groupby(["algorithm", "metric", "group"])["value"].mean()
    rows = rows_of(page, "Value of a seat")
    assert [row["Rule"] for row in rows] == ["offline", rule]
    for row in rows:
        own = means[row["Rule"]]
        assert_rounds_to(row["Value of a seat (95% interval)"], own["total_value", ""] / 4)
        assert_rounds_to(row["Seats filled"], own["seats", ""])
        assert_rounds_to(row["Forced"], own["forced_seats", ""])
    assert_rounds_to(rows[1]["Online cost per seat"], means[rule, "online_cost", ""] / 4)
    findings = page.locator("main").inner_text()
    seated = re.search(r"on average (\S+) to g1 and (\S+) to g2", findings).groups()
    for shown, group in zip(seated, ["g1", "g2"], strict=True):
        assert_rounds_to(shown, means[rule, "seats", group])
    online = re.search(r"takes the average value of a seat from \S+ to (\S+)", findings)[1]
    assert_rounds_to(online, means[rule, "total_value", ""] / 4)


def test_an_audit_agrees_with_results_csv_and_opens_with_its_ratio(swept):
    keys = ("dataset.group=Race", "dataset.decision=Outcome", "dataset.positive_decision=Hired")
    keys += ("dataset.unknown=Unknown", "dataset.min_group=2%")
    page, results = swept("dataset=table_audit", f"dataset.path={HIRING}", *keys)
    values = results.set_index(["metric", "group"])["value"]
    rows, people = rows_of(page, "Impact ratio"), pd.read_csv(HIRING)
    assert {row["Group"]: int(row["Applicants"]) for row in rows} == dict(
        people["Race"].value_counts()
    )
    for row in rows:
        group = row["Group"]
        assert_rounds_to(row["Rate"].removesuffix("%"), 100 * values["selection_rate", group])
        if values["compared", group]:
            assert_rounds_to(row["Impact ratio"], values["impact_ratio", group])
        else:
            assert row["Four-fifths"].startswith("not compared")
    assert_first_screen_answers(page)
    answer = page.locator("#answer").inner_text()
    assert f"Black was selected at {values['impact_ratio', 'Black']:.2f} " in answer


def test_a_page_on_functions_agrees_with_results_csv(swept, tmp_path, monkeypatch):
    (tmp_path / "two_models.py").write_text(
        "def old(rng): return {'error': rng.normal(0.3, 0.01), 'error/north': rng.random()}\n"
        "def new(rng): return {'error': rng.normal(0.2, 0.01), 'error/north': rng.random()}\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    page, results = swept("algorithm._target_=two_models.old,two_models.new", "seed=0..19")
    errors = results[results["group"] == ""].pivot(index="seed", columns="algorithm")["value"]
    for place, name in enumerate(results["algorithm"].unique()):
        (row,) = (row for row in rows_of(page, "Lowest", place) if not row["Group"])
        own = errors[name]
        for column, value in {"Mean": own.mean(), "SD": own.std(), "Lowest": own.min()}.items():
            assert_rounds_to(row[column], value)
    (pair,) = rows_of(page, "A − B")
    difference = (errors[pair["A"]] - errors[pair["B"]]).mean()
    assert_rounds_to(pair["A − B"], difference)
    assert_first_screen_answers(page)
    finding = page.locator("#answer").inner_text()
    assert_rounds_to(re.search(r"new is better than old.* or (\S+) lower", finding)[1], difference)


def test_every_file_is_linked_and_no_pdf_has_type_3_fonts(page, out):
    links = page.eval_on_selector_all(".files a", "links => links.map(link => link.href)")
    beside = {*(out / "figures").iterdir(), *(out / "tables").iterdir()}
    assert {unquote(urlparse(link).path) for link in links} == set(map(str, beside))
    pdfs = [path.read_bytes() for path in beside if path.suffix == ".pdf"]
    assert len(pdfs) == page.locator("img").count()
    assert all(b"/CIDFontType2" in pdf and b"/Type3" not in pdf for pdf in pdfs)


def test_a_right_to_left_name_does_not_move_what_follows_it(page):
    assert set(page.locator("bdi").all_text_contents()) == {ARABIC}
    assert set(page.evaluate(STAYS_AFTER)) == {True}


def test_the_contents_work_in_a_frame_like_mlflows_preview(browser, out, tmp_path):
    (tmp_path / "host.html").write_text('<iframe sandbox="allow-scripts" width=1100 height=600>')
    page = browser.new_page()
    page.goto((tmp_path / "host.html").as_uri())
    page.evaluate(
        "html => document.querySelector('iframe').src = "
        "URL.createObjectURL(new Blob([html], {type: 'text/html'}))",
        (out / "report.html").read_text(encoding="utf-8"),
    )
    frame = page.frame_locator("iframe")
    frame.locator("nav a").nth(3).click()
    assert frame.locator("#s4").evaluate("part => Math.abs(part.getBoundingClientRect().top)") < 2
