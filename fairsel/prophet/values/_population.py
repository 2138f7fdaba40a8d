"""Groups as a dataset gives them, and the orders in which their candidates can come."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from fairsel import core
from fairsel.core import named_sizes
from fairsel.prophet.values._distribution import Distribution
from fairsel.selection import Candidates

ORDERS = ("interleaved", "grouped", "random", "rows")


@dataclass(frozen=True, eq=False)
class Population:
    """What a prophet dataset's loader returns. Both mappings are in group order."""

    sizes: dict[str, int]
    distributions: dict[str, Distribution]
    rows: np.ndarray | None = None  # the group of each row, if the values came from a table
    individual: bool = False  # whether fairness is between the candidates of one unnamed group
    sign: int = 1  # −1 if the values were negated, because lower ones are better
    solved: dict[Any, Any] = field(default_factory=dict)  # offline values, which all rules share

    def resized(self, sizes: Any) -> Self:
        given = core.by_group("sizes", sizes, list(self.sizes))
        return replace(self, sizes=named_sizes(given), rows=None)

    def negated(self) -> Self:
        distinct = {id(d): d for d in self.distributions.values()}
        turned = {key: d._negated() for key, d in distinct.items()}
        distributions = {group: turned[id(d)] for group, d in self.distributions.items()}
        return replace(self, distributions=distributions, sign=-self.sign, solved={})

    def checked_order(self, order: Any) -> str | list[str]:
        """One of `ORDERS`, or group names: each group once, or once for each of its candidates."""
        if isinstance(order, str):
            if core.one_of("order", order, ORDERS) == "rows" and self.rows is None:
                raise core.InputError("order=rows needs a table, with sizes left as they are.")
            return order
        names = [str(name) for name in order] if isinstance(order, Iterable) else []
        if dict(Counter(names)) not in (self.sizes, dict.fromkeys(self.sizes, 1)):
            raise core.InputError(
                f"order must be {', '.join(ORDERS)}, or a list that names each group "
                f"({core.listed(self.sizes)}) once, or once for each of its candidates."
            )
        return names

    def arrivals(self, order: str | list[str], rng: np.random.Generator) -> np.ndarray:
        """The group at each position, as an index."""
        sizes = np.array(list(self.sizes.values()))
        if isinstance(order, list):
            index = {name: j for j, name in enumerate(self.sizes)}
            listed = np.array([index[name] for name in order], np.int16)
            return listed if len(order) == sizes.sum() else np.repeat(listed, sizes[listed])
        if order == "rows" and self.rows is not None:
            return self.rows
        grouped = np.repeat(np.arange(len(sizes), dtype=np.int16), sizes)
        if order == "grouped" or len(sizes) == 1:
            return grouped
        if order == "random":
            return rng.permutation(grouped)
        times = np.concatenate([(np.arange(size) + 0.5) / size for size in sizes])
        return grouped[np.argsort(times, kind="stable")]


def _known(source: Any) -> Distribution:
    return source if isinstance(source, Distribution) else Distribution(source)


Reader = Callable[[Any], Distribution]


def from_distributions(distributions: Any, n: Any, sizes: Any, read: Reader = _known) -> Population:
    if (n is None) == (sizes is None):
        raise core.InputError("Give either sizes= for groups, or n= for no groups.")
    if n is None:
        return stated(distributions, sizes, read)
    return identical(distributions, n, read)


def identical(distribution: Any, n: Any, read: Reader = _known) -> Population:
    """`n` candidates with one distribution, each of whom is a group of their own."""
    size = core.whole("n", n, 1, core.MAX_CANDIDATES)
    return Population({"all": size}, {"all": read(distribution)}, individual=True)


def stated(distributions: Any, sizes: Any, read: Reader = _known) -> Population:
    """Groups with one distribution for all of them, or one each in a list or by name."""
    sizes = dict(sizes) if hasattr(sizes, "keys") else sizes
    if hasattr(distributions, "ngroups"):  # as from table.groupby("team").score
        distributions = dict(iter(distributions))
    elif hasattr(distributions, "iloc") and all(map(np.ndim, distributions)):  # a Series of lists
        distributions = dict(distributions) or []
    by_name = isinstance(distributions, Mapping) and "name" not in distributions
    if by_name and not all(map(core.is_number, distributions.values())):
        names = [str(group) for group in distributions]
        if isinstance(sizes, dict) and (lacking := [g for g in map(str, sizes) if g not in names]):
            raise core.InputError(
                f"sizes names {core.listed(lacking)}, but there are scores or distributions only "
                f"for {core.listed(names)}."
            )
        sizes = core.by_group("sizes", sizes, names)
    sizes = named_sizes(sizes)
    if isinstance(distributions, Mapping):
        shared = set(map(str, distributions)) != set(sizes)
    else:
        shared = not isinstance(distributions, list | tuple) or all(
            map(core.is_number, distributions)
        )
    if shared:
        return Population(sizes, dict.fromkeys(sizes, read(distributions)))
    given = core.by_group("distributions", distributions, list(sizes))
    found = {}
    for group, item in given.items():
        try:
            found[group] = read(item)
        except core.InputError as error:
            raise core.InputError(f"For the group {group}: {error}") from error
    return Population(sizes, found)


def empirical(rows: Candidates) -> Population:
    """Each group draws from its own rows, and has as many candidates as rows."""
    core.check_groups(rows.sizes)
    merits = rows.merits.astype(float)
    distributions = {group: Distribution(merits[its]) for group, its in rows.members.items()}
    return Population(rows.sizes, distributions, rows.groups.astype(np.int16), sign=rows.sign)
