"""The tags that change after a run is written: its state, and the sweeps that use it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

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


def aggregate_states(stored: Sequence[FoundRun], sweep: str) -> Iterator[Tag]:
    """Of the aggregates of a sweep's cases, only its own are current."""
    for run in stored:
        state = "current" if run.tags[layout.SWEEPS] == sweep else "superseded"
        if state != run.tags[layout.STATE]:
            yield run.run_id, layout.STATE, state
