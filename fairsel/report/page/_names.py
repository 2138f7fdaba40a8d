"""Users' names inside longer texts: those written right to left, and those that need a key."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from fairsel.core import printable

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")  # and halves of characters
_MOST_KNOWN = 2000


def visible(text: str) -> str:
    """Characters that would control the text around them are written as escapes."""
    if text.isprintable():
        return text
    return _OVERRIDES.sub(lambda match: ascii(match[0])[1:-1], printable(text))


class Names:
    """The names of one report. Each that needs a stand-in has the same number throughout."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        unusual = [visible(name) for name in dict.fromkeys(known) if not name.isascii()]
        self._known = sorted(unusual[:_MOST_KNOWN], key=len, reverse=True)
        self._numbers: dict[str, int] = {}
        letter = f"[{_RIGHT_TO_LEFT}]"
        whole = [re.escape(name) for name in self._known if re.search(letter, name)]
        words = f"{letter}+(?:[ \u200c\u200d]+{letter}+)*"
        self.right_to_left = re.compile("(" + "|".join([*whole, words]) + ")")

    def number(self, name: str) -> int:
        return self._numbers.setdefault(name, len(self._numbers) + 1)

    def split(self, text: str, can_show: Callable[[str], bool]) -> list[tuple[str, str]]:
        """The text in pieces, each with its stand-in, which is empty if the piece can be shown."""
        if not (lacking := {character for character in text if not can_show(character)}):
            return [(text, "")]
        whole = [name for name in self._known if name in text and not lacking.isdisjoint(name)]
        letter = f"[{re.escape(''.join(lacking))}]"
        pattern = "|".join([*map(re.escape, whole), f"{letter}+(?: +{letter}+)*"])
        pieces = re.split(f"({pattern})", text)
        return [(x, self._stand_in(x, lacking) if i % 2 else "") for i, x in enumerate(pieces)]

    def _stand_in(self, name: str, lacking: set[str]) -> str:
        """Such as "[Devanagari name 2]"."""
        first = next(character for character in name if character in lacking)
        script = unicodedata.name(first, "").partition(" ")[0] if first.isalpha() else ""
        script = script if script == "CJK" else script.title()
        return "[" + f"{script} name {self.number(name)}".strip() + "]"
