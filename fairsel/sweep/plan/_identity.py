"""A setting's identity: a hash of all that decides its results but the seeds."""

import hashlib
import json
import re
from collections.abc import Iterable
from typing import Any

from fairsel.core._family import family_named
from fairsel.sweep._build import Recipe, leaves
from fairsel.sweep._objects import PythonObject
from fairsel.sweep.examine._paths import readable_files
from fairsel.sweep.examine._sources import minor_version


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def config_of(recipe: Recipe) -> list[Any]:
    """Its names and values. A built-in target counts without the private part of its path."""
    config = recipe.dataset_config
    keys = recipe.params | {key: config.get(key) for key in ("_target_", "_linked_")}
    text = json.dumps(sorted(keys.items()))
    public = re.sub(r'(_target_"[:,] "fairsel\.\w+)[\w.]*(\.\w+")', r"\1\2", text)
    return [*recipe.stream_names, public]


def families_of(recipe: Recipe, imported: Iterable[str]) -> list[Any]:
    """The results version and libraries of its family, and of any that it links to or imports."""
    named = [value for key, value in leaves(recipe.dataset_config) if key == "_family_"]
    names = sorted({*named, *imported})
    return [
        [name, family.results_version, list(map(minor_version, family.libraries))]
        for name, family in zip(names, map(family_named, names), strict=True)
    ]


def of_targets(targets: Iterable[str]) -> list[str]:
    """Each target's name or, for an object from Python, its digest."""
    return [target.digest if isinstance(target, PythonObject) else target for target in targets]


def objects_of(recipe: Recipe) -> list[Any]:
    """The digest of each object from Python, under its key."""
    values = leaves([recipe.dataset_config, recipe.algorithm_config])
    return sorted([str(key), x.digest] for key, x in values if isinstance(x, PythonObject))


def files_of(recipe: Recipe) -> set[str]:
    """The path of each file that one of its plain values names."""
    return readable_files(x for _, x in leaves([recipe.dataset_config, recipe.algorithm_config]))


def file_digest(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
