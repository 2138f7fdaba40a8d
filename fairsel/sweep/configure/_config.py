"""The config files, and their composition by Hydra."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, cast

import yaml
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from fairsel.core._checks import InputError
from fairsel.core._conf import HOME

Config = dict[str, Any]


@cache
def studies() -> dict[str, Path]:
    return {path.stem: path for path in sorted((HOME / "sweeps").glob("*.yaml"))}


@cache
def built_in_config() -> Config:
    """conf/config.yaml without its groups. Callers must not change it."""
    config = yaml.safe_load((HOME / "conf/config.yaml").read_bytes())
    return {key: value for key, value in config.items() if key != "defaults"}


def flat(config: Config) -> Config:
    """With dotted keys, such as `ray.cpus`."""
    found = {}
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
        if config_dir is not None:
            if not Path(config_dir).is_dir():
                raise InputError(f"--config-dir {config_dir} is not a folder.")
            search_path.prepend("command-line", f"file://{Path(config_dir).resolve()}")
        self.loader = ConfigLoaderImpl(search_path)
        self.hydra = Hydra("fairsel", self.loader)
        self.choices = cache(self._choices)
        self.compose = cache(self._compose)

    def _choices(self, group: str) -> list[str]:
        """Empty for a key that is not a config group."""
        return self.loader.get_group_options(group.partition("@")[0])

    def _compose(self, *overrides: str) -> tuple[Config, dict[str, str]]:
        """The unresolved config, which callers must not change, and the choice in each group."""
        try:
            composed = self.hydra.compose_config("config", list(overrides), RunMode.RUN)
        except (HydraException, OmegaConfBaseException, yaml.YAMLError, ValueError) as error:
            cause = " ".join(str(error).partition("Config search path")[0].split())
            raise InputError(f"Cannot compose {' '.join(overrides)}: {cause}") from error
        config = cast(Config, OmegaConf.to_container(composed))
        return config, config.pop("hydra")["runtime"]["choices"]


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
            "refer to the seeds. For the text itself, write 'key=\"\\${text}\"'."
        ) from error
