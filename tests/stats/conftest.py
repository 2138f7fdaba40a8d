import numpy as np
import pytest

from fairsel.stats import Sample


@pytest.fixture(scope="session")
def simulate():
    """Binomial runs at `chances`, with a row for each instance and a column for each key."""

    def rates(chances, trials, rng, *, repeats=1, law=False, groups=1):
        chances = np.repeat(chances, repeats, axis=0)
        value = rng.binomial(trials, chances) / trials
        n, columns = value.shape
        keys = [(f"m{j // groups}", f"g{j % groups}") for j in range(columns)]
        se = np.sqrt(value * (1 - value) / trials)
        exact = chances if law else np.full_like(value, np.nan)
        seeds = np.arange(n)
        total = np.full_like(value, trials)
        return Sample(keys, seeds, seeds // repeats, np.full(n, trials), value, se, exact, total)

    return rates


@pytest.fixture(scope="session")
def averages():
    """Runs whose values are the means of `draws` over its last axis."""

    def means(draws, *, repeats=1):
        n, columns, trials = draws.shape
        keys, seeds = [(f"m{j}", "") for j in range(columns)], np.arange(n)
        cells = draws.mean(axis=2), draws.std(axis=2, ddof=1) / np.sqrt(trials)
        unknown = np.full((n, columns), np.nan)
        return Sample(keys, seeds, seeds // repeats, np.full(n, trials), *cells, unknown, unknown)

    return means
