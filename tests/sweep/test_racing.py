"""`until.best`: which runs a race takes, and what it says."""

import logging

import pytest
from scipy import stats

import fairsel
from fairsel import InputError
from fairsel.job._sources import read_words, runs_of
from fairsel.report._claims import check_runs
from fairsel.store import stored_sweeps

RACE = {"metric": "loss", "best": True}
RATES = {"algorithm.lr": [1, 2, 3, 4, 5]}


def train(rng, lr=1, best=3):
    return {"loss": abs(lr - best) + rng.normal(size=9)[lr] / 2, "speed": lr}


@pytest.fixture
def run(own_folder):
    def run(*overrides, **keys):
        usual = {"algorithm": train, "grid": RATES, "seed": range(30), "until": RACE}
        return fairsel.run(*overrides, **usual | {"ray": {"workers": 0}, "report": False} | keys)

    return run


def seeds(done, by="algorithm.lr"):
    return done.results.query("metric == 'loss'").groupby(by).seed.count().to_dict()


def test_a_race_takes_the_best_to_the_cap_and_says_what_it_saved(run, caplog):
    caplog.set_level(logging.INFO, "fairsel")
    done = run(report=True)
    taken = seeds(done)
    assert taken[3] == 30 and max(taken[lr] for lr in (1, 2, 4, 5)) < 30
    assert "1 of 5: train (lr=3)." in caplog.text
    said = str(done)
    assert "train (lr=3) is the best of 5 settings" in said
    assert f"It took {sum(taken.values())} of the grid's 150 runs" in said
    page = (done.out / "report.html").read_text()
    assert f"dropped at {taken[1]}" in page and "shared among the 6 looks" in page


def test_what_the_store_holds_changes_no_course(run):
    course = seeds(run())
    run(until={"metric": None})
    assert seeds(run()) == course


def test_the_answer_allows_for_the_looks(run):
    def margin(done):
        (found,) = done.findings.query("kind == 'difference'").itertuples()
        return found.high - found.low

    keys = {"grid": {"algorithm.lr": [2, 4]}, "compare": {"metric": "loss"}}
    raced, plain = run(**keys), run(**keys, until={"metric": None})
    assert seeds(raced) == seeds(plain) and margin(raced) > 1.3 * margin(plain)


def test_whoever_reads_the_results_later_allows_for_the_looks_too(run):
    def margin(source):
        claim = "loss: train lr=2 < train lr=4 + 5"
        found = check_runs(runs_of(read_words([source])), [claim]).table
        return (found.high - found.estimate).item()

    keys = {"grid": {"algorithm.lr": [2, 4]}, "compare": {"metric": "loss"}, "report": True}
    raced = run(**keys)
    (stored,) = stored_sweeps("sqlite:///mlflow.db", "fairsel")
    plain = run(**keys, until={"metric": None})
    assert set(raced.results.looks) == {6} and set(plain.results.looks) == {1}
    assert runs_of(read_words([stored.id])).question.metric == "loss"
    wider = stats.t.isf(0.05 / 6, 29) / stats.t.isf(0.05, 29)
    for source in (str(raced.out), stored.id, "mlflow.db"):
        assert margin(source) == pytest.approx(wider * margin(str(plain.out)))


def test_a_store_keeps_a_direction_that_goes_against_the_metrics_name(run):
    run(until={"metric": None}, seed=range(3), compare={"higher": ["loss"]})
    assert set(fairsel.report.read_results().query("metric == 'loss'").better) == {"higher"}


def test_each_condition_and_each_tuned_algorithm_has_its_own_race(run):
    def other(rng, lr=1):
        return train(rng, lr, best=5)

    done = run(algorithm={"a": train, "b": other}, compare={"tune": "lr"})
    taken = seeds(done, ["algorithm", "algorithm.lr"])
    assert {setting for setting, count in taken.items() if count == 30} == {("a", 3), ("b", 5)}
    done = run(algorithm={"a": train, "b": other}, grid={"algorithm.lr": [3, 5]})
    taken = seeds(done, ["algorithm", "algorithm.lr"])
    assert {setting for setting, count in taken.items() if count == 30} == {("a", 3), ("b", 5)}


def test_a_built_in_family_races_in_its_declared_direction(compute):
    words = "dataset=uniform", "algorithm=dp_optimal,fair_prophet", "trials=200", "seed=0..19"
    (race,) = compute(*words, "until.metric=prophet_ratio", "until.best=true").races
    assert dict(zip(race.names, race.seeds, strict=True)) == {"dp_optimal": 20, "fair_prophet": 5}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"until": RACE | {"metric": "speed"}}, "needs to know which speed is better"),
        ({"until": RACE | {"metric": "val_loss"}}, "Unknown until.metric 'val_loss'"),
        ({"until": RACE | {"precision": 1}}, "takes no until.precision"),
        ({"until": {"best": True}}, "until needs until.metric"),
        ({"grid": {}}, "at least two settings"),
        ({"seed": range(4)}, "starts at 5 seeds"),
    ],
)
def test_bad_input_is_named(run, keys, message):
    with pytest.raises(InputError, match=message):
        run(**keys)
