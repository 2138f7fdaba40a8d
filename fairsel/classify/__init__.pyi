"""The names that other packages may use."""

from ._base import DecisionExperiment as DecisionExperiment
from ._data import Dataset as Dataset, held_out as held_out
from ._experiment import Experiment as Experiment
from ._family import GLOSSARY as GLOSSARY
from .causal._counterfactual import CausalProbes as CausalProbes
from .constrained._mistreatment import Mistreatment as Mistreatment
from .datasets._grouping import as_list as as_list, grouped as grouped
from .datasets._outcomes import (
    Sides as Sides,
    distinct_values as distinct_values,
    find_words as find_words,
    label_sides as label_sides,
    not_binary as not_binary,
    read_weights as read_weights,
    read_words as read_words,
    sides_of as sides_of,
)
from .datasets._own_table import PeopleTable as PeopleTable
from .datasets._public import (
    COMPAS_FEATURES as COMPAS_FEATURES,
    COMPAS_LABELS as COMPAS_LABELS,
    compas_table as compas_table,
)
from .fitting._baseline import Baseline as Baseline, Blind as Blind
from .fitting._models import scores_of as scores_of
from .fitting._warnings import collect_warnings as collect_warnings
from .measuring._arguments import (
    MAX_PEOPLE as MAX_PEOPLE,
    MOST_WORDS as MOST_WORDS,
    PLAIN_PAIRS as PLAIN_PAIRS,
    canonical as canonical,
)
from .measuring._assess import (
    Decided as Decided,
    audit_metrics as audit_metrics,
    compared_rates as compared_rates,
    why_no_ratio as why_no_ratio,
)
from .measuring._compared import (
    SMALL as SMALL,
    UNKNOWN as UNKNOWN,
    Census as Census,
    as_words as as_words,
    can_be_reference as can_be_reference,
)
from .measuring._confusion import GAPS as GAPS, fraction as fraction
from .measuring._individual import Distance as Distance
from .measuring._measures import measures as measures
from .measuring._metrics import MEASURES as MEASURES
from .measuring._pairs import (
    ALPHA as ALPHA,
    FOUR_FIFTHS as FOUR_FIFTHS,
    Comparison as Comparison,
    Impact as Impact,
    Rates as Rates,
    fisher as fisher,
    is_under as is_under,
)
from .measuring._scores import (
    Cut as Cut,
    are_chances as are_chances,
    choose_cut as choose_cut,
    median as median,
)
from .neural._adversarial import Adversarial as Adversarial
from .neural._fairgan import FairGAN as FairGAN
from .postprocessing._consistent import (
    Consistent as Consistent,
    ConsistentScores as ConsistentScores,
)
from .postprocessing._equalized_odds import (
    EqualizedOdds as EqualizedOdds,
    EqualOpportunity as EqualOpportunity,
)
from .postprocessing._reject import RejectOption as RejectOption
from .preprocessing._repair import Repair as Repair
from .preprocessing._reweighing import Reweighing as Reweighing
from .privacy._private import Private as Private
from .privacy._release import release_audit as release_audit
from .sections._cases import cell as cell
