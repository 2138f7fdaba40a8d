"""Plant a truth in a messy table, and read what the first finding says."""

import numpy as np
import pandas as pd
import pytest

from fairsel import InputError, report
from fairsel.core import Question
from fairsel.report import Measure, Runs, Table, digest
from fairsel.report._contents import sections
from fairsel.report._results import as_table
from fairsel.report.general._duel import duels
from fairsel.report.general._methods import paragraphs
from fairsel.report.general._off_scale import usual_range


def runs_of(table, **question):
    return Runs(as_table(table), Question.of(question))


def answer(table, **question):
    return runs_of(table, **question).answers[0]


def count_of_conditions(table):
    """It follows the answer across datasets, where there is one."""
    return next(x for x in runs_of(table).answers if x.kind not in ("mean_rank", "remark"))


def grid(means, seeds=10, sd=1.0, metric="loss", stream=0, **columns):
    """`means` is by algorithm, or by an algorithm and its value of `lr`."""
    rng, tables = np.random.default_rng(stream), []
    for name, mean in means.items():
        keys = {"algorithm": name}
        if isinstance(name, tuple):
            keys = {"algorithm": name[0], "algorithm.lr": name[1]}
        values = {"seed": range(seeds), metric: rng.normal(mean, sd, seeds)}
        tables.append(pd.DataFrame(keys | values | columns))
    return pd.concat(tables, ignore_index=True)


def planted(stream, rivals, datasets, seeds, has_key, is_messy, lead):
    """Equal rivals but for one, whose loss is lower by `lead`. Seeds are hard or easy for all."""
    rng = np.random.default_rng(stream)
    levels = [range(datasets), [10, 100] if has_key else [10], range(rivals), range(seeds)]
    names = ["dataset", "algorithm.n", "algorithm", "seed"]
    table = pd.MultiIndex.from_product(levels, names=names).to_frame(index=False)
    winner = rng.integers(rivals)
    table["loss"] = rng.normal(size=len(table)) + rng.normal(size=seeds)[table.seed]
    table["loss"] += table["algorithm.n"] + 7 * table.dataset - lead * (table.algorithm == winner)
    table = table if has_key else table.drop(columns="algorithm.n")
    if is_messy:
        is_spare = (table.seed > 3) & (rng.random(len(table)) < 0.1)
        table.loc[is_spare & (table.algorithm != winner) & (table.seed % 2 == 0), "loss"] = np.nan
        table = table[~(is_spare & (table.seed % 2 == 1))]
        table["seed"] += 1000 * table.algorithm * (table.algorithm % 3 == 1)
    return table.assign(
        dataset="d" + table.dataset.astype(str), algorithm="m" + table.algorithm.astype(str)
    ), f"m{winner}"


SHAPES = [(2, 1, 2), (200, 1, 5), (13, 1, 100), (2, 30, 8), (5, 4, 20), (40, 2, 3)]
messy_tables = pytest.mark.parametrize(
    ("stream", "shape", "has_key", "is_messy"),
    [
        (i, shape, i % 3 == 2, is_messy)
        for i, shape in enumerate(SHAPES)
        for is_messy in (False, True)
    ],
)


@messy_tables
def test_the_findings_state_a_planted_winner(stream, shape, has_key, is_messy):
    table, winner = planted(stream, *shape, has_key, is_messy, lead=900)
    found, conditions = count_of_conditions(table), shape[1] * (1 + has_key)
    assert found.subject == answer(table).subject == winner
    assert found.verdict == ("best" if conditions == 1 else f"{conditions} best, 0 tied, 0 beaten")


def standings(table, metric="loss", better="lower"):
    found = report.rank(table, metric, better=better)
    return found.set_index(["dataset", "condition", "algorithm"]).standing.sort_index()


