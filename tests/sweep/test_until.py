"""`until`: seeds are added until the answer is sure."""

import random

import numpy as np
import pytest
from hypothesis import given, strategies as st

from benchmarks._memory_store import MemoryStore
from fairsel import InputError
from fairsel.core import Metric, Outcome
from fairsel.report import Runs, write_page
from fairsel.stats import first_stop
from fairsel.sweep import Composer, read_request, sweep
from fairsel.sweep._until import UntilSure
from fairsel.sweep.configure._options import Until
from fairsel.sweep.execute._worker import Failure
from fairsel.sweep.plan._plan import make_plan
from fairsel.sweep.plan._watches import watches

COMPOSER = Composer()
STUDY = """
import numpy as np

def mine(seed, shift=0.0, fails_at=-1):
    assert seed != fails_at
    return {"error/north": np.random.default_rng([seed, 1]).normal(shift)}

def base(seed):
    return {"error/north": np.random.default_rng([seed, 2]).normal()}
"""
METRIC = "until.metric=error/north"
MINE = ("algorithm._target_=study.mine", METRIC, "seed=0..399")
BOTH = (*MINE, "algorithm._target_=study.mine,study.base", "until.versus=base")


@pytest.fixture
def run(own_folder):
    (own_folder / "study.py").write_text(STUDY)
    store = MemoryStore()

    def run(*words):
        request = read_request([*words, "ray.workers=0"], COMPOSER)
        return sweep(request, lambda options: store).results

    run.store = store
    return run


def draws(stream):
    return np.array([np.random.default_rng([seed, stream]).normal() for seed in range(400)])


def seeds_of(results, algorithm, setting=""):
    return [r.seed for r in results.records if (r.algorithm, r.setting) == (algorithm, setting)]


@pytest.mark.slow
def test_it_stops_at_the_first_narrow_interval_whatever_the_store_holds(run):
    expected = first_stop(draws(1), precision=0.3)
    first = run(*MINE, "until.precision=0.3")
    assert 50 < expected.seeds < 400 and seeds_of(first, "mine") == list(range(expected.seeds))
    assert (first.stops[0].low, first.stops[0].high) == (expected.low, expected.high)
    assert len(list(run.store.finished())) <= expected.seeds + 2
    run("algorithm._target_=study.mine", "seed=300..399")
    longer = run(*MINE, "until.precision=0.01")
    assert (longer.stops[0].reason, len(longer.records)) == ("cap", 400)
    again = run(*MINE, "until.precision=0.3")
    assert again.stops == first.stops and again.records == first.records


@pytest.mark.slow
def test_each_setting_stops_against_its_rival_and_the_page_says_why(run, tmp_path):
    results = run(*BOTH, "algorithm.shift=-2,0.25")
    expected = [first_stop(draws(1) + x - draws(2), sign=True, watched=2) for x in (-2, 0.25)]
    assert [stop.seeds for stop in results.stops] == [stop.seeds for stop in expected]
    assert seeds_of(results, "mine", "algorithm.shift=-2") == list(range(expected[0].seeds))
    assert len(seeds_of(results, "base")) == expected[1].seeds > expected[0].seeds
    line = "is lower with mine (shift=-2) than with base, and it is not the seed"
    answer, *others = Runs(results).answers
    assert answer.picture == "stops" and "for mine (shift=-2) against base" in answer.sentence
    assert any(line in str(x) and f"stopped at {expected[0].seeds} seeds" in str(x) for x in others)
    write_page(Runs(results), tmp_path)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert line in page and "valid under stopping" in page and "rarer than about 3 in" in page


def test_the_settings_of_one_function_are_compared_with_its_default(run):
    (stop,) = run(*MINE, "algorithm.shift=0,1", "until.versus=mine").stops
    assert (stop.name, stop.rival, stop.seeds) == ("mine (shift=1)", "mine (shift=0.0)", 50)


def test_a_stop_is_not_named_by_a_key_that_every_setting_shares(run):
    keys = "algorithm=sa", "trials=20", "seed=0..49", "until.metric=pick_rate", "until.precision=1"
    assert [stop.name for stop in run(*keys).stops] == ["sa"]


def test_a_failed_run_breaks_the_seeds(run):
    results = run(*MINE, "until.precision=0.01", "algorithm.fails_at=60")
    assert (results.stops[0].reason, len(results.records)) == ("failure", 60)
    assert len(results.failures) == 1


@pytest.fixture(scope="module")
def planned():
    request = read_request(["algorithm=fair,sa", "seed=0..199"], COMPOSER)
    return make_plan(request.recipes, request.options.data_dir).runs


@given(order=st.integers(0, 10**6), fails_at=st.integers(0, 300), shift=st.floats(0, 1))
def test_the_order_in_which_runs_end_changes_nothing(planned, order, fails_at, shift):
    until, rng = Until("pick_rate", None, "sa"), random.Random(order)
    source = UntilSure(watches(planned, until), until, {})
    values = np.random.default_rng(order).normal(shift, size=200)

    def endings():
        pending = []
        while pending := [run for run in pending + source.offer() if source.needs(run)]:
            run = pending.pop(rng.randrange(len(pending)))
            value = values[run.seed] if run.setting.recipe.algorithm == "fair" else 0
            outcome = Outcome([Metric("pick_rate", "", value)])
            yield run, Failure("", "") if run.seed == fails_at else outcome

    failed = [run for run, result in source.in_turn(endings()) if isinstance(result, Failure)]
    expected = first_stop(values[:fails_at], sign=True, limits=(-1, 1))
    assert len(source.kept(planned)) == 2 * expected.seeds
    assert bool(failed) == (expected.reason is None and fails_at < 200)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (MINE, "until.metric needs until.precision or until.versus"),
        (("compare.baseline=scs",), "Unknown compare.baseline 'scs'. Did you mean scsa"),
        (("compare.metric=pick_rat",), "Unknown compare.metric .* Did you mean pick_rate"),
        (("compare.tune=[lr]",), "no swept key"),
        (("until.precision=0.1",), "needs until.metric"),
        ((*MINE, "until.precision=0"), "until.precision must be a number above 0"),
        ((*BOTH, "until.metric=error/nort"), "Unknown until.metric .* Did you mean error/north"),
        (("until.metric=pick_rat", "until.precision=1", "seed=0..49"), "Did you mean pick_rate"),
        ((*BOTH, "until.versus=bas"), "Unknown until.versus 'bas'. Did you mean base"),
        ((*MINE, "until.versus=mine"), "nothing to be compared with"),
        ((*BOTH, "until.versus=mine", "algorithm.shift=1,2"), "none is its default"),
        ((*BOTH, "seed=0..9"), "until starts at 50 seeds, but this sweep has 10"),
        ((*BOTH, "data_seed=0,1"), "until needs independent runs"),
    ],
)
def test_bad_input_is_named(run, words, message):
    with pytest.raises(InputError, match=message):
        run(*words)
