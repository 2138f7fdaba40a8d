import math

import pytest
from scipy import stats

from fairsel.secretary import SA, SCSA, Fair, Rule


class MyFair(Rule):
    """The fair rule for equal p, from public names alone."""

    records_only = True

    def start(self, problem, rng):
        k = len(problem.p)
        self.wait = k ** (-1 / (k - 1))
        self.best = dict.fromkeys(problem.p, -math.inf)

    def offer(self, value, group, time):
        if value <= self.best[group]:
            return False
        self.best[group] = value
        return time > self.wait


@pytest.fixture
def my_fair():
    return MyFair()


@pytest.fixture(params=[Fair, SA, SCSA])
def built_in(request):
    return request.param()


@pytest.fixture
def plausible():
    """Whether a count of `trials` fits a chance. A right one fails once in 100,000."""

    def plausible(count, trials, chance):
        low, high = stats.binom.interval(1 - 1e-5, trials, min(chance, 1))
        return low <= round(count) <= high

    return plausible


@pytest.fixture(scope="session")
def ufrgs(data_dir):
    """Values and groups. Many students share the best grade."""
    from fairsel.selection import ufrgs
    from fairsel.tables import Files

    students = ufrgs(Files(data_dir))
    return students.values, [students.names[j] for j in students.groups]