@messy_tables
def test_order_names_scale_and_sign_change_no_verdict(stream, shape, has_key, is_messy):
    table, _ = planted(stream, *shape, has_key, is_messy, lead=1.5)
    other = table.sample(frac=1, random_state=1).rename(columns={"loss": "x"})
    other = other.assign(x=-3e7 * other.x, algorithm=other.algorithm.str[::-1])
    found = standings(other, "x", "higher").rename(index=lambda x: x[::-1], level="algorithm")
    pd.testing.assert_series_equal(found.sort_index(), standings(table))
    first, second = answer(table), answer(other, higher="x")
    assert (first.subject, first.verdict) == (second.subject[::-1], second.verdict)


@pytest.mark.slow
def test_equal_methods_are_seldom_singled_out_across_conditions():
    tables = (planted(stream, 2, 2, 6, True, False, lead=0)[0] for stream in range(20))
    assert sum("none is clearly the best" not in str(answer(table)) for table in tables) <= 3


def test_losses_are_told_as_well_as_wins():
    tables = [
        grid({"mine": 20 if d > 9 else -5, "base": 0}, stream=d, dataset=f"d{d}") for d in range(12)
    ]
    assert "wins on 10, ties on 0 and loses on 2" in str(answer(pd.concat(tables)))
    found = count_of_conditions(pd.concat(tables))
    assert (found.subject, found.verdict) == ("mine", "10 best, 0 tied, 2 beaten")
    assert "The largest loss of mine is on d1" in str(found)


def test_one_run_on_each_dataset_counts_wins():
    tables = [
        grid({"oak": 0.7, "elm": 0.6}, 1, 0.01, "score", d, dataset=f"t{d}") for d in range(8)
    ]
    text = str(count_of_conditions(pd.concat(tables)))
    assert "oak has the highest mean on 8 of 8 datasets" in text and "p = 0.0078" in text


LEARNING_RATES = {("f", 10.0**-k): mean for k, mean in enumerate([9, 7, 5, 0.1, 0, 6, 8, 9])}


def test_a_sweep_of_one_key_names_its_optimum_and_the_ties():
    runs = runs_of(grid(LEARNING_RATES))
    first, *others = (finding for section in sections(runs) for finding in section.findings)
    assert first.verdict == "tied" and "The other 6 are worse" in str(first)
    assert "f (lr=0.001)" in str(first) and "f (lr=0.0001)" in str(first)
    (optimum,) = (finding for finding in others if finding.kind == "optimum")
    assert optimum.estimate in (0.001, 0.0001) and "cannot be told from it" in str(optimum)


@pytest.mark.parametrize("baseline", ["lr=0.01", "f (lr=0.01)", {"lr": 0.01}])
def test_a_baseline_is_beaten_by_some_and_beats_others(baseline):
    text = str(answer(grid(LEARNING_RATES, sd=0.2), baseline=baseline))
    better, worse = text.split("Worse than the baseline:")
    assert "f (lr=0.001)" in better and "f (lr=0.1)" in worse


def test_the_best_alone_always_beats_the_baseline():
    for stream in range(12):
        table = grid({"a": 0, "b": 1.3, "c": 9, "d": 9}, stream=stream)
        baseline, _, best = runs_of(table, baseline="b").answers
        assert (baseline.verdict == "better") == ((best.subject, best.verdict) == ("a", "best"))


def test_tuned_meets_tuned_and_the_choice_is_made_on_the_other_metric():
    table = grid({("a", 1): 0, ("a", 2): 5, ("b", 1): 9, ("b", 2): 3}, sd=0.1, metric="test/loss")
    table["val/loss"] = table["test/loss"].where(table.algorithm == "b", -table["test/loss"])
    assert answer(table).verdict == "1 best, 0 tied, 1 beaten"
    found = answer(table, tune="lr")
    assert (found.subject, found.against, found.metric) == ("a (lr=1)", "b (lr=2)", "test/loss")
    runs = runs_of(table, tune=["algorithm.lr"], tune_by="val/loss")
    assert (runs.answers[0].subject, runs.answers[0].against) == ("b (lr=2)", "a (lr=2)")
    assert "with the best mean val/loss of 2 settings" in paragraphs(runs)[0]


