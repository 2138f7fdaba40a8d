"""The saved state of a live selection: plain JSON, from which no code is ever imported."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from fairsel.core._checks import InputError
from fairsel.selection._rule import OnlineRule, call_text

FORMAT_VERSION = 2  # version 1 lacks the keys `further` and `seated`


def dumps(family: str, rule: OnlineRule, state: Mapping[str, Any]) -> str:
    head = {"format_version": FORMAT_VERSION, "family": family, "rule": _describe_rule(rule)}
    return json.dumps({**head, **state}, allow_nan=False, default=_as_json)


@contextmanager
def loads(family: str, text: str | bytes, rule: Any) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The rule and the rest of the state. A failure to use them is reported as damage.

    A rule that is not built in must be handed in, with the arguments that it was saved with.
    """
    try:
        state = json.loads(text)
        if (version := state.pop("format_version")) > FORMAT_VERSION:
            raise InputError(f"This state has format version {version}. Upgrade fairsel.")
        if (saved_by := state.pop("family")) != family:
            raise InputError(f"This state is for fairsel.{saved_by}, not fairsel.{family}.")
        yield _restore_rule(state.pop("rule"), rule, family), state
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"This is not a saved selection, or it is damaged ({cause}).") from error


def _restore_rule(saved: dict[str, Any], rule: Any, family: str) -> Any:
    if rule is None:
        if not saved["built_in"]:
            raise InputError(f"This state needs its rule: pass rule={saved['name']}(...).")
        kind = getattr(import_module(f"fairsel.{family}"), saved["name"])
        if not issubclass(kind, OnlineRule):
            raise TypeError(f"{saved['name']} is not a rule")
        return kind(*saved["args"], **saved["kwargs"])
    if not isinstance(rule, OnlineRule) or _describe_rule(rule) != saved:
        expected = call_text(saved["name"], saved["args"], saved["kwargs"])
        raise InputError(f"This state was saved with {expected}, not {rule!r}.")
    return rule


def _describe_rule(rule: OnlineRule) -> dict[str, Any]:
    args, kwargs = json.loads(json.dumps(rule._arguments, default=_as_json))
    built_in = type(rule).__module__.startswith("fairsel.")
    return {"name": type(rule).__name__, "built_in": built_in, "args": args, "kwargs": kwargs}


def _as_json(value: Any) -> Any:
    """NumPy's and pandas' values as JSON's. Of any other object, only its kind is kept."""
    if hasattr(value, "keys"):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else f"<{type(value).__name__}>"
