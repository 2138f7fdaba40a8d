"""Hydra's overrides and our studies, read into grids of axes that are counted before expansion."""

import math
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import ChoiceSweep, Override, Quote, QuotedString
from hydra.errors import HydraException

from fairsel.core import MAX_RUNS, PARTS, InputError, masked_words, one_of, show
from fairsel.sweep.configure._config import Composer, studies, takes_a_list

SEEDS = ("seed", "data_seed")
PER_SETTING = ("trials", "engine")


@dataclass(frozen=True)
class Axis:
    """One override, with each value that it takes."""

    key: str
    prefix: str  # Hydra's "+", "++" or "~", or empty
    values: Sequence[Any]
    typed: bool  # on the command line, not in a study
    names: Sequence[str] = ()  # to show for the algorithms in `values`, in place of their own
    defaults: dict[str, Any] = field(default_factory=dict)  # keys that those algorithms have


Grid = dict[str, Axis]
Groups = Sequence[tuple[Axis, Any]]  # a choice in each config group that a user has added


def read_grids(
    texts: Iterable[str], composer: Composer, multirun: bool, more: Grid | None = None
) -> tuple[list[Grid], str]:
    """The grids whose union is the sweep, and the name of the study if there is one.

    `more` holds axes that were given as Python values.
    """
    parser = OverridesParser.create(composer.loader)
    parser.functions.functions["range"] = _decimal_range
    typed = _grid(texts, parser, typed=True) | (more or {})
    if study := typed.pop("sweeps", None):
        paths = [_study_path(str(name)) for name in study.values]
        grids = [_grid(texts, parser, typed=False) | typed for p in paths for texts in _study(p)]
        return grids, ",".join(path.stem for path in paths)
    if not multirun and (swept := [key for key, axis in typed.items() if len(axis.values) > 1]):
        raise InputError(
            f"{swept[0]} has several values. Add -m to sweep over them, or write a list as [a,b]."
        )
    return [typed], ""


def group_choices(grid: Grid, composer: Composer) -> list[Groups]:
    """Each combination of the grid's choices in config groups, dataset and algorithm apart."""
    axes = [axis for key, axis in grid.items() if key not in PARTS and composer.choices(key)]
    _check_count("The config groups' product", math.prod(len(axis.values) for axis in axes))
    return list(product(*([(axis, value) for value in axis.values] for axis in axes)))


def group_overrides(groups: Groups, part: str = "") -> list[str]:
    """As typed. A group within a part, such as `algorithm/model`, counts only for that `part`."""
    return [
        f"{axis.prefix}{axis.key}" + ("" if axis.prefix == "~" else f"={show(value)}")
        for axis, value in groups
        if re.split("[./]", axis.key.rpartition("@")[2])[0] not in set(PARTS) - {part}
    ]


def _study_path(name: str) -> Path:
    if name in studies() or not (Path(name).suffix or Path(name).is_file()):
        return studies()[one_of("study", name, studies())]
    return Path(name).expanduser()


def _study(path: Path) -> list[list[str]]:
    try:
        grids = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"Cannot read the study {path}: {' '.join(str(error).split())}") from error
    lists = isinstance(grids, list) and grids and all(isinstance(grid, list) for grid in grids)
    if not (lists and all(isinstance(text, str) and "=" in text for g in grids for text in g)):
        raise InputError(
            f"The study {path} must be a list of grids, each a list of overrides such as "
            '- ["dataset=bank,pokec", "seed=0..9"]. Inside [ ], quote any that holds a comma.'
        )
    return grids


def _grid(texts: Iterable[str], parser: OverridesParser, typed: bool) -> Grid:
    grid = {}
    for text in texts:
        override = _parse(text, parser)
        if override.is_hydra_override():
            raise InputError(
                f"{override.key_or_group} has no effect, since fairsel launches the runs itself. "
                "Use out=, ray.workers= or ray.address= instead."
            )
        element = override.get_key_element()
        key = element.lstrip("+~")
        values = _values(override)
        if len(values) > 1 and takes_a_list(key):
            values = [values]
        grid[key] = Axis(key, element.removesuffix(key), values, typed)
    return grid


def _parse(text: str, parser: OverridesParser) -> Override:
    try:
        return parser.parse_overrides([text])[0]
    except HydraException as error:
        if isinstance(error.__cause__, InputError):  # from `_decimal_range`
            raise error.__cause__ from None
        (shown,) = masked_words([text])
        key, equals, value = shown.partition("=")
        if not (equals and re.fullmatch(r"[+~]*[\w.@/-]+", key, re.ASCII)):
            raise InputError(
                f"Cannot read {shown!r}. An override has the form key=value."
            ) from error
        quoted = shlex.quote(f"{key}={QuotedString(value, Quote.double).with_quotes()}")
        raise InputError(
            f"Hydra's grammar rejects {shown}. If the value is text, quote it: {quoted}"
        ) from error


def _values(override: Override) -> Sequence[Any]:
    text = override.input_line or ""
    if override.is_interval_sweep():
        raise InputError(f"{text} cannot be listed. Use range(start,stop,step).")
    items = override.sweep_iterator() if override.is_sweep_override() else [override._value]
    spans = [_span(item, text, override.key_or_group in SEEDS) for item in items]
    _check_count(text, sum(s.stop - s.start if isinstance(s, range) else 1 for s in spans))
    return [value for span in spans for value in span]


def _decimal_range(start: float, stop: float | None = None, step: float = 1) -> ChoiceSweep:
    """Hydra's `range`, in the decimals that were typed: three steps of 0.1 make 0.3."""
    typed = (0, start, step) if stop is None else (start, stop, step)
    _check_count(f"range({','.join(map(str, typed))})", (typed[1] - typed[0]) / step if step else 0)
    first, end, size = (Fraction(str(number)) for number in typed)
    kind = int if all(isinstance(number, int) for number in typed) else float
    return ChoiceSweep(
        list=[kind(first + i * size) for i in range(math.ceil((end - first) / size))]
    )


def _span(item: Any, text: str, is_seed: bool) -> Sequence[Any]:
    """`3..5` stands for 3, 4 and 5. In quotes it is text, which a seed cannot be."""
    value = Override._convert_value(item)
    number = r"(-?\d{1,30}(?:\.\d+)?)"
    ends = re.fullmatch(rf"{number}\.\.{number}", str(value), re.ASCII)
    if not ends or (isinstance(item, QuotedString) and not is_seed):
        return [value]
    if "." in ends[1] + ends[2]:
        raise InputError(f"{text} needs a step: range(start,stop,step). If it is text, quote it.")
    span = range(int(ends[1]), int(ends[2]) + 1)
    _check_count(text, span.stop - span.start)
    return span


def _check_count(text: str, count: float) -> None:
    if not count > 0:
        raise InputError(f"{text} holds no values.")
    if count > MAX_RUNS:
        raise InputError(f"{text} holds {count:,.0f} values, over the limit of {MAX_RUNS:,} runs.")
