"""Grids become recipes: the plain, resolved config of each setting, with its seeds."""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from fairsel import core
from fairsel.core import PARTS, InputError, distinct_names
from fairsel.sweep._build import HYDRA_KEYS, MISSING, Recipe, escaped, leaves, public
from fairsel.sweep._objects import PythonObject
from fairsel.sweep.configure._config import Composer, Config, built_in_config, flat, resolved
from fairsel.sweep.configure._overrides import PER_SETTING, SEEDS, Axis, Grid, group_choices
from fairsel.sweep.configure._pairs import Pair, Pairing, chooses_target
from fairsel.sweep.configure._values import links_of, with_dotted_fields, with_values
from fairsel.sweep.examine._checker import Checker

Seeds = list[tuple[int, int]]
Given = Sequence[tuple[Axis, Any]]


@dataclass
class Expansion:
    """Expands grids, and remembers which configs took each override."""

    composer: Composer
    checker: Checker
    shared: Config  # the sweep's own keys, which a setting may refer to
    recipes: list[tuple[Recipe, Seeds]] = field(default_factory=list)
    _runs: int = 0
    _takers: dict[str, dict[str, bool]] = field(default_factory=dict)  # key → config → declares?
    _declared: set[str] = field(default_factory=set)

    def add(self, grids: Sequence[Grid]) -> None:
        pairs_of = [self._pairs(grid) for grid in grids]
        names = iter(_shown_names([pair for pairs in pairs_of for pair in pairs]))
        for grid, pairs in zip(grids, pairs_of, strict=True):
            axes = [axis for axis in grid.values() if self._sets_value(axis)]
            axes.sort(key=lambda axis: axis.key.count("."))
            _check_own_keys(axes, grid, pairs)
            for pair in pairs:
                self._add(grid, pair, next(names), {a.key: _applies(a, pair, pairs) for a in axes})

    def notes(self) -> list[str]:
        """One line for each override that some configs lack. One that all lack is an error."""
        for key, takers in self._takers.items():
            if not any(takers.values()):
                near = sorted(k for k in self._declared if k.split(".")[0] == key.split(".")[0])
                hint = core.suggest(key, near) if near else "No keys can be set there."
                raise InputError(f"Unknown key {key} for {core.listed(takers)}. {hint}")
        return [
            f"{key} does not apply to {core.listed(others)}; run without it."
            for key, takers in self._takers.items()
            if (others := [name for name, takes in takers.items() if not takes])
        ]

    def _pairs(self, grid: Grid) -> list[Pair]:
        return [
            pair
            for groups in group_choices(grid, self.composer)
            for pair in Pairing(grid, groups, self.composer, self.checker).pairs()
        ]

    def _sets_value(self, axis: Axis) -> bool:
        """Whether it sets a value in a recipe. The others choose configs, or are for the sweep."""
        if _part(axis) in PARTS:
            return axis.key not in PARTS and not chooses_target(axis)
        return axis.key in PER_SETTING or (_is_own(axis) and not self.composer.choices(axis.key))

    def _add(self, grid: Grid, pair: Pair, names: dict[str, str], applies: dict[str, bool]) -> None:
        self._declared |= {f"{part}.{key}" for part in PARTS for key in public(pair.config[part])}
        # A study's own keys may be for configs that the command line has replaced.
        replaced = any(grid[part].typed for part in PARTS if part in grid)
        for axis in (grid[key] for key in applies):
            if _part(axis) in PARTS and (axis.typed or not replaced):
                self._takers.setdefault(axis.key, {})[names[_part(axis)]] = applies[axis.key]
        axes = [grid[key] for key in applies if applies[key]]
        fixed = [(axis, axis.values[0] if len(axis.values) == 1 else MISSING) for axis in axes]
        seeds = _seeds(grid, with_values(pair.config, fixed))
        settings = math.prod(len(axis.values) for axis in axes)
        if len(self.recipes) + settings > core.MAX_SETTINGS:
            raise InputError(f"This sweep is over the limit of {core.MAX_SETTINGS:,} settings.")
        self._runs += settings * len(seeds)
        _check_runs(self._runs)
        for values in product(*(axis.values for axis in axes)):
            given = list(zip(axes, values, strict=True))
            self.recipes.append((self._recipe(pair, names, given), seeds))

    def _recipe(self, pair: Pair, names: dict[str, str], given: Given) -> Recipe:
        whole = self._whole(pair.config, given)
        config = _filled_in(whole)
        keys = [key for axis, _ in given for key in _keys_set_by(axis, config)]

        # Groups and a user's own keys show as `config.KEY`, beside each key that they change.
        indirect = [*pair.groups, *((axis, value) for axis, value in given if _is_own(axis))]
        if indirect:
            plain = self._whole(pair.usual, [both for both in given if not _is_own(both[0])])
            with suppress(InputError):  # it may refer to what only they define
                plain = _filled_in(plain)
            differing = _differences(config, plain)
            keys += differing
            has_effect = differing or any(config[key] != plain[key] for key in PER_SETTING)
            indirect = [(axis, x) for axis, x in indirect if has_effect or len(axis.values) > 1]
        choices = {f"config.{axis.key}": value for axis, value in indirect}

        changed = dict(choices)
        for part, key in sorted(dict.fromkeys(keys), key=lambda both: PARTS.index(both[0])):
            value, default = config[part].get(key), pair.usual[part].get(key, MISSING)
            if not _same(value, default):
                changed[f"{part}.{key}"] = value
            elif key in config[part]:
                config[part][key] = default
        for part in PARTS:
            config[part] = _as_arguments(part, config[part], pair.usual[part], given)
            _check_given(names[part], part, config[part])
        if links := links_of(config):
            config["dataset"]["_linked_"] = {
                key: self._linked(f"dataset.{key}", group, config["dataset"][key], whole)
                for key, group in links.items()
            }

        trials = config["trials"]
        if trials is not None:
            trials = core.whole("trials", trials, 1, core.MAX_TRIALS)
        if config["dataset"].get("_trials_") not in (None, trials):
            changed["trials"] = trials
        if config["engine"] != "auto":
            changed["engine"] = config["engine"]
        return Recipe(
            dataset=names["dataset"],
            algorithm=names["algorithm"],
            stream_names=(pair.names["dataset"], pair.names["algorithm"]),
            dataset_config=config["dataset"],
            algorithm_config=config["algorithm"],
            trials=trials,
            engine=config["engine"],
            choices=choices,
            changed=changed,
            implied=pair.implied,
        )

    def _whole(self, config: Config, given: Given) -> Config:
        """All that a setting may refer to, which is everything but the seeds."""
        whole = with_values({k: x for k, x in config.items() if k not in SEEDS}, given)
        if whole.get("trials") is None:
            whole["trials"] = whole["dataset"].get("_trials_")
        return whole | self.shared

    def _linked(self, key: str, group: str, value: Any, whole: Config) -> Config:
        """The config that a key names: by `name` alone, or as a mapping with values to set."""
        values = dict(value) if isinstance(value, dict) else {"name": value}
        if "_target_" in values:
            return values
        choices = [x for x in self.composer.choices(group) if x not in ("all", "custom", "none")]
        name = core.one_of(key, values.pop("name", None), choices)
        node = self.composer.compose(f"{group}={name}")[0][group]
        for inner in values:
            core.one_of(f"key of {name}", inner, public(node))
        node = resolved(whole | {group: node | escaped(values)}, [group])[group]
        _check_given(name, key, node)
        return node


