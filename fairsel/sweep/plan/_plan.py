"""Recipes become a plan: data loaded, every setting checked, and each run given its identity."""

import json
import os
import platform
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple

from fairsel.core import (
    HOME,
    IN_CHECKOUT,
    InputError,
    Outcome,
    Record,
    label,
    log,
    notes_to_store,
    run_name,
)
from fairsel.store import RunKey
from fairsel.sweep._build import Recipe, leaves, split_dataset_keys, targets
from fairsel.sweep._faults import users_targets
from fairsel.sweep._objects import identities
from fairsel.sweep.configure._recipes import Seeds
from fairsel.sweep.examine._checker import Checker
from fairsel.sweep.examine._facts import ExperimentFacts, Loaded, Unfit, examine, load_dataset
from fairsel.sweep.examine._paths import existing_paths, paths_in_targets
from fairsel.sweep.isolate._own_code import Work, own_code
from fairsel.sweep.isolate._sources import Code
from fairsel.sweep.plan import _identity as identity
from fairsel.sweep.plan._notices import left_out

_LIBRARIES = ("fairsel", "numpy", "scipy", "pandas", "scikit-learn", "fairlearn", "jax")
_TOOLS = ("hydra-core", "ray", "mlflow")


@dataclass(frozen=True, eq=False)
class Setting:
    """A recipe that is known to work. Its identity covers all that decides a result but seeds."""

    identity: str
    work: Work
    data: Any  # `Sealed` if it may hold users' objects
    experiment: ExperimentFacts
    provenance: dict[str, str]
    notes: list[str]  # to keep with each run: the loader's, and later the experiment's remarks
    left_out: list[str]  # the sweep's lines on algorithms that did not fit
    code_states: dict[str, str]  # of each piece of users' code, to tell later which has changed

    @property
    def recipe(self) -> Recipe:
        return self.work.recipe


class Run(NamedTuple):
    setting: Setting
    seed: int
    data_seed: int

    @property
    def identity(self) -> RunKey:
        return RunKey(self.setting.identity, self.seed, self.data_seed)

    @property
    def name(self) -> str:
        recipe = self.setting.recipe
        setting = label(recipe.changed)
        return run_name(recipe.dataset, recipe.algorithm, setting, self.seed, self.data_seed)

    def record(self, outcome: Outcome, inputs: dict[str, str] | None = None) -> Record:
        recipe, experiment = self.setting.recipe, self.setting.experiment
        record = Record(
            family=recipe.family,
            dataset=recipe.dataset,
            algorithm=recipe.algorithm,
            seed=self.seed,
            data_seed=self.data_seed,
            engine=experiment.engine,
            trials=experiment.trials,
            params=recipe.params,
            changed=recipe.changed,
            metrics=outcome.metrics,
            details=outcome.details,
            provenance=self.setting.provenance,
            warnings=outcome.warnings,
            curves=outcome.curves,
            notes=self.setting.notes,
            left_out=self.setting.left_out,
        )
        record = Record.loads(record.dumps())  # so that a new run and a resumed one read alike
        return replace(record, inputs=self.setting.code_states | (inputs or {}))


@dataclass
class Plan:
    runs: list[Run] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    loaders_notes: list[str] = field(default_factory=list)  # these have been said already


def make_plan(
    recipes: Sequence[tuple[Recipe, Seeds]], data_dir: Path, checker: Checker | None = None
) -> Plan:
    """Raises `InputError` for all that can be known before the runs start.

    Without a `checker`, users' code runs in this process.
    """
    planner = _Planner(data_dir, checker or Checker(isolated=False))
    settings: dict[str, Setting] = {}
    runs: dict[Setting, dict[tuple[int, int], None]] = {}
    unfit: list[tuple[Recipe, Unfit]] = []
    for recipe, seeds in recipes:
        found = planner.setting(recipe)
        if isinstance(found, Unfit):
            unfit.append((recipe, found))
        else:
            setting = settings.setdefault(found.identity, found)
            runs.setdefault(setting, {}).update(dict.fromkeys(seeds))

    plan = planner.plan
    plan.notes = left_out(unfit, [recipe for recipe, _ in recipes])
    planner.left_out += notes_to_store(plan.notes)
    _check_names(list(runs))
    plan.runs = [Run(setting, *both) for setting, seeds in runs.items() for both in seeds]
    return plan


