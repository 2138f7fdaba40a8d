"""What `fairsel.run` returns, and how it shows itself."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

import pandas as pd

from fairsel.core._checks import counted
from fairsel.core._records import Results
from fairsel.report._digest import digest, stop_lines
from fairsel.results._from_runs import table_of_runs


class Done:
    """A finished sweep.

    Attributes
    ----------
    results : DataFrame
        The table of `results.csv`, with a row for each run, metric and group.
    out : Path
        The folder of `results.csv` and `report.html`.
    failures : list of str
        A line for each run that failed.
    """

    def __init__(self, results: Results, files: Sequence[Path]) -> None:
        self.results = table_of_runs(results.records, results.failed).frame()
        self.out = files[0].parent.absolute()
        self.failures = results.failures
        self._briefs, notes = digest(results.records)
        self._notes = notes + stop_lines(results.stops)
        if self.failures:
            self._notes.append(f"{counted(len(self.failures), 'run')} failed: see .failures")
        self._notes.append(f"Written: {', '.join(map(str, files[:2]))}")

    def __repr__(self) -> str:
        parts = [f"{title}\n{table.to_string(index=False)}" for title, table in self._tables()]
        return "\n".join(parts + self._notes)

    def _repr_html_(self) -> str:
        parts = [
            f"<p><b>{escape(title)}</b></p>{table.to_html(index=False, border=0)}"
            for title, table in self._tables()
        ]
        return f"<div>{''.join(parts)}<p>{'<br>'.join(map(escape, self._notes))}</p></div>"

    def _tables(self) -> Iterator[tuple[str, pd.DataFrame]]:
        for brief in self._briefs:
            yield f"{brief.title}, {brief.seeds}", pd.DataFrame(brief.rows, columns=brief.columns)
