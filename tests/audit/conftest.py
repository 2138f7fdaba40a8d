import pandas as pd
import pytest

from fairsel.report import Runs


class Audited:
    """One audit of a table: its values, its first screen and its notes."""

    def __init__(self, results):
        (self.record,) = results.records
        self.runs = Runs(results)
        self.values = {m[:2]: m.value for m in self.record.metrics}
        self.findings = list(self.runs.answers)
        self.screen = list(map(str, self.findings))


@pytest.fixture
def audit(compute, tmp_path):
    """`audit(table, "group=sex", ...)`, where the table is text, a DataFrame or a path."""

    def audit(table, *keys):
        path = tmp_path / "t.csv"
        if isinstance(table, pd.DataFrame):
            table.to_csv(path, index=False)
        elif isinstance(table, str):
            path.write_text(table, "utf-8")
        else:
            path = table
        keys = (f"dataset.{key}" for key in (f"path='{path}'", *keys))
        return Audited(compute("dataset=table_audit", *keys))

    return audit


@pytest.fixture
def rows_of():
    """`rows_of("sex hired", ("f", "yes", 3), ...)`: so many rows of each kind."""

    def rows_of(columns, *kinds):
        rows = [kind for *kind, n in kinds for _ in range(n)]
        return pd.DataFrame(rows, columns=columns.split()).sample(frac=1, random_state=0)

    return rows_of