def _shown_names(pairs: Sequence[Pair]) -> list[dict[str, str]]:
    columns = [
        distinct_names([(pair.names[part], pair.config[part].get("_target_")) for pair in pairs])
        for part in PARTS
    ]
    return [dict(zip(PARTS, names, strict=True)) for names in zip(*columns, strict=True)]


def _check_runs(count: int) -> None:
    if count > core.MAX_RUNS:
        raise InputError(f"This sweep is over the limit of {core.MAX_RUNS:,} runs.")


def _part(axis: Axis) -> str:
    return axis.key.partition(".")[0]


def _is_own(axis: Axis) -> bool:
    """Whether its key is none of fairsel's, but one that the user has added at the top."""
    return _part(axis) not in (*PARTS, *built_in_config())


def _check_own_keys(axes: list[Axis], grid: Grid, pairs: list[Pair]) -> None:
    """Refuse a user's top-level key that nothing refers to as `${key}`."""
    for axis in filter(_is_own, axes):
        if not (axis.prefix or any(_part(axis) in pair.config for pair in pairs)):
            core.one_of("key", axis.key, flat(pairs[0].config | dict.fromkeys(PARTS)))
        text = repr([[pair.config for pair in pairs], [other.values for other in grid.values()]])
        if f"${{{_part(axis)}" not in text:
            raise InputError(
                f"{axis.key} would change nothing, since it is no config group and no key refers "
                f"to it, as 'algorithm.NAME=${{{axis.key}}}' would."
            )


