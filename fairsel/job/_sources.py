"""The runs that `SOURCE... [KEY=VALUE ...]` name, for the commands that run nothing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fairsel.core import InputError, Question, Results, did_you_mean, listed, masked, shown
from fairsel.report import Runs, read_source, store_address
from fairsel.results import ResultsTable, have_a_setting_in_common, joined, table_of

_KEY = re.compile(r"\+*([A-Za-z_][\w.]*)=(.*)", re.S)
_GROUPS = ("columns", "compare", "about")
_TRACKING = ("tracking.uri", "tracking.experiment")
_SINGLE = ("compare.baseline", "about.", "tracking.", "out")  # a comma in these is only a comma


class Words(NamedTuple):
    sources: list[str]
    keys: dict[str, Any]  # by their dotted names

    def group(self, name: str) -> dict[str, Any]:
        items = ((*key.partition("."), value) for key, value in self.keys.items())
        return {key: value for group, _, key, value in items if group == name}

    @property
    def store(self) -> tuple[str, str]:
        """The address and the experiment."""
        uri, experiment = map(self.keys.get, _TRACKING)
        return store_address(uri), experiment or "fairsel"


def read_words(words: Sequence[str], own_keys: Sequence[str] = ()) -> Words:
    """`own_keys` are those of one command, such as `out`. A file's name may hold an equals sign."""
    sources, keys = [], {}
    for word in words:
        if word.startswith("-"):
            raise InputError(f"Unknown option {shown(word)}. See --help.")
        if not (match := _KEY.fullmatch(word)) or _is_path(word):
            sources.append(word)
            continue
        key, known = match[1], [*_TRACKING, *own_keys]
        if key not in known and not ("." in key and key.partition(".")[0] in _GROUPS):
            choices = listed([*(f"{group}.*" for group in _GROUPS), *known])
            raise InputError(
                f"Unknown key {key}. {did_you_mean(key, known)}Choose from: {choices}."
            )
        keys[key] = _value(key, match[2])
    return Words(sources, keys)


def _value(key: str, text: str) -> Any:
    """Text, or a list of it: `[a,b]`, or `a,b`."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        return text[1:-1]
    is_list = text.startswith("[") and text.endswith("]")
    if key.startswith(_SINGLE) or not (is_list or "," in text):
        return None if text == "null" else text
    items = (text[1:-1] if is_list else text).split(",")
    return [item.strip().strip("'\"") for item in items if item.strip()]


def _is_path(word: str) -> bool:
    with suppress(OSError, RuntimeError):  # too long a name, or no such user
        return bool(word) and Path(word).expanduser().exists()
    return False


def runs_of(words: Words) -> Runs:
    """The runs of all the sources, with the question that the keys ask. `.table` is their table.

    Sources with a setting in common are compared with the first.
    """
    if not words.sources:
        raise InputError(
            "Name a source: a table file, a store, or a sweep's folder or id, which fairsel list "
            "shows."
        )
    if len(set(words.sources)) < len(words.sources):
        raise InputError("Name each source once.")
    Question.of(words.group("compare"))  # before any source is read
    found = dict(zip(_names(words.sources), (_read(x, words) for x in words.sources), strict=True))
    source, *others = found.values()
    asked = source.question if isinstance(source, Results) else Question()
    question = replace(asked, higher=(), lower=()).keys  # the table holds the directions
    if others:
        tables = {name: table_of(x) for name, x in found.items()}
        source = joined(tables)
        if have_a_setting_in_common(tables):
            question["baseline"] = next(iter(tables))
    runs = Runs(source, Question.of(question | words.group("compare")))
    about = {key: masked(str(x)) for key, x in words.group("about").items()}
    runs.results = replace(runs.results, about=runs.results.about | about)
    return runs


def _read(source: str, words: Words) -> Results | ResultsTable:
    uri, experiment = words.store
    if "://" in source or _is_path(source) or re.search(r"[/\\]|\.\w{2,7}$", source):
        return read_source(source, experiment, words.group("columns"))
    from fairsel.store import load_sweep

    return load_sweep(uri, experiment, source)


def _names(sources: Sequence[str]) -> list[str]:
    """The shortest that tell the sources apart."""
    for names in ([Path(x).stem for x in sources], [Path(x).parent.name for x in sources]):
        if all(names) and len(set(names)) == len(names) and "://" not in "".join(sources):
            return names
    return [masked(source) for source in sources]
