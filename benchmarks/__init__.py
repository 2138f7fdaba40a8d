"""Speed targets, as ratios within one run. `python -m benchmarks [module ...]` prints them."""

import pkgutil


def topics() -> list[str]:
    """The modules here that have a `measure(scratch)`."""
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    return [name for name in names if not name.startswith("_")]
