"""An early estimate of how long a user's rule will take."""

from collections.abc import Callable
from functools import partial
from time import process_time
from typing import Any

from fairsel.core._notes import PrintOnly
from fairsel.core._shards import stream
from fairsel.selection._simulation import Simulation

_SLOW = 10.0  # seconds for one run, from which the user is told
_PROBE = 0.1  # seconds


def seconds_per_trial(run: Callable[[int], object]) -> float:
    """Times `run(trials)` on ever more trials, for about a tenth of a second in all."""
    start, done = process_time(), 0
    while not done or process_time() - start < _PROBE:
        run(done + 1)
        done += done + 1
    return (process_time() - start) / done


def slow_run_remarks(
    experiment: Any, sample: Simulation, size: int, advice: str, scale: float = 1.0
) -> list[str]:
    """A remark if a run on `size` candidates is slow. Its trials take `scale` times `sample`'s."""
    try:
        _ = sample.exact  # with the rule's plan, it is made once for a run, so it is not timed
        run = partial(sample.tally, rng=stream("pace"))
        seconds = seconds_per_trial(run) * scale * experiment.trials
    except Exception:  # a rule's fault shows when the runs start, where `on_error` applies
        return []
    if seconds < _SLOW:
        return []
    work = f"{experiment.trials:,} trials of {size:,} candidates, engine={experiment.engine}"
    needs = f"{type(experiment.rule).__name__} needs about {_duration(seconds)} of one core"
    return [PrintOnly(f"{needs} for each run ({work}). {advice}")]


def _duration(seconds: float) -> str:
    """A time in round words.

    >>> _duration(45), _duration(200), _duration(1e6)
    ('45 seconds', '3 minutes', '12 days')
    """
    for unit, length in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} seconds"
