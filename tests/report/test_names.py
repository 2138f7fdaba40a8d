"""Users' names in figures: whole or in a key, distinct, and clear of each other."""

from itertools import combinations

import pytest
from hypothesis import given, settings, strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.font_manager import findfont, get_font
from matplotlib.ft2font import LoadFlags

from fairsel.report import Plot
from fairsel.report.page import _fonts
from fairsel.report.page._names import Names
from fairsel.report.page.drawing import _style
from fairsel.report.page.drawing._render import save, wrapped

JAPANESE, HINDI, ARABIC = "研究開発部", "मानव संसाधन", "قسم 2 المبيعات"
LONG = [
    f"Regional Directorate for the {part} of Human Resources and Training"
    for part in ("North", "South", "East")
]


@pytest.fixture
def no_fonts(monkeypatch):
    """As on a machine with no fonts but Matplotlib's own."""
    monkeypatch.setattr(_fonts, "_installed", dict)
    _fonts.family_for.cache_clear()
    yield
    _fonts.family_for.cache_clear()


def drawn(names, folder):
    """A figure with the names as rows, columns, titles and a legend: its texts, and its key."""
    figures = []

    def draw(figure):
        figures.append(figure)
        rows, columns = _style.panels(figure, names[:2])
        _style.categories(rows.yaxis, names)
        _style.categories(columns.xaxis, names[:3])
        _style.legend(figure, {name: rows.plot([0.001, 0.002], [0, 0])[0] for name in names[:8]})

    saved = save(Plot("names", "", draw, height=2), folder / "names", Names(names))
    (figure,) = figures
    FigureCanvasAgg(figure).draw()
    rows, columns = figure.axes
    texts = [*rows.get_yticklabels(), *columns.get_xticklabels(), rows.title, columns.title]
    return figure, texts + figure.legends[0].get_texts(), saved.key


def assert_clear(figure, texts):
    boxes = [(text.get_text(), text.get_window_extent().padded(-1)) for text in texts]
    assert not [(a, b) for (a, one), (b, two) in combinations(boxes, 2) if one.overlaps(two)]
    assert all(
        figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max) for _, box in boxes
    )


def test_long_names_are_wrapped_whole_and_the_figure_grows(tmp_path):
    names = [*LONG, *(f"{LONG[0]} {i}" for i in range(5))]
    figure, texts, key = drawn(names, tmp_path)
    assert [text.get_text().replace("\n", " ") for text in texts[: len(names)]] == names
    assert_clear(figure, texts)
    assert set(key.values()) <= set(names)
    assert b"/Type3" not in (tmp_path / "names.pdf").read_bytes()


def test_without_fonts_names_get_a_key(no_fonts, tmp_path):
    figure, texts, key = drawn([JAPANESE, HINDI, "営業部 2"], tmp_path)
    stand_ins = ["[CJK name 1]", "[Devanagari name 2]", "[CJK name 3]"]
    assert key == dict(zip(stand_ins, [JAPANESE, HINDI, "営業部 2"], strict=True))
    assert [text.get_text() for text in texts[:3]] == stand_ins
    assert_clear(figure, texts)


@pytest.mark.slow
def test_with_fonts_names_are_drawn(tmp_path):
    if not all(map(_fonts.can_draw, JAPANESE + HINDI)):
        pytest.skip("no Japanese and Devanagari fonts are installed")
    figure, texts, key = drawn(
        [JAPANESE, HINDI, "営業部 2"], tmp_path
    )  # a lacking glyph would warn
    assert [text.get_text() for text in texts[:2]] == [JAPANESE, HINDI]
    assert not key
    assert_clear(figure, texts)
    assert b"/Type3" not in (tmp_path / "names.pdf").read_bytes()


def test_a_right_to_left_name_leaves_the_numbers_beside_it_in_place():
    line = wrapped(f"{ARABIC} 13, 79", 40, Names([ARABIC]), {})
    font = get_font(findfont(_fonts.MAIN_FONT))
    by_place = sorted(font._layout(line, LoadFlags.DEFAULT), key=lambda glyph: glyph.x)
    seen = "".join(glyph.char for glyph in by_place)
    assert seen.endswith("13, 79")


@settings(max_examples=50)
@given(st.text("abW _/,é", max_size=80), st.integers(6, 20))
def test_a_name_is_shown_whole_or_is_in_the_key(name, letters):
    shown = wrapped(name, letters, Names(), key := {})
    assert name in key.values() or "".join(shown.split()) == "".join(name.split())
    assert shown.count("\n") < 5
    assert max(map(len, shown.split("\n"))) <= letters


def test_a_name_of_too_many_lines_is_cut_and_put_in_the_key():
    names, key = Names(), {}
    shown = [wrapped(name, 10, names, key) for name in LONG]
    assert [text[:3] for text in shown] == ["[1]", "[2]", "[3]"]
    assert key == dict(zip(["[1]", "[2]", "[3]"], LONG, strict=True))


@pytest.mark.slow
def test_fifty_names_stay_clear_of_each_other(tmp_path):
    figure, texts, _ = drawn([f"{LONG[0]} {i}" for i in range(50)], tmp_path)
    assert_clear(figure, texts[:50])


def test_a_control_character_is_shown_and_not_obeyed():
    assert wrapped("a\x1b\u202eb", 40, Names(), {}) == r"a\x1b\u202eb"
