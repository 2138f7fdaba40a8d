"""What `fairsel.run` returns, and how it shows itself."""

from collections.abc import Iterator
from functools import cached_property
from html import escape
from typing import Any

import pandas as pd

from fairsel.api._caller import quietly
from fairsel.api._choose import one_run
from fairsel.core import InputError, counted, masked_errors
from fairsel.job import model_of
from fairsel.report import Report, closing_lines, digest, findings_frame
from fairsel.results import curves_frame
from fairsel.sweep import SweepResult


class Done:
    """A finished sweep.

    Attributes
    ----------
    results : DataFrame
        The table of `results.csv`, with a row for each run, metric and group.
    curves : DataFrame
        The table of `curves.csv`, with a row for each run, metric and step. It is empty if no
        metric has steps.
    findings : DataFrame
        The table of `tables/findings.csv`: what the page says, as numbers and as sentences. With
        `report=False` it has only the findings that the terminal would print.
    out : Path
        The folder of `results.csv` and `report.html`.
    failures : list of str
        A line for each run that failed.
    """

    def __init__(self, report: Report, swept: SweepResult | None = None) -> None:
        self._swept = swept
        runs, files = report.runs, report.files
        self._table = runs.table
        self.findings = findings_frame(report.findings)
        self.out = files[0].parent.absolute()
        self.failures = runs.results.failures
        self._briefs, self._notes = digest(runs)
        further, last = closing_lines(runs)
        self._notes += further
        if self.failures:
            self._notes.append(f"{counted(len(self.failures), 'run')} failed: see .failures")
        written = filter(None, [*files[:2], report.model])
        self._notes.append(f"Written: {', '.join(map(str, written))}")
        self._notes += last

    @cached_property
    def results(self) -> pd.DataFrame:
        return self._table.frame()

    @cached_property
    def curves(self) -> pd.DataFrame:
        return curves_frame(self._table)

    def model(self, algorithm: str | None = None, **keys: Any) -> Any:
        """The fitted model of one run. It is fitted again, and checked against the run's results.

        Parameters
        ----------
        algorithm : str, optional
            Its name in `results`.
        **keys
            As many as it takes to name one run: `seed`, `data_seed`, `dataset` and swept keys. A
            key may go by its last part, as `amount=0.5` for `algorithm.amount`.

        Returns
        -------
        Model
            Its `predict` takes a DataFrame with the columns of the dataset's table.

        Raises
        ------
        InputError
            If the keys name no run or several, if the model does not repeat its results, or if it
            is `private`: its seed would give its noise away.
        """
        if self._swept is None:
            raise InputError("Only the sweep that made these runs can give their models.")
        wanted = keys if algorithm is None else {"algorithm": algorithm, **keys}
        with quietly(), masked_errors():
            return model_of(self._swept, one_run(self._swept.results, wanted))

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
            yield brief.title, pd.DataFrame(brief.rows, columns=brief.columns)
