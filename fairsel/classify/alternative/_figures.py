"""A fairness figure as the worst of its contrasts between two groups, from confusion counts."""

from dataclasses import dataclass

import numpy as np

from fairsel.classify.measuring._confusion import GAPS, fraction

RATIO = "impact_ratio"
FIGURES = (*GAPS, RATIO)


def rate(name: str, counts: np.ndarray) -> np.ndarray:
    """NaN where nobody counts towards it."""
    with np.errstate(invalid="ignore"):
        return np.divide(*fraction(name, counts))


def accuracy(counts: np.ndarray) -> np.ndarray:
    """Of all groups together. The last two axes are the group and the cell."""
    return rate("accuracy", counts.sum(axis=-2))


@dataclass(frozen=True, eq=False)
class Fairness:
    """One of `FIGURES`. The last two axes of all counts are the group and the cell."""

    metric: str
    compared: np.ndarray  # for each group, whether it sets gaps and ratios
    favourable: int = 1

    @property
    def rate_names(self) -> tuple[str, ...]:
        return GAPS.get(self.metric, ("positive_rate",))

    def rates(self, counts: np.ndarray) -> np.ndarray:
        """The last two axes become the kind of rate and the compared group."""
        found = np.stack([rate(x, counts[..., self.compared, :]) for x in self.rate_names], -2)
        return 1 - found if self.metric == RATIO and not self.favourable else found

    def contrast(self, ahead: np.ndarray, behind: np.ndarray) -> np.ndarray:
        """How far one group's rate is behind another's."""
        with np.errstate(invalid="ignore", divide="ignore"):
            return 1 - behind / ahead if self.metric == RATIO else ahead - behind

    def unfairness(self, counts: np.ndarray) -> np.ndarray:
        """The gap, or what the ratio lacks of 1."""
        rates = self.rates(counts)
        return self.contrast(rates.max(axis=-1), rates.min(axis=-1)).max(axis=-1)

    def value(self, counts: np.ndarray) -> np.ndarray:
        """The metric itself."""
        return 1 - self.unfairness(counts) if self.metric == RATIO else self.unfairness(counts)

    def worst_contrast(self, counts: np.ndarray) -> tuple[int, int, int]:
        """For one model: the kind of rate, the group that is ahead and the one that is behind."""
        rates = self.rates(counts)
        kind = int(np.ptp(rates, axis=-1).argmax())
        order = rates[kind].argsort(kind="stable")
        return kind, int(order[-1]), int(order[0])
