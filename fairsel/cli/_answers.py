"""The report's answers on seats and shares, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from fairsel.core._records import Record, Results
from fairsel.core._terminal import printable
from fairsel.report._runs import Runs
from fairsel.selection.sections._answers import answers, missed_shares, seat_scenes, told


def in_words(records: Sequence[Record]) -> Iterator[Text]:
    """The lines to print. There are none unless the sweep has seats or misses target shares."""
    runs = Runs(Results(list(records)))
    scenes = seat_scenes(runs)
    shown = told(scenes)
    for scene in shown:
        yield Text.assemble("\n", (printable(f"In words: {scene.title}"), "bold"))
        for question, answer in answers(scene).items():
            yield Text.assemble((f"{question}. ", "cyan"), printable(answer))
    if len(scenes) > len(shown):
        yield Text(f"The report compares all {len(scenes):,} settings.", "dim")
    for sentence in missed_shares(runs):
        yield Text.assemble("\n", printable(sentence))
