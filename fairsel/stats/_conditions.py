"""Which keys define the conditions, and which settings are compared within each."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from fairsel.core import InputError, grouped, show, suggest
from fairsel.results import is_data_key

OWN = "algorithm."


class Named(Protocol):
    """A setting, whether it is planned or has run."""

    @property
    def dataset(self) -> str: ...
    @property
    def algorithm(self) -> str: ...
    @property
    def changed(self) -> Mapping[str, Any]: ...
    @property
    def params(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True, eq=False)
class Condition:
    """What some settings have in common, and their places in the list of all settings."""

    dataset: str
    shared: dict[str, str]  # the values of the keys that several algorithms share
    members: list[int]


def swept_keys(settings: Sequence[Named]) -> list[dict[str, str]]:
    """Each setting's values, as text, of the algorithms' own keys that any setting changed."""
    swept = _changed_own_keys(settings)
    every = ({**s.params, **s.changed} for s in settings)
    return [{key: _text(keys[key]) for key in swept if key in keys} for keys in every]


def _changed_own_keys(settings: Sequence[Named]) -> list[str]:
    return list(dict.fromkeys(key for s in settings for key in s.changed if not is_data_key(key)))


def _text(value: Any) -> str:
    """10 and 10.0 are one value."""
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e15
    return show(int(value) if is_whole else value)


def conditions(settings: Sequence[Named], tuned: Collection[str] = ()) -> list[Condition]:
    """The dataset and its keys are conditions, as is a swept key that algorithms share.

    They share it if two of them ran with one same value. An algorithm that lacks such a key takes
    part in each of its conditions. A `tuned` key is no condition.
    """

    def data(place: int) -> tuple[str, ...]:
        keys = settings[place].changed.items()
        labels = (f"{key}={_text(x)}" for key, x in keys if is_data_key(key))
        return (settings[place].dataset, *sorted(labels))

    own, found = swept_keys(settings), []
    for (dataset, *_), places in grouped(range(len(settings)), data).items():
        uses = {(settings[i].algorithm, *item) for i in places for item in own[i].items()}
        users = Counter((key, value) for _, key, value in uses)
        values = Counter(key for key, _ in users)
        shared = {key for (key, _), n in users.items() if n > 1 and values[key] > 1} - set(tuned)
        alike = grouped(places, lambda i: tuple(x for x in own[i].items() if x[0] in shared))  # noqa: B023
        kinds = dict.fromkeys(frozenset(key for key, _ in items) for items in alike)
        within = {
            items: [tuple(x for x in items if x[0] in kind) for kind in kinds] for items in alike
        }
        partial = {part for items, parts in within.items() for part in parts if part != items}
        for items, parts in within.items():
            if items not in partial:
                members = {i for part in parts for i in alike.get(part, [])}
                found.append(Condition(dataset, dict(items), sorted(members)))
    return found


def select(settings: Sequence[Named], name: str, what: str) -> list[int]:
    """The places of the settings that `name` stands for.

    That is an algorithm, some of its keys, or both: "mine", "lr=0.1", "mine lr=0.1", or as the
    page writes it, "mine (lr=0.1)". Raises `InputError`, about `what`, if there are none.
    """
    algorithms = dict.fromkeys(setting.algorithm for setting in settings)
    if name in algorithms:
        return [i for i, setting in enumerate(settings) if setting.algorithm == name]
    named = [x for x in algorithms if name.startswith(f"{x} ")]
    algorithm = max(named, key=len, default="")
    rest = name.removeprefix(algorithm).strip()
    rest = rest[1:-1] if rest.startswith("(") and rest.endswith(")") else rest
    own = [{key.removeprefix(OWN): x for key, x in keys.items()} for keys in swept_keys(settings)]
    wanted = [word.removeprefix(OWN).partition("=") for word in rest.split()]

    def fits(i: int) -> bool:
        if algorithm not in ("", settings[i].algorithm) or not wanted:
            return False
        is_label = own[i].get("setting") == rest.removeprefix("setting=")
        return is_label or all(_is_same(own[i].get(key), value) for key, _, value in wanted)

    if found := list(filter(fits, range(len(settings)))):
        return found
    choices = dict(algorithms)
    for setting, keys in zip(settings, own, strict=True):
        choices[" ".join([setting.algorithm, *(f"{key}={x}" for key, x in keys.items())])] = None
    raise InputError(f"Unknown {what} {name!r}. {suggest(name, list(choices))}")


def _is_same(value: str | None, typed: str) -> bool:
    try:
        return value is not None and (value == typed or float(value) == float(typed))
    except ValueError:
        return False


def tuned_keys(settings: Sequence[Named], names: Sequence[str]) -> list[str]:
    """The full names of the keys in `compare.tune`. Raises `InputError` for one never set."""
    swept = _changed_own_keys(settings)
    keys = [name if name in swept else OWN + name.removeprefix(OWN) for name in names]
    for name, key in zip(names, keys, strict=True):
        if key not in swept:
            hint = suggest(key, swept) if swept else "No algorithm.* key was swept."
            raise InputError(f"compare.tune names {name!r}, which is no swept key. {hint}")
    return keys
