"""Optional dependencies, which are looked for early and imported late."""

from importlib.util import find_spec

from fairsel.core import InputError

_PACKAGES = {"neural": ("jax", "optax"), "privacy": ("opendp",)}


def require(extra: str, user: str) -> None:
    """Refuse if the packages of `extra` are missing. Imports none of them."""
    packages = _PACKAGES[extra]
    if not all(map(find_spec, packages)):
        raise InputError(
            f"{user} needs fairsel's `{extra}` extra. Run: pip install {' '.join(packages)} "
            f"(or, in a clone of fairsel: pip install '.[{extra}]')"
        )
