"""The names that other packages may use."""

from ._bank import bank_table as bank_table
from ._cells import (
    MISSING as MISSING,
    NotNumbersError as NotNumbersError,
    labels as labels,
    look_alikes as look_alikes,
)
from ._columns import (
    AND as AND,
    column_names as column_names,
    continuous_group_warnings as continuous_group_warnings,
    counts_rows as counts_rows,
    crossed_name as crossed_name,
    find_columns as find_columns,
    holds_label as holds_label,
    id_warning as id_warning,
    is_named_as_id as is_named_as_id,
    optional_names as optional_names,
)
from ._files import UCI as UCI, Files as Files, Remote as Remote, expect_rows as expect_rows
from ._reader import read_table as read_table
from ._spelling import clean as clean, fold as fold
from ._table import Table as Table
