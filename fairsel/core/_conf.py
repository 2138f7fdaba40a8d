"""Where the built-in configs lie, and what they say of themselves.

A config's `_help_` holds its `summary`, a `text` of whole sentences, and the meaning of its `keys`.
Keys that several configs share are in conf/keys.yaml.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

PACKAGE = Path(__file__).parents[1]
# The wheel carries conf/ and sweeps/ inside the package. A checkout has them beside it.
IN_CHECKOUT = not (PACKAGE / "conf").is_dir()
HOME = PACKAGE.parent if IN_CHECKOUT else PACKAGE


class Description(NamedTuple):
    summary: str
    text: str
    keys: dict[str, str]  # the meaning of each key that has one, shared keys included
    config: dict[str, Any]


@cache
def built_in(name: str) -> Any:
    """The content of a file such as `conf/keys`. Callers must not change it."""
    return yaml.safe_load((HOME / f"{name}.yaml").read_bytes())


def describe_config(group: str, config: dict[str, Any]) -> Description:
    own, family = config.get("_help_", {}), config.get("_family_")
    keys: dict[str, str] = {}
    for section in built_in("conf/keys").get(group, []):
        if family in section.get("families", [family]):
            keys |= section["keys"]
    keys |= own.get("keys", {})
    return Description(own.get("summary", ""), own.get("text", ""), keys, config)


@cache
def descriptions(group: str) -> dict[str, Description]:
    """The description of every built-in `dataset` or `algorithm`, by name."""
    names = sorted(path.stem for path in (HOME / "conf" / group).glob("*.yaml"))
    return {name: describe_config(group, built_in(f"conf/{group}/{name}")) for name in names}