def _applies(axis: Axis, pair: Pair, pairs: Sequence[Pair]) -> bool:
    """Where the key is declared. A key added with `+` that none declares goes to all."""

    def declares(pair: Pair) -> bool:
        node = pair.config[_part(axis)]
        accepted = (*node["_accepts_"], *HYDRA_KEYS) if "_accepts_" in node else ()
        return axis.key.split(".")[1] in (*public(node), *accepted)

    if _part(axis) not in PARTS or declares(pair):
        return True
    return axis.prefix.startswith("+") and not any(map(declares, pairs))


def _filled_in(whole: Config) -> Config:
    return with_dotted_fields(resolved(whole, [*PARTS, *PER_SETTING]))


def _keys_set_by(axis: Axis, config: Config) -> list[tuple[str, str]]:
    """The part that it sets a value in, with the key there that holds the value."""
    part, _, path = axis.key.partition(".")
    if part not in PARTS:
        return []
    holders = [key for key in config[part] if f"{path}.".startswith(f"{key}.")]
    return [(part, key) for key in holders or [path.partition(".")[0]]]


def _differences(config: Config, other: Config) -> list[tuple[str, str]]:
    return [
        (part, key)
        for part in PARTS
        for key, value in config[part].items()
        if (key in HYDRA_KEYS or not key.startswith("_")) and value != other[part].get(key, MISSING)
    ]


def _as_arguments(part: str, node: Config, usual: Config, given: Given) -> Config:
    """Without the defaults that `_args_` fills, and with the fields that must exist already."""
    if not isinstance(args := node.get("_args_", []), list):
        raise InputError(f"{part}._args_ must be a list, as in '{part}._args_=[1,2]'.")
    typed = {a.key.removeprefix(f"{part}."): a.prefix for a, _ in given if _part(a) == part}
    filled = [key for key in node.get("_accepts_", [])[: len(args)] if key not in typed]
    filled = [key for key in filled if node.get(key) == usual.get(key)]
    node = {key: value for key, value in node.items() if key not in ("_accepts_", *filled)}
    declared = [key for key in node if "." in key and typed.get(key) == ""]
    return node | {"_declared_": declared} if declared else node


def _check_given(name: str, key: str, node: Config) -> None:
    if missing := [f"{key}.{inner}=" for inner, value in node.items() if value == MISSING]:
        hint = " (or name a loader: dataset._target_=)" if "algorithm.data=" in missing else ""
        raise InputError(f"{name} needs a value for: {' '.join(missing)}{hint}")


def _same(value: Any, default: Any) -> bool:
    if any(isinstance(leaf, PythonObject) for _, leaf in leaves(value)):
        return False  # even if its name is the default's text
    if core.is_number(value) and core.is_number(default):
        return bool(value == default)
    return json.dumps(value) == json.dumps(default)


def _seeds(grid: Grid, config: Config) -> Seeds:
    """Each (seed, data_seed)."""
    seeds, data_seeds = (grid[key].values if key in grid else [config[key]] for key in SEEDS)
    _check_runs(len(seeds) * len(data_seeds))

    def pair(seed: Any, data_seed: Any) -> tuple[int, int]:
        both = {"seed": seed, "data_seed": seed if data_seed == "${seed}" else data_seed}
        first, second = (
            core.whole(f"A {key}", value, 0, core.MAX_SEED)
            for key, value in resolved(config | both, SEEDS).items()
        )
        return first, second

    return [pair(*both) for both in product(seeds, data_seeds)]
