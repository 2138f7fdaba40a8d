"""What `until` watches: each setting's metric, or its difference from a rival's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fairsel.core import InputError, family_named, grouped, label, one_of
from fairsel.results import is_data_key
from fairsel.stats import FEWEST_SEEDS
from fairsel.sweep.configure._options import Until
from fairsel.sweep.plan._plan import Run, Setting


class Watch(NamedTuple):
    """The runs behind one interval, in the order of the seeds."""

    runs: list[Run]
    rival_runs: list[Run]  # empty without `until.versus`

    def runs_at(self, place: int) -> list[Run]:
        return [runs[place] for runs in (self.runs, self.rival_runs) if runs]


def watches(runs: Sequence[Run], until: Until) -> list[Watch]:
    """Raises `InputError` if `until` does not fit these runs."""
    by_setting = grouped(runs, lambda run: run.setting)
    for setting, own_runs in by_setting.items():
        _check_seeds(own_runs)
        if declared := family_named(setting.recipe.family).metrics:
            one_of("until.metric", until.metric.partition("/")[0], declared)
    if until.versus is None:
        return [Watch(own_runs, []) for own_runs in by_setting.values()]
    found = []
    for settings in grouped(by_setting, _data_of).values():
        for setting, rival in _pairs(settings, until.versus):
            if seeds_of(by_setting[setting]) != seeds_of(by_setting[rival]):
                names = f"{setting.recipe.name} and {until.versus}"
                raise InputError(f"until.versus needs the same seeds for {names}.")
            found.append(Watch(by_setting[setting], by_setting[rival]))
    return found


def _check_seeds(runs: list[Run]) -> None:
    if len(runs) < FEWEST_SEEDS:
        raise InputError(
            f"until starts at {FEWEST_SEEDS} seeds, but this sweep has {len(runs)}. The seeds "
            "are its cap, so give plenty, as in seed=0..999."
        )
    check_independent(runs)


def check_independent(runs: list[Run]) -> None:
    if 1 < len({run.data_seed for run in runs}) < len(runs):
        raise InputError("until needs independent runs, so sweep seed or data_seed, but not both.")


def _pairs(settings: list[Setting], versus: str) -> list[tuple[Setting, Setting]]:
    """Each setting with its rival: the only one of `versus`, or one set alike, or its default."""
    dataset = settings[0].recipe.dataset
    names = dict.fromkeys(setting.recipe.algorithm for setting in settings)
    one_of("until.versus", versus, names)
    if len(settings) == 1:
        raise InputError(f"until.versus={versus} has nothing to be compared with on {dataset}.")
    rivals = {label(_own_keys(s)): s for s in settings if s.recipe.algorithm == versus}
    usual = next(iter(rivals.values())) if len(rivals) == 1 else rivals.get("")
    chosen = {
        setting: rivals.get(label(_own_keys(setting)), usual)
        for setting in settings
        if setting.recipe.algorithm != versus
    }
    for setting in rivals.values():
        if setting is not usual and setting not in chosen.values():
            chosen[setting] = usual
    pairs = [(setting, rival) for setting, rival in chosen.items() if rival]
    if len(pairs) < len(chosen):
        raise InputError(
            f"until.versus={versus} has {len(rivals)} settings on {dataset}, and none is its "
            "default. Add its default, or give it one setting."
        )
    if usual and not any(rival is usual for _, rival in pairs):
        raise InputError(f"No setting on {dataset} would be compared with the default {versus}.")
    return pairs


def _data_of(setting: Setting) -> tuple[str, str]:
    """The same for settings that differ only in their algorithm and its keys."""
    return setting.recipe.dataset, label(data_keys(setting))


def data_keys(setting: Setting) -> dict[str, Any]:
    return {key: value for key, value in setting.recipe.changed.items() if is_data_key(key)}


def _own_keys(setting: Setting) -> dict[str, Any]:
    return {key: value for key, value in setting.recipe.changed.items() if not is_data_key(key)}


def seeds_of(runs: list[Run]) -> list[tuple[int, int]]:
    return [(run.seed, run.data_seed) for run in runs]
