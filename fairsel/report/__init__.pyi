"""The names that other packages may use."""

from ._across_datasets import aggregate as aggregate
from ._aggregates import overview as overview
from ._cases import (
    Case as Case,
    Scenario as Scenario,
    estimates as estimates,
    some_scenarios as some_scenarios,
)
from ._choosing import evenly as evenly, largest_groups as largest_groups
from ._claims import EXAMPLES as EXAMPLES, check as check, check_runs as check_runs
from ._contents import write_page as write_page
from ._curves import curves as curves
from ._digest import (
    EXACT as EXACT,
    Brief as Brief,
    closing_lines as closing_lines,
    digest as digest,
)
from ._names import bare_keys as bare_keys
from ._report import Report as Report
from ._results import (
    read_results as read_results,
    read_source as read_source,
    store_address as store_address,
    write_report as write_report,
)
from ._runs import Runs as Runs
from ._statistics import (
    compare as compare,
    rank as rank,
    split_variance as split_variance,
    summarize as summarize,
    verdicts as verdicts,
)
from ._swept import without_shared as without_shared
from .general._curves import (
    Curve as Curve,
    curves_over as curves_over,
    draw_curves as draw_curves,
    some_curves as some_curves,
)
from .general._headline import headline as headline, named as named
from .general._unranked import unranked_doubts as unranked_doubts
from .page._blocks import (
    Block as Block,
    Command as Command,
    Definitions as Definitions,
    Plot as Plot,
    Section as Section,
    Table as Table,
)
from .page._cells import Cell as Cell, Interval as Interval, Number as Number
from .page._finding import Finding as Finding, findings_frame as findings_frame
from .page._folder import (
    FOLDERS as FOLDERS,
    LOCK as LOCK,
    PAGE as PAGE,
    OutFolder as OutFolder,
    out_folder as out_folder,
    writing_to as writing_to,
)
from .page._measure import Measure as Measure
from .page._words import (
    joined as joined,
    left_out as left_out,
    mean_count as mean_count,
    number as number,
    p_value as p_value,
    percent as percent,
    seed_of as seed_of,
    without_residue as without_residue,
)
from .page.drawing._style import (
    BAND as BAND,
    BLUE as BLUE,
    FAINT as FAINT,
    INK as INK,
    MUTED as MUTED,
    RED as RED,
    bars as bars,
    categories as categories,
    colour as colour,
    legend as legend,
    marker as marker,
    panels as panels,
)
