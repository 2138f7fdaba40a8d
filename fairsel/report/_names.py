"""The names and keys by which a reader knows a setting. A user's file goes by its own name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from fairsel.core import declared, is_number, show
from fairsel.results import Setting

PATH = "dataset.path"
NO_DATASET = "none"  # the config of a sweep that has no dataset


def own_file(setting: Setting) -> str:
    """The path that was given to one of the datasets for users' tables. Empty for any other."""
    is_table = setting.dataset.partition("_")[0] == "table"
    return str(setting.changed.get(PATH, "")) if is_table else ""


def dataset_names(settings: Sequence[Setting]) -> list[str]:
    """Files of one name go by their paths, and a file that is read in two ways says which."""
    uses = {(own_file(setting), setting.dataset) for setting in settings}
    ways = Counter(path for path, _ in uses)
    namesakes = Counter(PurePath(path).name for path in ways)

    def name(setting: Setting) -> str:
        if not (path := own_file(setting)):
            return setting.dataset
        short = PurePath(path).name if namesakes[PurePath(path).name] == 1 else path
        return short if ways[path] == 1 else f"{short} as {setting.dataset}"

    return [name(setting) for setting in settings]


def algorithm_settings(settings: Sequence[Setting]) -> list[dict[str, Any]]:
    """The algorithm's keys that each changed, and the default of a number that others changed."""
    swept = {(s.algorithm, key) for s in settings for key in s.changed.keys() - s.conditions}
    return [
        {
            key: value
            for key, value in s.params.items()
            if (s.algorithm, key) in swept and (key in s.changed or is_number(value))
        }
        for s in settings
    ]


def bare_keys(keys: Mapping[str, Any]) -> dict[str, Any]:
    """The keys without `dataset.` or `algorithm.`."""
    return {key.partition(".")[2] or key: value for key, value in keys.items()}


def dataset_settings(settings: Sequence[Setting]) -> list[dict[str, Any]]:
    """The keys to show beside each name: how a file is read only where that tells them apart."""
    ways: dict[tuple[str, str, str], set[str]] = {}
    for setting in filter(own_file, settings):
        for name in (*declared(setting.family).terms.file_keys, "path", "sheet", "decimal"):
            place = (setting.dataset, own_file(setting), f"dataset.{name}")
            ways.setdefault(place, set()).add(show(setting.changed.get(f"dataset.{name}")))
    hidden = {place for place, values in ways.items() if len(values) == 1}
    return [
        {key: x for key, x in s.conditions.items() if (s.dataset, own_file(s), key) not in hidden}
        for s in settings
    ]
