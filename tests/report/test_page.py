"""The page and its figures, for ordinary and awkward sweeps."""

import json
import re
import shutil
from dataclasses import replace

import matplotlib
import pytest

from fairsel.core import Metric, Record, Results
from fairsel.report import Runs, curves_over, digest
from fairsel.report._contents import sections
from fairsel.report._writer import write_sections
from fairsel.report.page.drawing._render import save
from fairsel.secretary.sections import _picks

NAMES = ["<script>alert(1)</script>", "$x^$", "女性", "男性", "_hidden", "{{ 7*7 }}", "a\x1b[31m"]


def renamed(results, names):
    """The same runs, with the groups g1, g2, … called `names`."""
    texts = [
        re.sub(r'"g(\d+)"', lambda m: json.dumps(names[int(m[1]) - 1]), r.dumps())
        for r in results.records
    ]
    return replace(results, records=list(map(Record.loads, texts)))


@pytest.fixture(scope="module")
def awkward(compute, written):
    results = renamed(compute("dataset.sizes=[9,20,30,40,50,60,70]", "seed=0..5"), NAMES)
    failed = replace(results.records[0], seed=6, data_seed=6, metrics=[], failure="<b>boom</b>")
    return written(replace(results, failed=[failed], command="fairsel '<i>'"))


def test_the_page_opens_with_findings_and_ends_with_provenance(awkward):
    titles = [
        "Further findings",
        "Why sa depends",
        "U is sa",
        "Order flips",
        "fairsel '<i>'",
        "version.numpy",
    ]
    assert all(title in awkward.text for title in titles)
    assert awkward.text.index("the seed changes who is picked") < awkward.text.index(
        "Is it the seed?"
    )
    assert "1 run is missing" in awkward.text


def test_every_figure_is_embedded_and_saved_twice(awkward):
    stems = ["seeds_secretary", "dots_secretary", "variance_secretary", "shares", "picks", "values"]
    assert awkward.figures == {f"{stem}.{kind}" for stem in stems for kind in ("png", "pdf")}
    assert awkward.source.count('src="data:image/png') == len(stems)
    assert not re.search(r'(src|href)="(?!data:|#|figures/|tables/)', awkward.source)


def test_users_text_stays_text(awkward):
    assert not re.search("<script|<b>boom|<i>|\x1b", awkward.source)
    assert all(name in awkward.text for name in NAMES[:-1])


def test_one_run_with_no_pick_and_the_users_own_style(compute, written):
    with matplotlib.rc_context({"text.usetex": True}):
        page = written(compute("algorithm=sa", "algorithm.thresholds=1", "dataset.sizes=[1,1]"))
        assert matplotlib.rcParams["text.usetex"]
    assert "gives nobody a pick" in page.text
    assert not re.search(r"\b(nan|None)\b", page.text)


def test_values_with_a_long_tail_are_drawn_on_a_log_scale(compute, tmp_path):
    runs = Runs(compute("algorithm=sa", "dataset.sizes=[5,5]", "trials=50"))
    runs.cases()[0].first.details["quantiles"]["g1"][-1] = 100
    (section,) = _picks.sections(runs)
    assert save(section.blocks[1], tmp_path / "values").height == section.blocks[1].height


def test_no_run_at_all(written):
    run = Record("functions", "none", "f", 0, 0, "call", 1, {}, {}, [], {}, {}, failure="Failed")
    page = written(Results([], failed=[replace(run, seed=i) for i in range(70)]))
    assert "No run finished" in page.text
    assert "and 20 more" in page.text


def invented(settings, seeds):
    """Runs of a family that the report has never heard of."""
    return Results(
        [
            Record(
                *("fourth", "data", "method", seed, seed, "engine", 100),
                *[{"algorithm.model": {"_target_": "x", "C": 1 + c}}] * 2,
                [Metric("score", "", c + seed % 7 / 3, 0.01), Metric("void", "", float("nan"))],
                *({}, {}),
            )
            for c in range(settings)
            for seed in range(seeds)
        ]
    )


@pytest.mark.slow
def test_any_family_gets_a_bounded_page_that_says_what_is_left_out(written):
    page = written(invented(settings=600, seeds=4))
    assert "the seed changes the results" in page.text
    assert "curve_algorithm_model_c.pdf" in page.figures
    assert "Shown: 200 of 600 settings" in page.text
    assert "Shown: 120 of 600 points" in page.text
    assert len(page.source) < 2_000_000


@pytest.mark.slow
def test_a_report_on_100_000_runs_stays_small(written):
    page = written(invented(settings=500, seeds=200))
    assert "100,000 runs" in page.text
    files = [path for path in page.path.parent.rglob("*") if path.is_file()]
    assert len(files) < 250
    assert sum(path.stat().st_size for path in files) < 6_000_000


