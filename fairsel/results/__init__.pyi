"""The names that other packages may use."""

from ._columns import KEY as KEY, SETTING as SETTING
from ._csv import read_csv as read_csv
from ._curves_csv import (
    curves_frame as curves_frame,
    is_curves_file as is_curves_file,
    read_curves as read_curves,
    with_written_curves as with_written_curves,
    write_curves as write_curves,
)
from ._from_runs import (
    by_setting as by_setting,
    table_of as table_of,
    table_of_runs as table_of_runs,
)
from ._imported import table_of_any as table_of_any
from ._joined import have_a_setting_in_common as have_a_setting_in_common, joined as joined
from ._old_runs import upgraded as upgraded
from ._roles import Columns as Columns
from ._scale import Scale as Scale, dataset_key as dataset_key, read_scale as read_scale
from ._setting import (
    EXTERNAL as EXTERNAL,
    FOLDS as FOLDS,
    UNDECLARED as UNDECLARED,
    FailedRun as FailedRun,
    Key as Key,
    Setting as Setting,
    is_data_key as is_data_key,
)
from ._table import ResultsTable as ResultsTable, as_csv_text as as_csv_text
