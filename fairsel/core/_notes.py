"""Which notes of a loader or an experiment are kept with the runs, and shown on the page."""

from collections.abc import Iterable

_MOST_NOTES = 30
_LONGEST_NOTE = 800


class PrintOnly(str):
    """A note that is only printed, such as a count of rows. Other notes are also stored."""


def notes_to_store(notes: Iterable[str]) -> list[str]:
    """The notes to store with a run, without repeats, and cut to a bounded number and length."""
    kept = list(dict.fromkeys(note for note in notes if not isinstance(note, PrintOnly)))
    if len(kept) > _MOST_NOTES:
        kept[_MOST_NOTES:] = [f"The terminal showed {len(kept) - _MOST_NOTES:,} more notes."]
    return [x if len(x) <= _LONGEST_NOTE else f"{x[: _LONGEST_NOTE - 1]}…" for x in kept]


def picklable_note(note: object) -> str:
    """A note that any process can unpickle, whatever users' code gave."""
    return PrintOnly(note) if isinstance(note, PrintOnly) else str(note)
