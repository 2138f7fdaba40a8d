"""Several results tables as one, such as last week's sweep and today's."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from fairsel.core import label
from fairsel.results._setting import Setting
from fairsel.results._table import ResultsTable

_NAME = "algorithm.name"


def have_a_setting_in_common(tables: Mapping[str, ResultsTable]) -> bool:
    settings = (setting for table in tables.values() for setting in table.settings)
    return max(Counter((s.dataset, s.algorithm, s.label) for s in settings).values()) > 1


def joined(tables: Mapping[str, ResultsTable]) -> ResultsTable:
    """If a setting is in several, the tables become the rivals, and meet in each setting."""
    named = [(name, setting) for name, table in tables.items() for setting in table.settings]
    settings = [setting for _, setting in named]
    if have_a_setting_in_common(tables):
        has_several = len({setting.algorithm for setting in settings}) > 1
        settings = [_as_rival(setting, name, has_several) for name, setting in named]
    keys = [key for table in tables.values() for key in table.key_columns]
    keys += [_NAME for setting in settings if _NAME in setting.changed]
    return ResultsTable(
        settings,
        list(dict.fromkeys(keys)),
        [line for table in tables.values() for line in table.readings],
        [line for table in tables.values() for line in table.cautions],
        all(table.knows_seeds for table in tables.values()),
    )


def _as_rival(setting: Setting, name: str, keeps_algorithm: bool) -> Setting:
    own = {_NAME: setting.algorithm} if keeps_algorithm else {}
    changed = own | setting.changed
    params = own | setting.params
    return replace(setting, algorithm=name, label=label(changed), changed=changed, params=params)
