"""Recipes become a plan: data loaded, every setting checked, and each run given its identity."""

import json
import os
import platform
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple

from fairsel.core._checks import InputError
from fairsel.core._conf import HOME, IN_CHECKOUT
from fairsel.core._metric import Outcome
from fairsel.core._notes import lasting
from fairsel.core._progress import log
from fairsel.core._records import Record, label, run_name
from fairsel.store._store import Key
from fairsel.sweep._blame import users_targets
from fairsel.sweep._build import Recipe, divide, targets
from fairsel.sweep.configure._recipes import Seeds
from fairsel.sweep.examine._examiner import Examiner
from fairsel.sweep.examine._facts import ExperimentFacts, Loaded, Unfit, examine, load_dataset
from fairsel.sweep.examine._paths import files_inside
from fairsel.sweep.examine._sources import Code, Sources, code_of
from fairsel.sweep.plan import _identity as identity
from fairsel.sweep.plan._notices import left_out

_LIBRARIES = ("fairsel", "numpy", "scipy", "pandas", "scikit-learn", "fairlearn", "jax")
_TOOLS = ("hydra-core", "ray", "mlflow")


@dataclass(frozen=True, eq=False)
class Setting:
    """A recipe that is known to work. Its identity covers all that decides a result but seeds."""

    identity: str
    recipe: Recipe
    data: Any  # `Sealed` if it may hold users' objects
    experiment: ExperimentFacts
    provenance: dict[str, str]
    notes: list[str]  # to keep with each run: the loader's, and later the experiment's remarks
    left_out: list[str]  # the sweep's lines on algorithms that did not fit


class Run(NamedTuple):
    setting: Setting
    seed: int
    data_seed: int

    @property
    def identity(self) -> Key:
        return Key(self.setting.identity, self.seed, self.data_seed)

    @property
    def name(self) -> str:
        recipe = self.setting.recipe
        setting = label(recipe.changed)
        return run_name(recipe.dataset, recipe.algorithm, setting, self.seed, self.data_seed)

    def record(self, outcome: Outcome) -> Record:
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
            notes=self.setting.notes,
            left_out=self.setting.left_out,
        )
        return Record.loads(record.dumps())  # so that a new run and a resumed one read alike


@dataclass
class Plan:
    runs: list[Run] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    loaders_notes: list[str] = field(default_factory=list)  # these have been said already
    loose_sources: Sources = field(default_factory=dict)  # code that other nodes may lack
    own_modules: list[str] = field(default_factory=list)  # of that code, what has been imported
    users_inputs: set[str] = field(default_factory=set)  # digests of what users' code can read
    named_files: dict[str, int] = field(default_factory=dict)  # when each had last been changed

    def changed_files(self) -> list[str]:
        """Those of the named files that are no longer as they were hashed."""
        return [
            path
            for path, changed_at in self.named_files.items()
            if not os.path.isfile(path) or os.stat(path).st_mtime_ns != changed_at
        ]


def make_plan(
    recipes: Sequence[tuple[Recipe, Seeds]], data_dir: Path, examiner: Examiner | None = None
) -> Plan:
    """Raises `InputError` for all that can be known before the runs start.

    Without an `examiner`, users' code runs in this process.
    """
    planner = _Planner(data_dir, examiner or Examiner(isolated=False))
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
    planner.left_out += lasting(plan.notes)
    _check_names(list(runs))
    plan.runs = [Run(setting, *both) for setting, seeds in runs.items() for both in seeds]
    return plan


class _Planner:
    """Makes settings, and loads each dataset and reads each piece of code only once."""

    def __init__(self, data_dir: Path, examiner: Examiner) -> None:
        self._data_dir, self._examiner = data_dir, examiner
        self._loaded: dict[str, Loaded] = {}
        self._codes: dict[tuple[str, ...], tuple[Code, set[str]]] = {}
        self._file_digests: dict[str, str] = {}
        self.plan = Plan()
        self.left_out: list[str] = []  # shared by all settings

    def setting(self, recipe: Recipe) -> Setting | Unfit:
        loaded = self._load(recipe)
        facts = self._examiner.ask(recipe.name, recipe.targets, examine, recipe, data=loaded.data)
        if isinstance(facts, Unfit):
            return facts
        users_code, inner_files = self._users_code(recipe)
        hashes = sorted(users_code.hashes.items())
        versions = [identity.families_of(recipe, users_code.families), hashes]
        code = identity.digest(versions + identity.objects_of(recipe))
        files = []
        if users_targets(recipe.targets):  # built-in code reads through `Files`, which hashes
            files = list(map(self._file_digest, sorted(identity.files_of(recipe) | inner_files)))
            self.plan.users_inputs.add(identity.digest([hashes, files, loaded.sha256]))
        deciding = [
            identity.config_of(recipe),
            facts.engine,
            facts.trials,
            loaded.sha256,
            files,
            code,
        ]
        provenance = {"data_sha256": loaded.sha256, "source_sha256": code, **_environment()}
        digest, notes = identity.digest(deciding)[:32], lasting(loaded.notes)
        return Setting(digest, recipe, loaded.data, facts, provenance, notes, self.left_out)

    def _users_code(self, recipe: Recipe) -> tuple[Code, set[str]]:
        """Also the files that are named inside its objects and defaults."""
        own, plan = users_targets(recipe.targets), self.plan
        key = tuple(identity.of_targets(own))
        if key not in self._codes:
            code = self._examiner.ask(recipe.name, own, code_of, own)
            self._codes[key] = code, self._examiner.ask(recipe.name, own, files_inside, own)
            plan.loose_sources |= code.loose_sources
            plan.own_modules += [name for name in code.own_modules if name not in plan.own_modules]
        return self._codes[key]

    def _file_digest(self, path: str) -> str:
        if path not in self._file_digests:
            self.plan.named_files[path] = os.stat(path).st_mtime_ns
            self._file_digests[path] = identity.file_digest(path)
        return self._file_digests[path]

    def _load(self, recipe: Recipe) -> Loaded:
        config, ask = recipe.dataset_config, self._examiner.ask
        arguments, _ = ask(recipe.dataset, [config["_target_"]], divide, config)
        key = json.dumps([config["_target_"], arguments, identity.of_targets(targets(arguments))])
        if key not in self._loaded:
            named = targets(config)
            seal = self._examiner.isolates(named)
            loaded = ask(recipe.dataset, named, load_dataset, config, self._data_dir, seal)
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
    """Of the fairsel checkout, else of the working folder. Empty outside a repository."""
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    try:
        ran = subprocess.run(command, cwd=HOME if IN_CHECKOUT else None, capture_output=True)
    except OSError:
        return ""
    return ran.stdout.decode().strip()