def test_residue_is_shown_as_zero_and_a_caption_counts_its_own_panels(compute):
    runs = Runs(compute("algorithm=fair", "trials=50,51,52,53,54,55,56"))
    blocks = [block for section in sections(runs) for block in section.blocks]
    (values,) = (block for block in blocks if getattr(block, "name", "") == "values")
    assert "Shown: 1 of 7 dataset settings" in values.caption
    statistics = next(block for block in blocks if "Median" in getattr(block, "columns", ()))
    gap = next(row for row in statistics.rows if row[0] == "share_gap")
    assert runs.cases()[0].summary("share_gap").exact > 0
    assert gap[statistics.columns.index("Exact")].value == 0


def test_a_curve_includes_the_default_and_holds_other_keys_fixed(compute):
    cases = Runs(compute("algorithm=sa", "trials=20000,50", "dataset.subsample=0.5,1.0")).cases()
    by_trials = curves_over(cases, "trials")["synthetic_equal"]
    assert [(c.name, c.x) for c in by_trials] == [
        ("sa (subsample=0.5)", [50, 20000]),
        ("sa", [50, 20000]),
    ]
    assert [c.x for c in curves_over(cases, "dataset.subsample")["synthetic_equal"]] == [
        [0.5, 1]
    ] * 2


@pytest.mark.slow
def test_the_threshold_study_finds_the_optima(compute, written):
    page = written(compute("+sweeps=thresholds", "seed=0", "trials=1000"))
    assert "65% of the time (63% in theory) with the within-group rule (fair)" in page.text
    assert "35% of the time (37% in theory) with the classic rule (sa)" in page.text
    assert {"thresholds.png", "curve_algorithm_thresholds.png"} <= page.figures


def test_the_seed_study_finds_sa(compute, findings_of):
    results = compute("+sweeps=sa_seeds", "seed=0..9")
    assert "For sa, the seed changes who is picked" in findings_of(results)
    answer = Runs(results).answers[0]
    rates = Runs(results).cases()[1].values("pick_rate", "g4")
    assert (answer.role, answer.subject, answer.picture) == ("answer", "sa", "seeds secretary")
    assert f"from {rates.min():.0%} to {rates.max():.0%}, depending on the seed" in answer.sentence


@pytest.mark.slow
def test_the_real_study_sets_fixed_beside_subsampled(compute, data_dir, written):
    page = written(compute("+sweeps=sa_seeds_real", "seed=0..9"))
    assert "For sa on bank (subsample=0.8)" in page.text
    assert "(sa) looks steady only" in page.text


@pytest.mark.slow
def test_mixed_families_many_groups_and_many_seeds(compute, written):
    many_groups = compute(f"dataset.sizes={[5] * 60}", "seed=0..2", "trials=500")
    others = compute("dataset=uniform,synthetic_classify", "algorithm=sc,ehks,blind", "seed=0..2")
    page = written(Results(many_groups.records + others.records + invented(1, 3000).records))
    for family in ("secretary", "prophet", "classify", "fourth"):
        assert f"Is it the seed? ({family})" in page.text
    assert "Shown: 50 of 60 groups" in page.text
    assert "Shown: 1,000 of 3,000 seeds" in page.text


@pytest.mark.slow
@pytest.mark.parametrize("width", [1280, 390])
def test_the_page_works_in_a_browser(awkward, width):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = driver.chromium.launch(executable_path=chromium, args=offline)
        page, events = browser.new_page(viewport={"width": width, "height": 800}), []
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda x: events.append(x))
        page.on("request", lambda request: events.append(request.url))
        page.goto(awkward.path.as_uri())

        playwright.expect(page.locator("#answer")).to_be_in_viewport()
        assert page.evaluate("[...document.images].map(i => i.naturalWidth)") == [1440] * 6
        page.locator(".findings a").first.click()
        playwright.expect(page.locator("section:target h2")).to_be_in_viewport()

        statistics = page.locator("details", has=page.locator("summary", has_text="6 seeds")).first
        cell = statistics.get_by_role("cell", name=NAMES[0]).first
        playwright.expect(cell).to_be_hidden()
        statistics.locator("summary").click()
        playwright.expect(cell).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert events == [awkward.path.as_uri()]


def test_a_long_list_is_cut_short_in_headings_that_stay_distinct(compute):
    (record,) = compute("algorithm=sa", "trials=50").records
    lists = [[5] * 999 + [last] for last in (6, 7)]
    records = [replace(record, changed={"dataset.sizes": sizes}) for sizes in lists]
    short = [f"sizes=[5,5,5,... 1,000 in all] #{place}" for place in (1, 2)]
    titles = [scenario.title for scenario in Runs(Results(records)).scenarios()]
    assert titles == [f"synthetic_equal ({text})" for text in short]
    (brief,), _ = digest(Runs(Results(records)))
    assert [f"sizes={row[1]}" for row in brief.rows] == short


def test_each_warning_is_shown_once_with_its_runs(tmp_path):
    given = [["<b>No fit.", "<b>No fit."], ["<b>No fit.", "Slow."], []]
    records = invented(settings=1, seeds=3).records
    records = [replace(r, warnings=texts) for r, texts in zip(records, given, strict=True)]
    write_sections(Runs(Results(records)), [], tmp_path)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("No fit.") == 1
    assert "&lt;b&gt;No fit. (2 runs of method on data)" in page
    assert "Slow. (1 run of method on data)" in page
