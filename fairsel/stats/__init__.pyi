"""The names that other packages may use."""

from ._at_step import at_step as at_step, curve_keys as curve_keys, step_chooser as step_chooser
from ._bands import Band as Band, band_of as band_of, curves_of as curves_of
from ._benchmark import (
    GAP as GAP,
    IQM as IQM,
    MEAN as MEAN,
    RANK as RANK,
    Benchmark as Benchmark,
    pooled as pooled,
)
from ._better import MEANS as MEANS, SIZE as SIZE
from ._claims import (
    HOLDS as HOLDS,
    REFUTED as REFUTED,
    UNDECIDED as UNDECIDED,
    Claim as Claim,
    Judged as Judged,
    judge_claims as judge_claims,
    overall as overall,
)
from ._conditions import (
    OWN as OWN,
    conditions as conditions,
    select as select,
    swept_keys as swept_keys,
    tuned_keys as tuned_keys,
)
from ._contests import Comparer as Comparer, Contest as Contest, Goal as Goal, as_typed as as_typed
from ._difference import (
    PAIRED_FROM as PAIRED_FROM,
    Comparison as Comparison,
    compare_columns as compare_columns,
    compare_keys as compare_keys,
    comparisons as comparisons,
)
from ._direction import assumed_direction as assumed_direction, no_direction as no_direction
from ._frames import (
    compare as compare,
    comparison_table as comparison_table,
    split_variance as split_variance,
    standings as standings,
    summarize as summarize,
    verdicts as verdicts,
)
from ._intervals import (
    effective_total as effective_total,
    largest_difference as largest_difference,
    ratio_floors as ratio_floors,
    ratios_to_highest as ratios_to_highest,
    wilson as wilson,
)
from ._leads import Lead as Lead, Stretch as Stretch, lead as lead
from ._means import Summary as Summary, Z as Z, summaries as summaries
from ._needed import Needed as Needed, needed as needed, seeds_for_power as seeds_for_power
from ._race import FIRST_LOOK as FIRST_LOOK, Race as Race, looks_up_to as looks_up_to
from ._ranking import (
    BEATEN as BEATEN,
    BEST as BEST,
    TIED as TIED,
    one_sided as one_sided,
    rank as rank,
)
from ._sample import (
    Sample as Sample,
    average as average,
    divide as divide,
    median as median,
    variance as variance,
)
from ._scores import Scores as Scores
from ._stopping import (
    FEWEST_SEEDS as FEWEST_SEEDS,
    UNBOUNDED as UNBOUNDED,
    Stop as Stop,
    first_stop as first_stop,
)
from ._variance import FLOOR as FLOOR, Split as Split, splits as splits
from ._verdict import (
    ALPHA as ALPHA,
    INSTANCE as INSTANCE,
    METHOD as METHOD,
    NOISE as NOISE,
    UNKNOWN as UNKNOWN,
    judge as judge,
    strongest as strongest,
)
from ._wins import sign_test as sign_test
