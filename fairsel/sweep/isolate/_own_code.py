"""All that a process needs in order to run some targets."""

from collections.abc import Sequence
from typing import NamedTuple

from fairsel.sweep._build import Recipe
from fairsel.sweep._faults import named_targets, package_of, users_targets
from fairsel.sweep._installed import PACKAGE
from fairsel.sweep.isolate._sources import Code, Modules, lineage


class OwnCode(NamedTuple):
    modules: Modules
    preloaded: tuple[str, ...]  # the libraries that may be imported before any of it runs
    packages: tuple[str, ...]  # those that its targets are in
    # It can change nothing but its own modules. They are imported anew, so runs share a process.
    is_self_contained: bool


class Work(NamedTuple):
    """What all the runs of one setting share, but for their data."""

    recipe: Recipe
    code: OwnCode | None  # None if all of it is built in
    named_paths: tuple[str, ...]  # in its keys, its defaults and its data


def own_code(targets: Sequence[str], code: Code) -> OwnCode:
    """`code` is that of the users' targets among these."""
    packages = {package_of(target) for target in named_targets(targets)}
    own = set(map(id, users_targets(targets)))
    trusted = {name for target in targets if id(target) not in own for name in lineage(target)}
    libraries = {name for name in code.libraries if package_of(name) not in packages} | trusted
    return OwnCode(
        code.modules,
        () if code.sets_variables else tuple(sorted(libraries)),
        tuple(sorted(packages)),
        code.is_self_contained and all(package_of(name) == PACKAGE.name for name in trusted),
    )
