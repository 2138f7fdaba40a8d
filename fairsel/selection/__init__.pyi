"""The names that other packages may use."""

from ._candidates import (
    Candidates as Candidates,
    pool_sizes as pool_sizes,
    subsample_sizes as subsample_sizes,
)
from ._contract import (
    ContractError as ContractError,
    Offer as Offer,
    check_repeats as check_repeats,
    made_up_groups as made_up_groups,
    seated as seated,
)
from ._groups import given_by_group as given_by_group
from ._live import LiveSelection as LiveSelection
from ._notebook import (
    candidates_of as candidates_of,
    checked_seed as checked_seed,
    exact_frame as exact_frame,
    no_exact_law as no_exact_law,
    simulate_seeds as simulate_seeds,
)
from ._rule import (
    Offline as Offline,
    OnlineRule as OnlineRule,
    SelectionProblem as SelectionProblem,
    Trial as Trial,
    check_fit as check_fit,
    decides_as as decides_as,
)
from ._shares import share_gap as share_gap, shares as shares
from ._simulation import (
    SelectionExperiment as SelectionExperiment,
    Simulation as Simulation,
    add_tallies as add_tallies,
    choose_engine as choose_engine,
    slow_run_remarks as slow_run_remarks,
)
from ._terms import (
    GLOSSARY as GLOSSARY,
    MEAN_VALUE as MEAN_VALUE,
    PICK_RATE as PICK_RATE,
    PICK_SHARE as PICK_SHARE,
    SEAT_KEYS as SEAT_KEYS,
    SEAT_METRICS as SEAT_METRICS,
    SHARE_GAP as SHARE_GAP,
    TERMS as TERMS,
)
from .datasets._own import table as table
from .datasets._public import (
    BMI_CLASSES as BMI_CLASSES,
    bank as bank,
    pokec as pokec,
    ufrgs as ufrgs,
)
from .seats._bounds import (
    MAX_SEATS as MAX_SEATS,
    Guard as Guard,
    Seats as Seats,
    may_take as may_take,
    must_take as must_take,
    offline as offline,
)
from .seats._measures import (
    Choice as Choice,
    Law as Law,
    OfflineChoices as OfflineChoices,
    Tally as Tally,
    TrialFigures as TrialFigures,
    details as details,
    metrics as metrics,
    repeated as repeated,
    tally as tally,
    unknown_law as unknown_law,
)
from .seats._seating import SeatSimulation as SeatSimulation
from .sections._answers import level_with as level_with
from .sections._positions import EVEN as EVEN, position_counts as position_counts
