"""The tags that change after a run is written: its state, and the sweeps that use it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache

from fairsel.core import Record, grouped
from fairsel.store.layout import _runs as layout
from fairsel.store.layout._entities import FoundRun, Tag

READS = (layout.CASE, layout.STATE, layout.SWEEPS, layout.INPUTS)
_MOST_SWEEPS = 500  # that a tag has room for


def run_states(
    stored: Sequence[FoundRun],
    cases: Mapping[str, str],
    used: Collection[str],
    is_fresh: Callable[[FoundRun], bool],
) -> Iterator[Tag]:
    """The tags that change when a sweep uses some settings.

    `cases` has the case of each of those settings, and `used` the ids of the sweep's runs.
    `stored` has every run of the settings and of their cases, newest first.
    """
    taken = {run.identity for run in stored if run.run_id in used}
    for run in stored:
        if run.setting not in cases:
            state = "stale" if run.tags[layout.STATE] == "stale" else "superseded"
        elif run.run_id in used:
            state = "current"
        elif not is_fresh(run):
            state = "stale"
        else:
            state = "repeated" if run.identity in taken else "current"
            taken.add(run.identity)
        if state != run.tags[layout.STATE]:
            yield run.run_id, layout.STATE, state
        # A run of format 1 has no case, and a setting's label changes with its defaults.
        if run.setting in cases and run.tags[layout.CASE] != cases[run.setting]:
            yield run.run_id, layout.CASE, cases[run.setting]


def sweep_ids(stored: Sequence[FoundRun], used: Collection[str], sweep: str) -> Iterator[Tag]:
    """The tags that change so that just the runs in `used` name the sweep."""
    for run in stored:
        sweeps = run.tags[layout.SWEEPS].split()
        if run.run_id in used and sweep not in sweeps:
            yield run.run_id, layout.SWEEPS, " ".join([*sweeps, sweep][-_MOST_SWEEPS:])
        elif run.run_id not in used and sweep in sweeps:  # such as a seed past the stop of `until`
            yield run.run_id, layout.SWEEPS, " ".join(other for other in sweeps if other != sweep)


def spare_aggregates(stored: Sequence[FoundRun], sweep: str, contents: str) -> list[str]:
    """A sweep keeps one for each case: the oldest that was made of its present runs.

    So two copies of a sweep that end together agree on which to keep.
    """
    own = [run for run in stored if run.tags[layout.SWEEPS] == sweep]
    oldest = {run.tags[layout.CASE]: run.run_id for run in own if run.identity == contents}
    return [run.run_id for run in own if oldest.get(run.tags[layout.CASE]) != run.run_id]


def aggregate_states(
    stored: Sequence[FoundRun], sweep: str, runs: Sequence[FoundRun]
) -> Iterator[Tag]:
    """Each case has one current aggregate: the largest whose runs are still up to date.

    `stored` has the aggregates of a sweep's cases, and `runs` their runs. A tie goes to the sweep.
    """
    runs_of = cache(lambda: grouped(runs, lambda run: run.tags[layout.CASE]))

    def is_own(aggregate: FoundRun) -> bool:
        return aggregate.tags[layout.SWEEPS] == sweep

    def size(aggregate: FoundRun) -> int:
        return int(aggregate.tags["runs"])

    def holds(aggregate: FoundRun) -> bool:
        return is_own(aggregate) or size(aggregate) <= sum(
            aggregate.tags[layout.SWEEPS] in run.tags[layout.SWEEPS]
            and run.tags[layout.STATE] in ("current", "repeated")
            for run in runs_of().get(aggregate.tags[layout.CASE], ())
        )

    for alike in grouped(stored, lambda run: run.tags[layout.CASE]).values():
        largest_first = sorted(alike, key=lambda run: (-size(run), not is_own(run)))
        best = next(filter(holds, largest_first), None)
        for run in alike:
            state = "current" if run is best else "partial" if is_own(run) else "superseded"
            if state != run.tags[layout.STATE]:
                yield run.run_id, layout.STATE, state


def replaced_failures(failed: Sequence[FoundRun], finished: Sequence[Record]) -> Iterator[Tag]:
    """Those whose case and seeds have now finished, with the same code or with mended code."""
    waiting = grouped(
        (run for run in failed if run.tags[layout.STATE] != "replaced"),
        lambda run: run.identity.partition("-")[2],
    )
    for record in finished if waiting else ():
        for run in waiting.get(f"{record.seed}-{record.data_seed}", ()):
            if run.tags[layout.CASE] == layout.case_of(record):
                yield run.run_id, layout.STATE, "replaced"