def test_an_algorithm_without_a_shared_key_meets_each_of_its_conditions():
    table = grid({("a", 1): 0, ("a", 2): 9, ("b", 1): 9, ("b", 2): 9, "c": 5})
    best = report.rank(table, "loss").query("standing == 'best'")
    assert best.algorithm.tolist() == ["a", "c"]


def test_runs_without_a_value_lose_and_the_methods_say_so():
    table = grid({"wild": 0.2, "tame": 0.3}, 40, 0.01)
    table.loc[:32, "loss"] = np.nan
    runs = runs_of(table)
    assert (runs.answers[0].subject, runs.answers[0].verdict) == ("tame", "best")
    assert "no value in 33 of 40 runs of wild" in str(runs.answers[0])
    assert "Of the 80 runs, 33 gave no value for loss" in paragraphs(runs)[0]


def test_failed_runs_lose_too():
    table = report.read_results(grid({"wild": 0.2, "tame": 0.3, "broken": 0}, 40, 0.01))
    fails = (table.algorithm == "broken") | (table.algorithm == "wild") & (table.seed > 6)
    table.loc[fails, ["status", "value"]] = ["failed", np.nan]
    found = report.rank(table, "loss")
    assert found.algorithm.tolist() == ["tame", "wild", "broken"]
    assert found.undefined.tolist() == [0, 33, 40] and "73 failed" in paragraphs(runs_of(table))[0]
    assert "40 of 40 runs of broken" in str(answer(table))


def test_no_sentence_speaks_for_runs_that_failed():
    means = {("f", 0.1): 9, ("f", 0.2): 5, ("f", 0.5): 0, ("f", 2): 0}
    table = report.read_results(
        grid(means, sd=0.1).assign(size=7), columns={"metrics": ["loss", "size"]}
    )
    lr = table["algorithm.lr"]
    table.loc[(lr == 2) | (lr == 0.5) & (table.seed < 5), ["status", "value"]] = ["failed", np.nan]
    found = [finding for section in sections(runs_of(table)) for finding in section.findings]
    assert "in every seed in which they have a value" in str(found[1])
    (optimum,) = (str(finding) for finding in found if finding.kind == "optimum")
    assert "lowest at 0.2" in optimum and "leaves out values at which more runs failed" in optimum


@pytest.mark.parametrize("powers", [(26, 52), (0, 9), (100, 300)])
@pytest.mark.slow
def test_erratic_values_are_not_the_seed(powers, tmp_path):
    table = grid({"wild": 12, "tame": 12}, 20, 0.1)
    table.loc[:19, "loss"] += 10 ** np.random.default_rng(0).uniform(*powers, 20)
    text = str(answer(table))
    assert "tame is better than wild, and it is not the seed" in text and "20 of 20" in text
    assert "off the scale" in report.write_report(tmp_path, table).read_text("utf-8")


def test_the_best_is_never_off_the_scale():
    values = np.append(np.random.default_rng(0).normal(size=100), [20, 21])
    assert usual_range(values, far=10)[1] < 20 and usual_range(values, far=10, kept=20) is None


@pytest.mark.parametrize(
    ("metric", "word"),
    [("loss", "better"), ("testAcc", "better"), ("score", "higher"), ("neg_loss", "higher")],
)
def test_a_direction_is_assumed_only_from_a_plain_name_and_is_told(metric, word):
    first, note = runs_of(grid({"a": 0, "b": 9}, metric=metric)).answers
    assert first.subject == ("a" if metric == "loss" else "b") and f"is {word} than" in str(first)
    assert ("Going by the name" in str(note)) == (word == "better")


def test_the_table_for_a_paper_marks_the_best_and_its_ties():
    tables = [grid({"a": 0, "b": 9 * d, "c": 9}, stream=d, dataset=f"d{d}") for d in range(2)]
    table = next(
        x for x in next(sections(runs_of(pd.concat(tables)))).blocks if isinstance(x, Table)
    )
    notes = {name: [cell.note for cell in cells] for name, *cells in table.rows}
    assert table.columns == ["Algorithm", "d0", "d1"] and notes["c"] == ["", ""]
    assert {notes["a"][0], notes["b"][0]} == {"best", "tied"} and notes["a"][1] == "best"


