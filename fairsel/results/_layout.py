"""The role of each column in someone else's results: as the user says, or as the table shows."""

import re
from dataclasses import dataclass, field

from fairsel.core import InputError, listed
from fairsel.results import _roles as roles, _settings_or_metrics as guess
from fairsel.results._columns import FIGURES, KEY, RUN
from fairsel.results._exports import FAILURE, STARTED, Export
from fairsel.results._external import holds_numbers, is_long
from fairsel.results._roles import Columns, plain
from fairsel.results._settings_or_metrics import distinct_rows, varies
from fairsel.tables import find_columns, fold

_SEED_OR_STEP = ("iteration", "iter", "round")


@dataclass
class Layout:
    """Names of columns. One that the table lacks is empty."""

    algorithm: str = ""
    dataset: str = ""
    seed: str = ""
    step: str = ""
    run: str = ""  # an id or a name
    kept: list[str] = field(default_factory=list)  # those that mean what they do in results.csv
    settings: list[str] = field(default_factory=list)
    metrics: list[str] = field(default_factory=list)
    spread_over: str = ""  # "algorithm" or "dataset", if each of `metrics` stands for one
    guessed: list[str] = field(default_factory=list)  # the settings that could have been metrics
    left_out: list[str] = field(default_factory=list)

    @property
    def rivals(self) -> list[str]:
        """The columns that name what is compared, apart from the settings."""
        own = [x for x in self.kept if x == "setting" or "." in x]
        return [name for name in (self.dataset, self.algorithm, *own) if name]

    @property
    def row(self) -> list[str]:
        """The columns that together identify a row."""
        own = [x for x in self.kept if x in ("data_seed", *KEY)]
        return [x for x in (*self.rivals, *self.settings, self.seed, self.step, *own) if x]


def layout_of(export: Export, said: Columns, source: str) -> Layout:
    return _LayoutFinder(export, said, source).read()


