"""A key such as `solver.step` sets one field of an argument, and keeps the rest of its default."""

import copy
import dataclasses
import inspect
from collections.abc import Callable, Collection, Mapping, MutableMapping
from typing import Any

from fairsel.core import InputError, one_of, shown


def with_fields_set(
    target: Callable[..., Any], keywords: dict[str, Any], declared: Collection[str] = ()
) -> dict[str, Any]:
    """`keywords` for `target`, without dotted ones. A mapping must have those in `declared`."""
    plain, dotted = _split(keywords)
    for name, fields in dotted.items():
        old = plain[name] if name in plain else _default(target, name)
        plain[name] = _replaced(old, fields, name, declared)
    return plain


def _split(keywords: dict[str, Any]) -> tuple[dict[Any, Any], dict[str, dict[str, Any]]]:
    """The plain keys, and the dotted ones under their first word."""
    plain: dict[str, Any] = {}
    dotted: dict[str, dict[str, Any]] = {}
    for key, value in keywords.items():
        name, _, rest = key.partition(".")
        if rest:
            dotted.setdefault(name, {})[rest] = value
        else:
            plain[name] = value
    return plain, dotted


def _default(target: Callable[..., Any], name: str) -> Any:
    for field in dataclasses.fields(target) if dataclasses.is_dataclass(target) else ():
        if field.name == name and field.default_factory is not dataclasses.MISSING:
            return field.default_factory()
    parameter = inspect.signature(target).parameters.get(name)
    return None if parameter is None or parameter.default is parameter.empty else parameter.default


def _replaced(old: Any, fields: dict[str, Any], key: str, declared: Collection[str]) -> Any:
    """A copy of `old`, which `key` names, with these fields set."""
    old = {} if old is None else old
    present = _fields_of(old)
    if not (present or isinstance(old, Mapping)):
        raise InputError(f"{key} is {shown(old)}, which has no fields to set.")
    by_text = {str(name): name for name in present}  # a key or an index may be a number
    for field in fields:
        if present and (f"{key}.{field}" in declared or not isinstance(old, Mapping)):
            one_of(f"field of {key}", field.partition(".")[0], by_text)
    new, dotted = _split(fields)
    for name, inner in dotted.items():
        was = new[name] if name in new else present.get(by_text.get(name))
        new[name] = _replaced(was, inner, f"{key}.{name}", declared)
    return _copy_with(old, {by_text.get(name, name): value for name, value in new.items()})


def _fields_of(value: Any) -> dict[Any, Any]:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, list | tuple):
        return dict(zip(getattr(value, "_fields", range(len(value))), value, strict=True))
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return {} if inspect.isclass(value) else dict(getattr(value, "__dict__", {}))


def _copy_with(old: Any, new: dict[Any, Any]) -> Any:
    if dataclasses.is_dataclass(old) and not isinstance(old, type):
        return dataclasses.replace(old, **new)
    if isinstance(old, list | tuple):
        return getattr(old, "_make", type(old))((_fields_of(old) | new).values())
    if isinstance(old, Mapping):
        mapping = copy.deepcopy(old) if isinstance(old, MutableMapping) else dict(old)
        mapping.update(new)
        return mapping
    made = copy.deepcopy(old)
    for name, value in new.items():
        setattr(made, name, value)
    return made
