"""A setting's identity: a hash of its config, data and code.

What its runs read for themselves is recorded with each run: see `inputs/`.
"""

import hashlib
import json
import os
from typing import Any

from fairsel.core import built_in_families, family_named
from fairsel.sweep._build import Recipe, leaves
from fairsel.sweep._faults import users_targets
from fairsel.sweep._installed import PACKAGE, minor_version
from fairsel.sweep._objects import PythonObject
from fairsel.sweep.inputs._states import CODE
from fairsel.sweep.isolate._sources import Code


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def config_of(recipe: Recipe) -> list[Any]:
    """The names and the config values that go into a setting's identity."""
    config = recipe.dataset_config
    keys = recipe.params | {key: config.get(key) for key in ("_target_", "_linked_")}
    return [*recipe.stream_names, sorted(keys.items())]


def families_of(recipe: Recipe, libraries: set[str]) -> list[Any]:
    """The results version and libraries of its family, and of any that it links to or imports."""
    named = [value for key, value in leaves(recipe.dataset_config) if key == "_family_"]
    imported = [name for name in built_in_families() if f"{PACKAGE.name}.{name}" in libraries]
    if PACKAGE.name in libraries and not imported:
        imported = built_in_families()
    names = sorted({*named, *imported})
    return [
        [name, family.results_version, list(map(minor_version, family.libraries))]
        for name, family in zip(names, map(family_named, names), strict=True)
    ]


def objects_of(recipe: Recipe) -> list[Any]:
    """The digest of each object from Python, under its key."""
    values = leaves([recipe.dataset_config, recipe.algorithm_config])
    return sorted([str(key), x.digest] for key, x in values if isinstance(x, PythonObject))


def code_states(recipe: Recipe, code: Code, data_sha256: str) -> dict[str, str]:
    """The hash of each part of users' code and of the data, under the name that a user knows."""
    if not users_targets(recipe.targets):
        return {}
    parts = {"the data": data_sha256}
    for name, state in code.hashes.items():
        module = code.modules.get(name)
        parts[os.path.relpath(module.file) if module else f"the package {name}"] = state
    parts |= {f"{x}": x.digest for x in recipe.targets if isinstance(x, PythonObject)}
    return {f"{CODE}:{name}": state[:20] for name, state in parts.items()}
