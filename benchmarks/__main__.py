"""Runs `measure(scratch)` of each module here, and prints every figure beside its target."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from benchmarks import topics


def main() -> None:
    for name in sys.argv[1:] or topics():
        print(f"\n{name}", flush=True)
        module = import_module(f"benchmarks.{name}")
        with TemporaryDirectory() as scratch, threadpool_limits(1):
            for figure in module.measure(Path(scratch)):
                print(figure.line(), flush=True)


if __name__ == "__main__":
    main()
