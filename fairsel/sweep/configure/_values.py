"""Set values in a config of plain dictionaries, which is far quicker than composing it again."""

from collections.abc import Sequence
from typing import Any

from fairsel.core import InputError
from fairsel.sweep._objects import PythonObject
from fairsel.sweep.configure._config import Config
from fairsel.sweep.configure._overrides import Axis

# Marks a mapping as fields to set in an argument that the config does not spell out. It holds the
# object from Python that has those fields, or None for the argument's default.
_FIELDS_OF = "_fields_of_"


def put(config: Any, path: Sequence[str], value: Any, delete: bool = False) -> Any:
    """A copy of `config` in which `value` replaces what is at `path`."""
    key, *rest = path
    if isinstance(config, list) and key.isdigit() and int(key) < len(config):
        return list(put({str(i): x for i, x in enumerate(config)}, path, value, delete).values())
    copy = dict(config) if isinstance(config, dict) else {}
    inner = copy.get(key)
    if rest and _holds_arguments(copy) and (key not in copy or isinstance(inner, PythonObject)):
        if delete:
            raise InputError(f"~ cannot delete a field of {key}. Give all of {key}, as a mapping.")
        inner = {_FIELDS_OF: inner}
    copy[key] = put(inner, rest, value, delete) if rest else value
    if delete and not rest:
        del copy[key]
    return copy


def _holds_arguments(node: Config) -> bool:
    is_built_in_dataset = "_family_" in node and not node.get("_plain_loader_")
    return _FIELDS_OF in node or ("_target_" in node and not is_built_in_dataset)


def with_values(config: Config, given: Sequence[tuple[Axis, Any]]) -> Config:
    """A copy in which each axis has its value. `given` has outer keys before inner ones."""
    for axis, value in given:
        path = axis.key.split(".")
        is_in_link = path[0] == "dataset" and path[2:] and path[1] in links_of(config)
        if is_in_link and isinstance(name := config["dataset"][path[1]], str):
            config = put(config, path[:2], {"name": name})
        config = put(config, path, value, delete=axis.prefix == "~")
    return config


def links_of(config: Config) -> dict[str, str]:
    """The dataset's keys that name another config, each with that config's group."""
    return config["dataset"].get("_links_", {}) if isinstance(config["dataset"], dict) else {}


def with_dotted_fields(node: Any) -> Any:
    """The fields that `put` has marked become keys such as `solver.step`. See `sweep._fields`."""
    if isinstance(node, list):
        return [with_dotted_fields(item) for item in node]
    if not isinstance(node, dict):
        return node
    found = {}
    for key, value in node.items():
        if isinstance(value, dict) and _FIELDS_OF in value and "_target_" not in value:
            if value[_FIELDS_OF] is not None:
                found[key] = value[_FIELDS_OF]
            found |= {f"{key}.{name}": x for name, x in with_dotted_fields(value).items()}
        elif key != _FIELDS_OF:
            found[key] = with_dotted_fields(value)
    return found