class _Planner:
    """Makes settings, and loads each dataset and reads each piece of code only once."""

    def __init__(self, data_dir: Path, checker: Checker) -> None:
        self._data_dir, self._checker = data_dir, checker
        self._loaded: dict[str, Loaded] = {}
        self._paths: dict[tuple[str, ...], set[str]] = {}
        self.plan = Plan()
        self.left_out: list[str] = []  # shared by all settings

    def setting(self, recipe: Recipe) -> Setting | Unfit:
        loaded = self._load(recipe)
        facts = self._checker.ask(recipe.name, recipe.targets, examine, recipe, data=loaded.data)
        if isinstance(facts, Unfit):
            return facts
        code = self._checker.code(recipe.targets)
        versions = [identity.families_of(recipe, code.libraries), sorted(code.hashes.items())]
        source = identity.digest(versions + identity.objects_of(recipe))
        deciding = [identity.config_of(recipe), facts.engine, facts.trials, loaded.sha256, source]
        return Setting(
            identity=identity.digest(deciding)[:32],
            work=self._work(recipe, loaded),
            data=loaded.data,
            experiment=facts,
            provenance={"data_sha256": loaded.sha256, "source_sha256": source, **_environment()},
            notes=notes_to_store(loaded.notes),
            left_out=self.left_out,
            code_states=identity.code_states(recipe, code, loaded.sha256),
        )

    def _work(self, recipe: Recipe, loaded: Loaded) -> Work:
        """Built-in code reads only through `Files`, which hashes what it opens."""
        if recipe.is_program:  # each run notes the files that it names
            folders = existing_paths(filter(os.path.isdir, recipe.command_parts()))
            runner = own_code([*recipe.targets, f"fairsel.{recipe.family}._family"], Code())
            return Work(recipe, runner._replace(is_self_contained=False), tuple(sorted(folders)))
        if not (own := users_targets(recipe.targets)):
            return Work(recipe, None, ())
        # A loader has run by now, and counts by what it returned.
        of_runs = users_targets(targets(recipe.algorithm_config))
        key = identities(of_runs)
        if key not in self._paths:
            self._paths[key] = self._checker.ask(recipe.name, own, paths_in_targets, of_runs)
        in_keys = existing_paths(value for _, value in leaves(recipe.algorithm_config))
        family = [] if "." in recipe.family else [f"fairsel.{recipe.family}._family"]
        code = own_code([*recipe.targets, *family], self._checker.code(own))
        return Work(recipe, code, tuple(sorted(in_keys | self._paths[key] | loaded.paths)))

    def _load(self, recipe: Recipe) -> Loaded:
        config, ask = recipe.dataset_config, self._checker.ask
        arguments, _ = ask(recipe.dataset, [config["_target_"]], split_dataset_keys, config)
        key = json.dumps([config["_target_"], arguments, identities(targets(arguments))])
        if key not in self._loaded:
            named = targets(config)
            seal = self._checker.isolates(named)
            loaded = ask(
                recipe.dataset, named, load_dataset, config, self._data_dir, seal, alone=True
            )
            self._loaded[key] = loaded
            for note in loaded.notes:
                if note not in self.plan.loaders_notes:
                    self.plan.loaders_notes.append(note)
                    log.info(note)
        return self._loaded[key]


def _check_names(settings: list[Setting]) -> None:
    named: dict[str, str] = {}
    for setting in settings:
        name, target = setting.recipe.algorithm, setting.recipe.algorithm_config["_target_"]
        if named.setdefault(name, target) != target:
            raise InputError(f"{named[name]} and {target} would both be shown as {name}.")


@cache
def _environment() -> dict[str, str]:
    versions = {
        f"version.{name}": found.version
        for name in _LIBRARIES + _TOOLS
        for found in distributions(name=name)
    }
    return {"git_commit": _commit(), "version.python": platform.python_version(), **versions}


def _commit() -> str:
    """The git commit of the fairsel checkout, else of the working folder. Empty without one."""
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        ran = subprocess.run(command, cwd=HOME if IN_CHECKOUT else None, capture_output=True)
    except OSError:
        return ""
    return ran.stdout.decode().strip()