class _LayoutFinder:
    def __init__(self, export: Export, said: Columns, source: str) -> None:
        self.export, self.frame, self.said, self.source = export, export.frame, said, source
        self.free = [x for x in self.frame if x not in (FAILURE, STARTED)]  # with no role yet
        self.numbers = [x for x in self.free if holds_numbers(self.frame[x])]
        self.is_long = is_long(self.free)
        self.layout = Layout()

    def read(self) -> Layout:
        layout = self.layout
        self._as_given()
        self._by_name()
        self._step()
        self._group()
        if self.said.settings is None:
            self._logged_settings()
            self._other_settings()
        self._algorithm_from_text()
        if not (self.is_long or layout.metrics):
            self._metrics()
        is_described = self.export.params or self.said.metrics or self.is_long
        layout.left_out = [] if is_described else self.free
        return layout

    def _take(self, names: list[str]) -> list[str]:
        self.free = [name for name in self.free if name not in names]
        return names

    def _named(self, key: str) -> list[str]:
        header = [*self.export.written, *(x for x in self.frame if x not in (FAILURE, STARTED))]
        found = [header[find_columns(x, header, self.source)[0]] for x in getattr(self.said, key)]
        found = [self.export.written.get(name, name) for name in found]
        if twice := [name for name in found if name not in self.free]:
            raise InputError(f"columns.{key} names {twice[0]}, which has another role.")
        return self._take(found)

    def _as_given(self) -> None:
        layout = self.layout
        for role in roles.USUAL_NAMES:
            names = self._named(role) if getattr(self.said, role) else []
            if len(names) == 1:
                setattr(layout, role, names[0])
            elif names and (layout.spread_over or self.is_long):
                raise InputError(f"columns.{role} takes one column for {self.source}.")
            elif names:
                layout.spread_over, layout.metrics = role, names
        if self.said.settings:
            layout.settings = self._named("settings")
        if self.said.metrics and not (layout.spread_over or self.is_long or self._is_new_name()):
            layout.metrics = self._named("metrics")

    def _is_new_name(self) -> bool:
        """Whether `columns.metrics` can only name the cells of a column for each method."""
        names = self.said.metrics or ()
        return len(names) == 1 and fold(names[0]) not in map(
            fold, [*self.export.written, *self.frame]
        )

    def _by_name(self) -> None:
        layout = self.layout
        for role in ("algorithm", "dataset", "seed"):
            names = roles.named_like(role, self.free) if getattr(self.said, role) is None else []
            if role == "seed":  # a model may have a fixed `random_state` beside the run's seed
                names = [x for x in names if self.frame[x].nunique() > 1 or x == "seed"]
                names = ["fold"] if self.export.tool == "scikit-learn" else names
            else:
                names = [x for x in names if self.frame[x].notna().any() or x == "algorithm"]
            if names:
                setattr(layout, role, self._take(names[:1])[0])
        runs = [x for x in self.free if roles.names_a_run(x) and x not in self.export.params]
        layout.run = max(runs, key=lambda name: self.frame[name].nunique(), default="")
        self._take([x for x in runs if x == layout.run or x in self.numbers])
        known = [*RUN, *([*KEY, *FIGURES] if self.is_long else [])]
        kept = [x for x in self.free if x in known or re.match(r"(dataset|algorithm)\.", x)]
        kept = [x for x in kept if x not in self.export.params or x == "data_seed"]
        layout.kept = self._take([x for x in kept if x not in roles.USUAL_NAMES and x != "run_id"])

    def _step(self) -> None:
        """Find the step column. One that is named like it counts only if it varies in a run."""
        layout = self.layout
        names = roles.named_like("step", [x for x in self.free if x not in self.export.params])
        names = [x for x in names if x in self.numbers]
        if not (layout.seed or layout.step or self.said.seed == () or self.export.tool):
            for name in (x for x in names if plain(x) in _SEED_OR_STEP and not layout.run):
                raise InputError(
                    f"In {self.source}, {name} could number the runs or the steps of one. "
                    f"Give columns.seed={name} or columns.step={name}."
                )
        if self.said.step is None:
            run = [*layout.row, *filter(None, [layout.run])]
            filled = sorted(names, key=lambda name: -self.frame[name].count())
            layout.step = next((x for x in filled if varies(self.frame, x, run)), "")
        if layout.step or self.export.tool:  # the other counters are no metrics
            self._take(names)

    def _group(self) -> None:
        """A column `group` holds groups of people if algorithms share them, not batches of runs."""
        layout, frame = self.layout, self.frame
        if "group" in self.free and not self.export.tool:
            has_several = varies(frame, "group", layout.row)
            if has_several or frame["group"].nunique(dropna=False) == 1:
                layout.kept += self._take(["group"])

    def _logged_settings(self) -> None:
        """A tool's params, but for those that only follow the seed, such as a run's folder."""
        layout, frame = self.layout, self.frame
        params = self._take([x for x in self.free if x in self.export.params or "config." in x])
        seeds = frame[layout.seed].nunique() if layout.seed else 0

        def follows_run(name: str) -> bool:
            values = frame[name].nunique(dropna=False)
            if 1 < seeds == values == distinct_rows(frame, [layout.seed, name]) < len(frame):
                return True
            is_place = re.search(r"(^|_)(dir|path|folder|file|run_name|run_id|date)$", plain(name))
            is_own = values == len(frame) > 2 and name not in self.numbers
            return is_own and bool(is_place or seeds > 1)

        layout.settings = [name for name in params if not follows_run(name)]

    def _other_settings(self) -> None:
        layout, frame = self.layout, self.frame
        if self.export.params:
            return
        candidates = [x for x in self.free if x not in self.numbers or guess.may_be_setting(x)]
        if layout.step:  # a setting stays the same from step to step
            others = [name for name in layout.row if name != layout.step]
            per_step = frame.groupby(guess.numbered(frame, layout.row))
            most = distinct_rows(frame, others) * per_step.size().max()
            candidates = [x for x in candidates if distinct_rows(frame, [*others, x]) <= most]
        layout.settings += [x for x in candidates if roles.sounds_like_setting(x)]
        rest = [name for name in candidates if name not in layout.settings]
        if layout.seed:
            layout.settings += guess.distinguishing(frame, rest, layout.row, layout.seed)
        elif not layout.step:
            numbers = [x for x in self.free if x in self.numbers and x not in layout.settings]
            if self.said.metrics or self.is_long or not (layout.algorithm or self.export.tool):
                rest = [name for name in rest if name not in numbers]
            layout.settings += guess.repeated_without_seeds(frame, rest, numbers, layout.row)
        self._take(layout.settings)
        self._fixed_numbers([name for name in rest if name in self.free and name in self.numbers])
        layout.guessed = [name for name in layout.settings if name in self.numbers]

    def _fixed_numbers(self, candidates: list[str]) -> None:
        """A number that no seed changes is a setting, as long as a metric is left."""
        layout, frame = self.layout, self.frame
        setting = [*layout.rivals, *layout.settings]
        runs = [*setting, layout.seed] if layout.seed else []
        run_count = distinct_rows(frame, runs) if runs else len(frame)
        has_repeats = run_count > distinct_rows(frame, setting)
        if self.is_long or not has_repeats or not (layout.algorithm or self.export.tool):
            return
        fixed = [x for x in candidates if frame[x].notna().any() and not varies(frame, x, setting)]
        fixed = [x for x in fixed if not guess.looks_measured(frame[x])]
        fixed = [x for x in fixed if x.partition("/")[0] not in set(self.free) - {x}]
        rest = [x for x in self.free if x in self.numbers and x not in fixed]
        if layout.metrics or not all(map(roles.sounds_like_cost, rest)):
            layout.settings += self._take(fixed)

    def _algorithm_from_text(self) -> None:
        """Without a column of that name: the one setting in words, or a name that runs share."""
        layout, frame = self.layout, self.frame
        if layout.algorithm or self.said.algorithm is not None:
            return
        words = [x for x in layout.settings if x not in self.numbers and frame[x].notna().all()]
        words = [x for x in words if frame[x].nunique() > 1 and self.said.settings is None]
        names = [x for x in self.free if plain(x) in ("run_name", "name", "group")]
        if len(words) == 1 and words == [x for x in layout.settings if frame[x].nunique() > 1]:
            layout.algorithm = words[0]
            layout.settings.remove(words[0])
        elif shared := [x for x in names if 1 < frame[x].nunique() <= len(frame) / 2]:
            layout.algorithm = self._take(shared[:1])[0]

    def _metrics(self) -> None:
        layout, frame = self.layout, self.frame
        found = [x for x in self.export.metrics or self.free if x in self.free]
        found = [x for x in found if x in self.numbers]
        if self.export.tool:
            found = [name for name in found if frame[name].notna().any()]
        if not found:
            raise InputError(
                f"{self.source} needs the columns metric and value, or a column of numbers for "
                f"each metric. It has {listed(x for x in frame if x not in (FAILURE, STARTED))}."
            )
        layout.metrics = self._take(guess.in_order_of_interest(found))
        could_be_methods = not (layout.algorithm or self.export.tool or self.said.algorithm == ())
        if could_be_methods and len(found) > 1 and all(map(guess.may_be_setting, found)):
            layout.spread_over = "algorithm"
        elif self.said.metrics:
            self._named("metrics")  # raises, since no column has that name
        if layout.spread_over and not (layout.dataset or layout.seed) and len(self.free) == 1:
            layout.dataset = self._take(self.free)[0]
