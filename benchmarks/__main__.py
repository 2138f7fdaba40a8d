"""Runs `measure(scratch)` of each module here, and prints every figure beside its target."""

import math
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from benchmarks._harness import Figure


def line(figure: Figure) -> str:
    verdict, target = "", ""
    if figure.at_least > -math.inf or figure.at_most < math.inf:
        verdict = "met" if figure.at_least <= figure.value <= figure.at_most else "MISSED"
        target = f"≤ {figure.at_most:g}" if figure.at_most < math.inf else f"≥ {figure.at_least:g}"
    basis = f" ({figure.basis})" if figure.basis else ""
    return f"{verdict:<7}{figure.value:>10,.2f} {target:<8} {figure.what}{basis}"


def main() -> None:
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
        print(f"\n{name}", flush=True)
        module = import_module(f"benchmarks.{name}")
        with TemporaryDirectory() as scratch, threadpool_limits(1):
            for figure in module.measure(Path(scratch)):
                print(line(figure), flush=True)


if __name__ == "__main__":
    main()
