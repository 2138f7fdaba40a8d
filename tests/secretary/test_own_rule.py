"""Users' rules: the two engines that ask them, what they can see, and the time estimate."""

import math

import numpy as np
import pytest

from fairsel import InputError
from fairsel.secretary import Fair, Rule, exact, simulate
from fairsel.secretary._experiment import Experiment
from fairsel.selection import Candidates, _simulation

pytestmark = pytest.mark.filterwarnings("ignore:Heavy ties", "ignore:.*needs about")

TIED = np.random.default_rng(0).integers(-3, 2, 60), ["a"] * 2 + ["b"] * 13 + ["c"] * 45


@pytest.fixture
def assert_is_fair(my_fair, plausible):
    def check(people, engine, trials):
        found = simulate(my_fair, *people, engine=engine, trials=trials)
        assert found.exact.isna().all()
        found["exact"] = exact(Fair(), *people).exact
        for row in found.query("metric in ['pick_rate', 'max_rate', 'best_rate']").itertuples():
            assert plausible(row.value * trials, trials, row.exact), row
        (mean,) = found.query("metric == 'mean_value'").itertuples()
        assert abs(mean.value - mean.exact) < 4.5 * mean.se

    return check


@pytest.mark.parametrize("engine", ["records", "stream"])
def test_a_users_fair_rule_follows_the_exact_law(assert_is_fair, engine):
    assert_is_fair(TIED, engine, 20_000)


@pytest.mark.parametrize(
    ("engine", "trials"),
    [("records", 40_000), pytest.param("stream", 2_000, marks=pytest.mark.slow)],
)
def test_it_does_so_on_ufrgs_with_its_ties(assert_is_fair, ufrgs, engine, trials):
    assert (ufrgs[0] == ufrgs[0].max()).sum() > 100
    assert_is_fair(ufrgs, engine, trials)


@pytest.mark.parametrize("lower", [False, True])
@pytest.mark.parametrize("engine", ["records", "stream"])
def test_what_a_rule_is_shown(engine, lower):
    trials = []

    class Watching(Rule):
        records_only = True

        def start(self, problem, rng):
            assert dict(problem.sizes) == {"a": 2, "b": 13, "c": 45}
            trials.append([])

        def offer(self, value, group, time):
            trials[-1].append((value, group, time))
            return False

    simulate(Watching(), *TIED, engine=engine, trials=20, lower_is_better=lower)
    for values, groups, times in (zip(*shown, strict=True) for shown in trials[-20:]):
        assert len(set(values)) == len(values)
        assert list(times) == sorted(times) and 0 <= times[0] <= times[-1] <= 1
        if engine == "stream":
            assert sorted(values) == pytest.approx(sorted(-TIED[0] if lower else TIED[0]))
        else:
            for name in "abc":
                own = [value for value, group in zip(values, groups, strict=True) if group == name]
                assert own and own == sorted(own)


class Third(Rule):
    seen = 0

    def offer(self, value, group, time):
        self.seen += 1
        return self.seen == 3


def test_every_trial_meets_a_new_object():
    assert simulate(Third(), *TIED, trials=50).value[0] == 1


def test_the_rules_generator_does_not_tell_the_arrivals():
    class Peeking(Rule):
        def start(self, problem, rng):
            self.guesses = set(rng.random(600))

        def offer(self, value, group, time):
            return time in self.guesses

    assert simulate(Peeking(), *TIED, trials=10).value[0] == 0


def test_a_subclass_that_decides_for_itself_has_no_law():
    class Never(Fair):
        def offer(self, value, group, time):
            return False

    assert simulate(Never(), *TIED, trials=20).value[0] == 0
    with pytest.raises(InputError, match="No exact law"):
        exact(Never(), *TIED)
    with pytest.raises(InputError, match="only on records or stream"):
        simulate(Never(), *TIED, engine="fast")


def test_records_needs_the_declaration():
    with pytest.raises(InputError, match=r"only on stream.*records_only = True"):
        simulate(Third(), *TIED, engine="records")


def test_a_run_refuses_a_false_declaration_even_if_no_is_none():
    class False3(Third):
        records_only = True

        def offer(self, value, group, time):
            return super().offer(value, group, time) or None

    with pytest.raises(InputError, match="False3 declares records_only"):
        simulate(False3(), *TIED)
    with pytest.warns(UserWarning, match="False3 declares records_only"):
        simulate(False3(), *TIED, engine="stream", trials=5)


def test_a_run_warns_of_state_that_outlives_a_trial():
    class Leaking(Rule):
        best = {}  # noqa: RUF012

        def offer(self, value, group, time):
            if value <= self.best.get(group, -math.inf):
                return False
            self.best[group] = value
            return True

    with pytest.warns(UserWarning, match="keep state on `self`"):
        simulate(Leaking(), *TIED, trials=5)


def test_a_long_run_is_announced_with_its_remedies(monkeypatch, my_fair):
    monkeypatch.setattr(_simulation, "seconds_per_trial", lambda run: 0.001)
    people = Candidates(("a", "b"), np.arange(50_000) % 2, np.arange(50_000.0))

    def remarks(rule, trials, engine="auto"):
        return Experiment(people, rule, engine=engine, trials=trials).remarks()

    (line,) = remarks(Third(), 30_000)  # timed on a tenth of the candidates
    assert "Third needs about 5 minutes" in line
    assert "`records` engine" in line and "`trials`" in line
    assert "Use engine=records" in remarks(my_fair, 30_000, "stream")[0]
    assert "about 30 seconds" in remarks(my_fair, 30_000)[0]
    assert remarks(Third(), 100) == remarks(Fair(), 10**9) == []


def test_the_estimate_comes_from_running_the_rule():
    people = Candidates(("a",), np.zeros(9, int), np.arange(9.0))
    (line,) = Experiment(people, Third(), engine="auto", trials=1e12).remarks()
    assert "days of one core" in line
