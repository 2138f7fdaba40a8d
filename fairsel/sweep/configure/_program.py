"""What follows `--` becomes the sweep's algorithm, whose keys are its placeholders."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from fairsel.core import InputError, did_you_mean
from fairsel.sweep._build import Recipe, escaped
from fairsel.sweep._command import PROGRAM, RUN_PLACEHOLDERS, filled, not_found, placeholders
from fairsel.sweep.configure._overrides import SEEDS, Axis, Grid
from fairsel.sweep.configure._recipes import Seeds

_SCRIPTS = (".py", ".sh", ".r", ".jl", ".js", ".rb", ".pl", ".lua", ".jar")


def with_program(grid: Grid, command: Sequence[str]) -> Grid:
    """Raises `InputError` unless the keys and the placeholders match."""
    if not command:
        raise InputError("Nothing follows --. Give a command: -- python train.py --seed {seed}")
    for key in grid:
        if key in ("algorithm", "dataset") or key.startswith(("dataset.", "algorithm._")):
            raise InputError(f"{key} cannot go with a program. Its own keys are algorithm.NAME.")
    keys = [key.removeprefix("algorithm.") for key in grid if key.startswith("algorithm.")]
    for key in set(keys) & {*RUN_PLACEHOLDERS, "command"}:
        raise InputError(f"algorithm.{key} cannot be set, since fairsel uses the name {key}.")
    used = placeholders(command)
    for name in used:
        if name not in (*keys, *RUN_PLACEHOLDERS):
            hint = did_you_mean(name, [*keys, *RUN_PLACEHOLDERS]) or f"Set algorithm.{name}=VALUE. "
            raise InputError(
                f"The command's {{{name}}} has no key. {hint}For the text itself, write "
                f"{{{{{name}}}}}."
            )
    for key in keys:
        if key not in used:
            raise InputError(
                f"algorithm.{key} would change nothing, since the command has no {{{key}}}."
            )
    own = {"command": escaped(list(command)), "_accepts_": [key.split(".")[0] for key in keys]}
    target = Axis("algorithm._target_", "", [PROGRAM], True, [_name(command)], own)
    # A dotted key is one argument's name, so nothing need declare its parts.
    added = {key: replace(grid[key], prefix="+") for key in grid if key.startswith("algorithm.")}
    return grid | added | {target.key: target, "dataset": Axis("dataset", "", ["none"], True)}


def check_program(recipe: Recipe, seeds: Seeds, is_local: bool) -> None:
    """Refuse a command that cannot start, or that is the same for several seeds."""
    keys = recipe.algorithm_config
    used = [place for place, name in enumerate(SEEDS) if name in placeholders(keys["command"])]
    if len({tuple(both[place] for place in used) for both in seeds}) < len(set(seeds)):
        has_seeds = 0 not in used and len({seed for seed, _ in seeds}) > 1
        name = "seed" if has_seeds else "data_seed"
        raise InputError(
            f"{name} has several values, but the command has no {{{name}}}, so the program would "
            f"never learn of them. Pass it on, as in --{name.replace('_', '-')} {{{name}}}."
        )
    words = filled(keys["command"], keys)
    if not is_local or placeholders(words[:2]):  # a node may have what this machine lacks
        return
    if not shutil.which(words[0]):
        raise InputError(not_found(words[0]))
    is_interpreter = os.path.basename(words[0]).startswith(("python", "sh", "bash", "Rscript"))
    for script in filter(_is_script, words[1:2] if is_interpreter else []):
        if not os.path.exists(script):
            raise InputError(f"The script {script} was not found.")


def _is_script(word: str) -> bool:
    return word.lower().endswith(_SCRIPTS) and not word.startswith("-") and "=" not in word


def _name(command: Sequence[str]) -> str:
    """
    >>> _name(["python", "src/train.py"]), _name(["python", "-m", "lab.fit"]), _name(["./fit"])
    ('train', 'fit', 'fit')
    """
    word = next(filter(_is_script, command), command[0])
    if list(command[1:2]) == ["-m"] and command[2:] and not _is_script(command[0]):
        return command[2].rpartition(".")[2]
    return "program" if placeholders([word]) else PurePath(word).stem or "program"
