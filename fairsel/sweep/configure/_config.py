"""The config files, and their composition by Hydra."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, cast
from uuid import uuid4

import yaml
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.config_store import ConfigStore
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from fairsel.core import HOME, InputError, built_in

Config = dict[str, Any]
_BAD_CONFIG = (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError, OSError)


@cache
def studies() -> dict[str, Path]:
    return {path.stem: path for path in sorted((HOME / "sweeps").glob("*.yaml"))}


@cache
def built_in_config() -> Config:
    """The values in conf/config.yaml. Callers must not change them."""
    config = built_in("conf/config")
    return {key: value for key, value in config.items() if key not in ("defaults", "_help_")}


def flat(config: Config) -> Config:
    """The config flattened to dotted keys, such as `ray.cpus`."""
    found: Config = {}
    for key, value in config.items():
        if isinstance(value, dict) and value:
            found |= {f"{key}.{inner}": item for inner, item in flat(value).items()}
        else:
            found[key] = value
    return found


def takes_a_list(key: str) -> bool:
    """Whether it is a key such as `depends`, whose several values are one list and no sweep."""
    return isinstance(flat(built_in_config()).get(key), list)


class Composer:
    """Composes each choice of config groups once. Values are set later, on plain dictionaries."""

    def __init__(self, config_dir: str | None = None) -> None:
        search_path = create_config_search_path(str(HOME / "conf"))
        self.primary = "config"  # the name of the config that composition starts from
        if config_dir is not None:
            folder = Path(config_dir).expanduser()
            if not folder.is_dir():
                raise InputError(f"--config-dir {config_dir} is not a folder.")
            search_path.prepend("command-line", f"file://{folder.resolve()}")
            if (folder / "config.yaml").is_file():
                self.primary = f"config_{uuid4().hex[:8]}"
                ConfigStore.instance().store(self.primary, _over_built_in(folder / "config.yaml"))
        self.loader = ConfigLoaderImpl(search_path)
        self.hydra = Hydra("fairsel", self.loader)
        self.choices = cache(self._choices)
        self.compose = cache(self._compose)

    def _choices(self, group: str) -> list[str]:
        """Empty for a key that is not a config group."""
        return self.loader.get_group_options(group.partition("@")[0])

    def _compose(self, *overrides: str, with_help: bool = False) -> tuple[Config, dict[str, str]]:
        """The unresolved config, which callers must not change, and the choice in each group."""
        try:
            composed = self.hydra.compose_config(self.primary, list(overrides), RunMode.RUN)
        except _BAD_CONFIG as error:
            cause = " ".join(str(error).partition("Config search path")[0].split())
            cause = cause.replace(self.primary, "config")
            raise InputError(f"Cannot compose {' '.join(overrides) or 'config'}: {cause}") from None
        config = cast(Config, OmegaConf.to_container(composed))
        for node in () if with_help else (config, *config.values()):
            if isinstance(node, dict):
                node.pop("_help_", None)
        return config, config.pop("hydra")["runtime"]["choices"]


def _over_built_in(path: Path) -> Config:
    """A user's config.yaml, with the built-in keys and groups that it does not set."""
    try:
        own = cast(Config, OmegaConf.to_container(OmegaConf.load(path)))
        if not (isinstance(own, dict) and isinstance(own.get("defaults", []), list)):
            raise ValueError("it must be a mapping of keys, and its defaults a list.")
        sections = [key for key, value in built_in_config().items() if isinstance(value, dict)]
        own = {key: x for key, x in own.items() if not (key in sections and x is None)}  # if empty
        merged = cast(Config, OmegaConf.to_container(OmegaConf.merge(built_in_config(), own)))
    except (*_BAD_CONFIG, TypeError) as error:
        raise InputError(f"Cannot use {path}: {' '.join(str(error).split())}") from error
    entries = own.get("defaults", [])
    groups = [group for entry in entries if isinstance(entry, dict) for group in entry]
    usual = built_in("conf/config")["defaults"]
    lacking = [entry for entry in usual if entry != "_self_" and not entry.keys() & groups]
    if "_self_" not in entries:  # it wins, but Hydra wants overrides last
        overrides = [entry for entry in entries if str(entry).startswith("{'override ")]
        entries = [entry for entry in entries if entry not in overrides] + ["_self_", *overrides]
    return merged | {"defaults": lacking + entries}


def resolved(config: Config, keys: Sequence[str]) -> Config:
    """Those keys of `config`, with `${...}` filled in."""
    if "${" not in repr([config[key] for key in keys]):
        return {key: config[key] for key in keys}
    try:
        whole = OmegaConf.create(config, flags={"allow_objects": True})
        nodes = {key: whole[key] for key in keys}
        return {
            key: OmegaConf.to_container(node, resolve=True) if OmegaConf.is_config(node) else node
            for key, node in nodes.items()
        }
    except OmegaConfBaseException as error:
        raise InputError(
            f"Cannot fill in {error.full_key}: {str(error).splitlines()[0]}. A setting cannot "
            "refer to the seeds, nor a key of the whole sweep to one that is swept. "
            "For the text itself, write 'key=\"\\${text}\"'."
        ) from error
