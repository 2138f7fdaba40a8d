"""The names and keys by which a reader knows a setting. A user's file goes by its own name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from fairsel.core import declared, grouped, is_number, label, short_labels, show
from fairsel.report._swept import without_shared
from fairsel.results import Setting

PATH = "dataset.path"
NO_DATASET = "none"  # the config of a sweep that has no dataset
_LONGEST_SETTING = 48  # characters that a title shows whole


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


def common_options(names: list[str], settings: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """The keys that all settings of a dataset share, if they would make its titles long."""
    common = {}
    for name, places in grouped(range(len(names)), names.__getitem__).items():
        alike = [settings[i] for i in places]
        is_long = any(len(label(setting)) > _LONGEST_SETTING for setting in alike)
        own = without_shared(alike)[0]
        common[name] = {key: x for key, x in alike[0].items() if is_long and key not in own}
    return common


def titles(names: list[str], settings: list[dict[str, Any]]) -> list[str]:
    """Each name with its setting. A long setting is cut to its numbers and the keys that vary."""
    totals = Counter(names)
    uses = Counter(
        (name, key, show(value))
        for name, setting in zip(names, settings, strict=True)
        for key, value in setting.items()
    )

    def kept(name: str, setting: dict[str, Any]) -> dict[str, Any]:
        brief = len(label(setting)) <= _LONGEST_SETTING
        return {
            key.partition(".")[2] or key: value
            for key, value in setting.items()
            if brief
            or isinstance(value, int | float)
            or uses[name, key, show(value)] < totals[name]
        }

    labels = short_labels(list(map(kept, names, settings)))
    pairs = zip(names, labels, strict=True)
    return [f"{name} ({text})" if name and text else name or text for name, text in pairs]
