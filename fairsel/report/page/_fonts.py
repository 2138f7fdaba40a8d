"""Which installed font draws a character, and about how wide a text is."""

from functools import cache

import wcwidth
from matplotlib import font_manager

MAIN_FONT = "DejaVu Sans"  # comes with Matplotlib, and has Latin, Greek, Cyrillic, Arabic, Hebrew
LETTER = 0.58  # the width of an average character, in ems


@cache
def _installed() -> dict[str, str]:
    """A file of each family, sans-serif first. Matplotlib's cached list lacks newer fonts."""
    fonts = font_manager.FontManager().ttflist
    font_manager.fontManager.ttflist += fonts
    fonts.sort(key=lambda font: ("Sans" not in font.name, font.name))
    return {font.name: font.fname for font in fonts if "Last" not in font.name}  # Last Resort


@cache
def _characters(path: str) -> frozenset[str]:
    return frozenset(map(chr, font_manager.get_font(path).get_charmap()))


@cache
def family_for(character: str) -> str | None:
    """The font family that draws the character, or None if none is installed."""
    if character.isspace() or character in _characters(font_manager.findfont(MAIN_FONT)):
        return MAIN_FONT
    return next((x for x, path in _installed().items() if character in _characters(path)), None)


def can_draw(character: str) -> bool:
    return family_for(character) is not None


def width(text: str) -> float:
    """The width of one line, in ems."""
    return LETTER * wcwidth.width(text)
