"""The distribution of a candidate's value."""

import hashlib
import warnings
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from fairsel import core
from fairsel.core import InputError, show
from fairsel.prophet.values import _slices as cells

_SCIPY_TYPES = (stats.rv_continuous, stats.rv_discrete)
_LARGEST = 1e100  # sums of squares must stay finite


class Distribution:
    """The distribution of one group's values. The methods are named as in SciPy.

    Parameters
    ----------
    source : SciPy distribution, str, mapping or array-like
        A SciPy distribution such as `stats.expon(scale=2)`; its name; a mapping of its `name`
        and parameters; or observed values, each of which is then equally likely.

    Examples
    --------
    >>> scores = Distribution([1, 2, 2, 5])
    >>> print(scores.mean(), scores.sf(2), scores.pmf(2), scores.isf(0.1))
    2.5 0.25 0.5 5.0
    >>> print(Distribution({"name": "uniform", "scale": 2}).isf(0.25).round(6))
    1.5
    """

    def __init__(self, source: Any) -> None:
        self._frozen: Any = None
        self._spec: dict[str, Any] | None = None  # what builds it again, if SciPy has it by name
        self._loc, self._scale = 0.0, Fraction(1)  # applied here to a discrete distribution
        if isinstance(source, str):
            source = {"name": source}
        if isinstance(source, Mapping):
            self._label = show(dict(source))
            self._tabulate(*_named(source))
        elif isinstance(getattr(source, "dist", source), _SCIPY_TYPES):
            family: Any = getattr(source, "dist", source)
            given = dict(zip(_parameters(family), getattr(source, "args", ()), strict=False))
            given |= getattr(source, "kwds", {})
            shown = ", ".join(f"{key}={value}" for key, value in given.items())
            self._label = f"{type(family).__name__.removesuffix('_gen')}({shown})"
            self._tabulate(family, given)
        elif isinstance(source, cells.Cells):
            self._label, self._cells = f"{len(source.means):,} distinct values", source
        else:
            values = observed(source)
            self._label = f"{len(values):,} values"
            self._cells = cells.atoms(*np.unique(values, return_counts=True))
        if not np.abs(self._cells.means[[0, -1]]).max() < _LARGEST:
            raise InputError(f"Cannot use {self._label}: values must stay below {_LARGEST:g}.")

    def mean(self) -> float:
        """The expected value.

        Returns
        -------
        float

        Examples
        --------
        >>> print(Distribution([1, 2, 2, 5]).mean())
        2.5
        """
        return float(self._sums[-1])

    def sf(self, x: ArrayLike) -> Any:
        """The chance of a value above `x`.

        Parameters
        ----------
        x : float or array-like
            One value or many.

        Returns
        -------
        float or ndarray
            Of the same shape as `x`.

        Examples
        --------
        >>> print(Distribution([1, 2, 2, 5]).sf(2))
        0.25
        """
        return self._tail(x, "left")

    def pmf(self, x: ArrayLike) -> Any:
        """The chance of exactly `x`, which is 0 for a continuous distribution.

        Parameters
        ----------
        x : float or array-like
            One value or many.

        Returns
        -------
        float or ndarray
            Of the same shape as `x`.

        Examples
        --------
        >>> print(Distribution([1, 2, 2, 5]).pmf(2))
        0.5
        """
        return self._tail(x, "right") - self._tail(x, "left")

    def isf(self, fraction: ArrayLike) -> Any:
        """The lowest value that at most this fraction of values lie above.

        Parameters
        ----------
        fraction : float or array-like
            One fraction or many, from 0 to 1.

        Returns
        -------
        float or ndarray
            Of the same shape as `fraction`.

        Examples
        --------
        >>> print(Distribution([1, 2, 2, 5]).isf(0.1))
        5.0
        """
        tails, _, highs, lows = self._cells
        cell = self._cell(fraction)
        depth = (fraction - tails[cell]) / np.maximum(tails[cell + 1] - tails[cell], 1e-300)
        return highs[cell] - depth * (highs[cell] - lows[cell])

    def __repr__(self) -> str:
        return f"Distribution({self._label})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def _negated(self) -> "Distribution":
        if self._frozen is not None:
            raise InputError(f"lower_is_better is for observed values, not for {self._label}.")
        means = -self._cells.means[::-1]
        return Distribution(cells.Cells(1 - self._cells.tails[::-1], means, means, means))

    def _state(self) -> Any:
        """What a saved selection keeps: the SciPy name and parameters, or else the table."""
        tails, means, highs, lows = self._cells
        return self._spec or ([tails, means] if highs is means else [tails, means, highs, lows])

    @classmethod
    def _restored(cls, state: Any) -> "Distribution":
        if isinstance(state, dict):
            return cls(state)
        tails, means, *edges = (np.array(column, float) for column in state)
        return cls(cells.Cells(tails, means, *(edges or [means, means])))

    def _top_sum(self, fraction: np.ndarray) -> np.ndarray:
        """E[value; it is in the top `fraction`], with a boundary atom split."""
        cell = self._cell(fraction)
        return self._sums[cell] + (fraction - self._cells.tails[cell]) * self._cells.means[cell]

    def _draw(self, shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
        if self._frozen is None:
            return self._cells.means[self._cell(rng.random(shape))]
        return self._scaled_and_shifted(self._frozen.rvs(size=shape, random_state=rng))

    def _cell(self, fraction: ArrayLike) -> Any:
        return self._cells.tails[1:-1].searchsorted(np.asarray(fraction), "right")

    def _tail(self, x: ArrayLike, side: Literal["left", "right"]) -> Any:
        tails, _, highs, lows = self._cells
        x = np.asarray(x, float)
        whole = self._rising.searchsorted(-x, side)
        cell = np.minimum(whole, len(lows) - 1)
        inside = np.clip(x, lows[cell], highs[cell])
        part = (highs[cell] - inside) / np.maximum(highs[cell] - lows[cell], 1e-300)
        return tails[whole] + part * (tails[cell + 1] - tails[whole])

    @cached_property
    def _rising(self) -> np.ndarray:
        return -self._cells.lows

    @cached_property
    def _sums(self) -> np.ndarray:
        return np.append(0, np.cumsum(np.diff(self._cells.tails) * self._cells.means))

    @cached_property
    def _heavy(self) -> bool:
        """Whether much of the variance comes from values too rare for a simulation to meet."""
        tails, means = self._cells.tails, self._cells.means
        parts = np.diff(tails) * (means - self.mean()) ** 2
        return bool(parts[tails[1:] < 1e-6].sum() > parts.sum() / 4)

    @cached_property
    def _digest(self) -> str:
        digest = hashlib.sha256(self._cells.tails.tobytes())
        digest.update((self._cells.means + 0.0).tobytes())  # −0.0 + 0.0 is 0.0
        return digest.hexdigest()

    def _scaled_and_shifted(self, values: np.ndarray) -> np.ndarray:
        """Apply scale and loc. Dividing by 1000 gives exactly 0.549, where times 0.001 may not."""
        return values * float(self._scale.numerator) / self._scale.denominator + self._loc

    def _tabulate(self, family: Any, given: dict[str, Any]) -> None:
        """Check the parameters of a SciPy distribution, and build its table of cells."""
        names = _parameters(family)
        shapes = [name for name in names if name not in ("loc", "scale")]
        if type(vars(stats).get(family.name)) is type(family):
            self._spec = {"name": family.name, **given}
        try:
            if not set(shapes) <= set(given) <= set(names):
                required = f"needs {core.listed(shapes)}, and " if shapes else ""
                raise InputError(f"{family.name} {required}may have loc and scale")
            if not core.is_number(given.get("loc", 0)):
                raise InputError("loc must be a number")
            core.positive("scale", given.get("scale", 1))
            if discrete := isinstance(family, stats.rv_discrete):
                self._loc = float(given.pop("loc", 0))
                self._scale = Fraction(str(given.pop("scale", 1)))
            # SciPy warns freely far out in a tail. Its answers there are checked instead.
            with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
                self._frozen = family(**given)
                if np.shape(ends := self._frozen.support()) != (2,) or np.isnan(ends).any():
                    raise InputError(f"SciPy's {family.name} does not allow these parameters")
                if discrete:
                    values, chances = cells.lattice(self._frozen)
                    self._cells = cells.atoms(self._scaled_and_shifted(values), chances)
                else:
                    self._cells = cells.slices(self._frozen)
        except (ArithmeticError, RuntimeError, TypeError, ValueError) as error:
            cause = " ".join(str(error).split()).rstrip(".")
            raise InputError(f"Cannot use the distribution {self._label}: {cause}.") from error


def _parameters(family: Any) -> list[str]:
    return [*(family.shapes or "").replace(",", " ").split(), "loc", "scale"]


def _named(spec: Mapping[str, Any]) -> tuple[Any, dict[str, Any]]:
    given = dict(spec)
    if "name" not in given:
        raise InputError(f"A distribution needs a name, as in {{name:norm,loc:1}}: {show(given)}.")
    known = [name for name, item in vars(stats).items() if isinstance(item, _SCIPY_TYPES)]
    family = getattr(stats, core.one_of("SciPy distribution", given.pop("name"), sorted(known)))
    for key, value in given.items():
        if not all(map(core.is_number, value if isinstance(value, list) else [value])):
            raise InputError(
                f"{key} of {family.name} must be a finite number, not {core.shown(value)}."
            )
    return family, given


def observed(source: Any) -> np.ndarray:
    try:
        values = np.asarray(source, dtype=float)
    except (OverflowError, TypeError, ValueError):
        values = np.empty(0)
    if values.ndim != 1 or not len(values):
        raise InputError(
            "A distribution is a SciPy name, a mapping such as {name:norm,loc:1}, an object such "
            f"as stats.norm(1), or a list of numbers, not {core.shown(source)}."
        )
    if not np.isfinite(values).all():
        raise InputError("Every value must be a finite number, but some are missing or infinite.")
    return values
