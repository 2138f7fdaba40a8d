"""The names that other packages may use."""

from ._attachments import Attachments as Attachments, Series as Series
from ._checks import (
    MAX_CANDIDATES as MAX_CANDIDATES,
    MAX_GROUPS as MAX_GROUPS,
    MAX_RUNS as MAX_RUNS,
    MAX_SEED as MAX_SEED,
    MAX_SETTINGS as MAX_SETTINGS,
    MAX_TRIALS as MAX_TRIALS,
    BadResultError as BadResultError,
    InputError as InputError,
    OtherKindError as OtherKindError,
    ProgramFailedError as ProgramFailedError,
    UnfitError as UnfitError,
    by_group as by_group,
    check_groups as check_groups,
    counted as counted,
    describe as describe,
    did_you_mean as did_you_mean,
    flag as flag,
    is_number as is_number,
    listed as listed,
    number as number,
    one_of as one_of,
    positive as positive,
    prior as prior,
    rising as rising,
    shown as shown,
    suggest as suggest,
    whole as whole,
)
from ._conf import (
    HOME as HOME,
    IN_CHECKOUT as IN_CHECKOUT,
    Description as Description,
    built_in as built_in,
    describe_config as describe_config,
    descriptions as descriptions,
)
from ._curve import MAX_POINTS as MAX_POINTS, Curve as Curve
from ._estimates import mean as mean, rate as rate, rates as rates, ratio as ratio
from ._family import (
    Experiment as Experiment,
    Family as Family,
    Refit as Refit,
    Search as Search,
    Terms as Terms,
    built_in_families as built_in_families,
    declared as declared,
    family_named as family_named,
    family_of_record as family_of_record,
    named_by as named_by,
)
from ._global_random import (
    global_generator_path as global_generator_path,
    seed_globals as seed_globals,
    seeded_globals as seeded_globals,
)
from ._masking import (
    RecordMasker as RecordMasker,
    masked_errors as masked_errors,
    masked_output as masked_output,
)
from ._metric import (
    Metric as Metric,
    MetricInfo as MetricInfo,
    Outcome as Outcome,
    split_names as split_names,
)
from ._names import (
    PARTS as PARTS,
    distinct_names as distinct_names,
    full_names as full_names,
    short_name as short_name,
    with_distinct_names as with_distinct_names,
)
from ._notes import (
    PrintOnly as PrintOnly,
    notes_to_store as notes_to_store,
    picklable_note as picklable_note,
)
from ._progress import Bar as Bar, log as log, progress as progress
from ._question import Question as Question
from ._records import (
    FORMAT_VERSION as FORMAT_VERSION,
    RaceCourse as RaceCourse,
    Record as Record,
    Results as Results,
    RunFile as RunFile,
    Stopping as Stopping,
    grouped as grouped,
    label as label,
    run_name as run_name,
    short_labels as short_labels,
    show as show,
)
from ._secrets import (
    Masker as Masker,
    holds_secret as holds_secret,
    known_secrets as known_secrets,
    masked as masked,
    masked_config as masked_config,
    masked_words as masked_words,
    remember_secrets as remember_secrets,
)
from ._shards import (
    one_thread as one_thread,
    run_shard as run_shard,
    run_whole as run_whole,
    shard_count as shard_count,
    stream as stream,
)
from ._sizes import named_sizes as named_sizes
from ._terminal import printable as printable
from ._warn import warn as warn, warn_caller as warn_caller
