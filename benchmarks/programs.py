"""Runs of a program that takes a second, against `xargs -P2`."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks._harness import Figure, size, sweep

RUNS, SECONDS = size(100, 2), size(1, 0)

# Each run notes when it began and ended, so the start of the sweep itself can be left out.
PROGRAM = """
import sys, time

began = time.time()
time.sleep(float(sys.argv[1]))
print("value:", sys.argv[2])
with open("times.txt", "a") as file:
    file.write(f"{began} {time.time()}\\n")
"""


def measure(scratch: Path) -> Iterator[Figure]:
    (scratch / "program.py").write_text(PROGRAM)
    command = [sys.executable, "program.py", str(SECONDS)]

    def span() -> float:
        times = list(map(float, (scratch / "times.txt").read_text().split()))
        (scratch / "times.txt").unlink()
        assert len(times) == 2 * RUNS
        return max(times) - min(times)

    seeds = " ".join(map(str, range(RUNS))).encode()
    xargs = ["xargs", "-P2", "-n1", *command]
    subprocess.run(xargs, input=seeds, cwd=scratch, stdout=subprocess.DEVNULL, check=True)
    plain = span()
    keys = ["-m", f"seed=range({RUNS})", f"ray.workers={size(2, 0)}", "report=false"]
    whole = sweep(*keys, "--", *command, "{seed}", cwd=scratch).seconds
    ours = span()
    yield Figure(
        f"{RUNS} runs of a {SECONDS} s Python program, over xargs -P2, after the start",
        ours / plain,
        at_most=1.15,
        basis=f"{ours:.1f} s against {plain:.1f} s; the whole command took {whole:.1f} s",
    )
