"""Runs `measure(scratch)` of each module here, and prints every figure beside its target."""

import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from benchmarks import topics


def main() -> None:
    for name in sys.argv[1:] or topics():
        print(f"\n{name}", flush=True)
        began, module = time.monotonic(), import_module(f"benchmarks.{name}")
        with TemporaryDirectory() as scratch, threadpool_limits(1):
            for figure in module.measure(Path(scratch)):
                print(figure.line(), flush=True)
        print(f"This section took {time.monotonic() - began:.0f} s.", flush=True)


if __name__ == "__main__":
    main()