def test_the_terminal_shows_the_metric_asked_for_and_counts_the_rest():
    table = grid({"a": 0, "b": 1}).assign(**{f"m{j}": j + 0.12345 for j in range(5)})
    (brief,), notes = digest(runs_of(table, metric="m4"))
    assert brief.columns[1] == "m4" and "Shown: 4 of 6 metrics" in notes[0]


def test_a_family_leads_with_the_seed_unless_it_is_asked(compute):
    words = ("seed=0..4", "trials=500")
    assert Runs(compute(*words)).answers[0].kind == "farthest seed"
    runs = Runs(compute(*words), Question(metric="share_gap", baseline="sa"))
    for first in (runs.answers[0], next(sections(runs)).findings[0]):
        assert (first.against, first.metric, first.verdict) == ("sa", "share_gap", "better")


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"metric": "los"}, "Unknown compare.metric 'los'. Did you mean loss"),
        ({"baseline": "f lr=7"}, "Unknown compare.baseline"),
        ({"tune": "rl"}, "no swept key"),
        ({"tune": "lr", "tune_by": "time"}, "needs to know which time is better"),
        ({"higher": "loss", "lower": ["loss"]}, "in both"),
        ({"basline": "f"}, "Did you mean compare.baseline"),
        ("loss", "is a mapping"),
    ],
)
def test_a_bad_question_is_named_and_nothing_is_written(question, message, tmp_path):
    with pytest.raises(InputError, match=message):
        report.write_report(
            tmp_path / "page", grid(LEARNING_RATES).assign(time=1), compare=question
        )
    assert not (tmp_path / "page" / "report.html").exists()


@pytest.mark.parametrize(
    ("shift", "words"), [(0, "17 of 20 seeds"), (100, "85% of the pairings of their runs")]
)
def test_the_sign_test_is_not_credited_to_the_side_that_it_goes_against(shift, words):
    table = grid({"wild": 0.5, "steady": 1}, seeds=20, sd=0.05)
    table.loc[:2, "loss"] = 1e8
    table.loc[table.algorithm == "wild", "seed"] += shift
    assert f"steady loses in {words}, which is beyond luck" in answer(table).sentence


def test_the_score_on_seeds_held_out_is_not_given_as_that_of_a_steady_winner():
    table = grid({"wild": 0.9, "steady": 1, "poor": 2}, seeds=30, sd=0.05)
    table.loc[:1, "loss"] = 3.0  # leaving out either seed chooses wild, which then scores 3
    found = answer(table)
    held_out = report.rank(table, "loss").without_luck.dropna().iloc[0]
    assert found.subject == "steady" and held_out > found.high
    shown = Measure().value(held_out, (found.high - found.low) / 2)
    assert found.detail.endswith(f"a winner scores {shown} on seeds held out.")


@pytest.mark.slow
@pytest.mark.parametrize(("tried", "lead"), [((4, 4), 0), ((20, 1), -3)])
def test_the_interval_between_tuned_algorithms_covers_their_true_difference(tried, lead):
    """All of an algorithm's settings are equal, so its choice among them is pure luck."""
    repeats, true = 100, {"a": -lead, "b": 0}
    means = {(name, lr): true[name] for name, n in zip("ab", tried, strict=True) for lr in range(n)}
    table = pd.concat(grid(means, stream=i, dataset=f"d{i}") for i in range(repeats))
    comparer = runs_of(table, tune=["lr"]).comparer
    covered = []
    for contest in comparer.contests(comparer.goal(("loss", ""))):
        (duel,) = duels(contest, [(0, 1)], contest.ranking.tests)
        first, second = (true[comparer.settings[i].algorithm] for i in contest.entrants)
        covered.append(duel.result.difference_low <= first - second <= duel.result.difference_high)
    assert len(covered) == repeats
    assert np.mean(covered) > 0.95 - 3 * np.sqrt(0.05 * 0.95 / repeats)
