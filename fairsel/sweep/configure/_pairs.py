"""Which datasets meet which algorithms in a grid, each with its config before any value is set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from fairsel.core import InputError, family_named, one_of, short_name
from fairsel.sweep._build import MISSING, escaped, targets
from fairsel.sweep._objects import PythonObject
from fairsel.sweep.configure._config import Composer, Config, built_in_config
from fairsel.sweep.configure._overrides import Axis, Grid, Groups, group_overrides
from fairsel.sweep.examine._checker import Checker
from fairsel.sweep.examine._facts import declared_parameters, is_plain_function

_EXAMPLES = {
    "algorithm": "Name your class or function, as in algorithm._target_=my_rules.MyRule",
    "dataset": "Name your loader, as in dataset._target_=study.load",
}


@dataclass(frozen=True)
class Pair:
    """A dataset and an algorithm, before any value is set."""

    names: dict[str, str]
    config: Config
    groups: Groups
    usual: Config  # the config without those groups
    implied: bool  # by `algorithm=all`


class _Choice(NamedTuple):
    name: str
    config: Config
    usual: Config
    implied: bool = False


def chooses_target(axis: Axis) -> bool:
    """Whether it names users' algorithms or loaders. `++dataset._target_` edits a dataset."""
    return axis.key == "algorithm._target_" or (axis.key == "dataset._target_" and not axis.prefix)


