"""The report's answers on seats and shares, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from fairsel.core._records import Record, Results
from fairsel.core._terminal import printable
from fairsel.report._runs import Runs
from fairsel.selection.sections._answers import answers


def in_words(records: Sequence[Record]) -> Iterator[Text]:
    """The lines to print. There are none unless the sweep has seats or misses target shares."""
    runs = Runs(Results(list(records)))
    for finding in answers(runs):
        yield Text(printable(str(finding)))