class Pairing:
    """The pairs of one grid, for one choice in each of the other config groups."""

    def __init__(self, grid: Grid, groups: Groups, composer: Composer, checker: Checker) -> None:
        self._grid, self._groups = grid, groups
        self._composer, self._checker = composer, checker
        self._base, self._defaults = composer.compose(*group_overrides(groups))

    def pairs(self) -> Iterator[Pair]:
        named, own = self._named("algorithm"), self._own("algorithm")
        wants_all = any(choice.name == "all" for choice in named)
        named = [choice for choice in named if choice.name != "all"]
        usual = self._without_groups()
        for dataset in self._datasets(named + own):
            standard = self._standard(dataset.config) if wants_all else []
            if not (algorithms := named + standard + own):
                advice = _EXAMPLES["algorithm"]
                raise InputError(f"dataset={dataset.name} has no standard algorithm. {advice}")
            supplied = dataset.config.get("_supplies_", [])
            for choice in algorithms:
                algorithm = self._with_parameters("algorithm", choice, supplied)
                yield Pair(
                    {"dataset": dataset.name, "algorithm": algorithm.name},
                    self._base | {"dataset": dataset.config, "algorithm": algorithm.config},
                    self._groups,
                    usual | {"dataset": dataset.usual, "algorithm": algorithm.usual},
                    algorithm.implied,
                )

    def _datasets(self, algorithms: list[_Choice]) -> Iterator[_Choice]:
        own = self._own("dataset")
        if "dataset" in self._grid:
            chosen = self._named("dataset") + own
        else:
            chosen = own or [self._default_dataset(algorithms)]
        for choice in chosen:
            if "_family_" not in choice.config:  # a user's config, which may name a loader
                loader = self._choice("dataset", "custom").usual
                choice = _Choice(choice.name, loader | choice.config, loader | choice.usual)
            is_plain = choice.config.get("_plain_loader_")
            yield self._with_parameters("dataset", choice) if is_plain else choice

    def _default_dataset(self, algorithms: list[_Choice]) -> _Choice:
        """The usual one, unless it names another for plain functions and these are such."""
        usual = self._choice("dataset", self._defaults.get("dataset"))
        has_keys = any(key.startswith("dataset.") for key in self._grid)
        if has_keys or not algorithms or "_for_functions_" not in usual.config:
            return usual
        other = self._choice("dataset", usual.config["_for_functions_"])
        supplied = [*other.config["_supplies_"], "data"]
        return other if all(self._is_plain(x, supplied) for x in algorithms) else usual

    def _is_plain(self, algorithm: _Choice, supplied: list[str]) -> bool:
        target = _target("algorithm", algorithm)
        if _is_built_in(target):
            return False
        _, names = self._checker.ask(target, [target], declared_parameters, target)
        axes = {name: self._grid.get(f"algorithm.{name}") for name in [*names, "_args_"]}
        first = algorithm.config | {name: axis.values[0] for name, axis in axes.items() if axis}
        return self._checker.ask(target, targets(first), is_plain_function, first, supplied)

    def _named(self, part: str) -> list[_Choice]:
        """The configs that are chosen by name. `custom` gives way to the targets, if any."""
        axis = self._grid.get(part) or Axis(part, "", [self._defaults.get(part)], typed=False)
        choices = []
        for name, value in zip(axis.names or axis.values, axis.values, strict=True):
            if not (value == "custom" and self._own(part)):
                choice = self._choice(part, value)
                if value == "all" and "_target_" in choice.config:  # from a user's config
                    name = short_name(choice.config["_target_"])
                choices.append(choice._replace(name=name))
        return choices

    def _own(self, part: str) -> list[_Choice]:
        """A `custom` config for each target that is given."""
        axis = self._grid.get(f"{part}._target_")
        if axis is None or not chooses_target(axis):
            return []
        custom = self._choice(part, "custom")
        config, usual = custom.config | axis.defaults, custom.usual | axis.defaults
        names = axis.names or [short_name(target) for target in axis.values]
        return [
            _Choice(name, config | {"_target_": target}, usual | {"_target_": target})
            for name, target in zip(names, axis.values, strict=True)
        ]

    def _standard(self, dataset: Config) -> list[_Choice]:
        family = dataset["_family_"]
        keys = {key for key, value in dataset.items() if value is not None}
        keys |= {key.split(".")[1] for key in self._grid if key.startswith("dataset.")}
        listed = self._choice("algorithm", "all").config.get(family)
        names = listed or family_named(family).standard_algorithms(keys)
        return [self._choice("algorithm", name)._replace(implied=True) for name in names]

    def _choice(self, part: str, name: Any) -> _Choice:
        name = one_of(part, name, self._composer.choices(part))
        groups, override = group_overrides(self._groups, part), f"{part}={name}"
        is_default = not self._groups and name == self._defaults.get(part)
        composed = self._base if is_default else self._composer.compose(*groups, override)[0]
        usual = self._without_groups(override) if self._groups else composed
        if not isinstance(composed.get(part), dict):
            raise InputError(f"{override} must be a mapping of keys. {_EXAMPLES[part]}")
        return _Choice(name, composed[part], usual.get(part, {}))

    def _without_groups(self, *overrides: str) -> Config:
        try:
            return self._composer.compose(*overrides)[0]
        except InputError:  # a group has no default, so all that it sets counts as changed
            return built_in_config()

    def _with_parameters(self, part: str, choice: _Choice, supplied: Sequence[str] = ()) -> _Choice:
        """The parameters of a user's target count as declared, but for those that runs supply."""
        target = _target(part, choice)
        if _is_built_in(target):
            return choice
        defaults, names = self._checker.ask(target, [target], declared_parameters, target)
        defaults = {name: escaped(x) for name, x in defaults.items() if name not in supplied}
        accepts = {"_accepts_": [name for name in names if name not in supplied]}
        return choice._replace(
            config=defaults | choice.config | accepts, usual=defaults | choice.usual | accepts
        )


def _target(part: str, choice: _Choice) -> str:
    target = choice.config.get("_target_", MISSING)
    if target == MISSING:
        raise InputError(f"{part}={choice.name} has no _target_. {_EXAMPLES[part]}")
    return target if isinstance(target, str) else str(target)


def _is_built_in(target: str) -> bool:
    return target.startswith("fairsel.") and not isinstance(target, PythonObject)
