"""Sweeps with seats, as the analyst meets them: the plan, the terminal and the page."""

import subprocess
import sys

import pytest

from fairsel import InputError
from fairsel.core import Results
from fairsel.report import Definitions, Runs, digest
from fairsel.report._contents import sections
from fairsel.selection.sections import _answers

SMALL = ("dataset.sizes={women:30,men:30}", "trials=100")


def printed(records):
    return " ".join(map(str, Runs(Results(records)).answers))


def algorithms(plan, *words):
    made = plan(*words)
    assert not made.notes
    return {run.setting.recipe.algorithm for run in made.runs}


def test_the_standard_algorithms_are_those_that_fit(plan):
    one_seat = {"fair", "sa", "scsa"}
    assert algorithms(plan, "seed=0") == one_seat
    assert algorithms(plan, "dataset.prediction_error=0.1") == one_seat | {
        "learned_dynkin",
        "pegging",
    }
    many = algorithms(plan, "dataset.seats=5")
    assert len(many) == 7 and not many & one_seat
    known = algorithms(plan, "dataset=uniform", "dataset.seats=5")
    assert known == {"offline", "dp_seats", "static", "fair_seats"}
    with pytest.raises(InputError, match=r"fair does not fit .* seats is 5"):
        plan("algorithm=fair", "dataset.seats=5")


def test_a_run_without_seats_records_none_of_their_keys(plan):
    assert "dataset.seats" not in plan("algorithm=fair").runs[0].setting.recipe.params


def test_the_terminal_and_the_page_give_the_same_answers(compute):
    keys = ("dataset.seats=6", "dataset.floors.women=50%", "dataset.score_bias.women=0.1")
    results = compute(*SMALL, *keys, "algorithm=offline,diverse", "seed=0..9")
    text, section = printed(results.records), next(sections(Runs(results)))
    answers = next(x for x in section.blocks if isinstance(x, Definitions)).meanings.values()
    assert len(answers) == 7 and all(answer in text for answer in answers)
    assert "fills 6 of 6 seats" in text and "at least 3 seats for women" in text
    assert "a gain, as the scores mislead" in text
    bounds = next(x for x in section.findings if x.metric == "bounds_cost")
    assert bounds.verdict == "gain" and bounds.low < bounds.estimate < bounds.high < 0
    (brief,), _ = digest(Runs(results))
    assert "total_value" in brief.columns and "pick_rate" not in brief.columns


def test_the_leading_rule_is_named_with_those_that_it_does_not_surely_beat(compute):
    def who(*keys):
        results = compute(*SMALL, "dataset.seats=6", "algorithm=single_ref", *keys, "seed=0..5")
        return next(_answers.seat_answers(Runs(results)))

    alike = who("algorithm.wait=0.25,0.2501")
    assert alike.verdict == "tied" and "though not surely more than single_ref" in str(alike)
    clear = who("algorithm.wait=0.25,0.95")
    assert "(single_ref, wait=0.25) keeps the most value. It" in str(clear)


def test_many_groups_are_counted_and_not_listed(compute, findings_of):
    keys = (f"dataset.sizes=[{','.join('4' * 9)}]", "dataset.seats=12", "dataset.floors=1")
    text = findings_of(compute(*keys, "algorithm=diverse", "trials=20"))
    assert "(at least 1 seat for each of 9 groups)" in text and "the rest to 6 other groups" in text


def test_the_answer_says_when_a_floor_pays(compute):
    keys = ("dataset.seats=6", "dataset.floors.women=0,3", "dataset.score_bias.women=0.1,1")
    answer = Runs(compute(*SMALL, *keys, "algorithm=offline", "seed=0..19")).answers[0]
    assert (answer.role, answer.picture) == ("answer", "bounds")
    assert "improve the true value in 1 of the 2 settings with floors" in str(answer)
    assert "with at least 3 seats for women and women scores × 0.1" in str(answer)


def test_floors_that_never_bind_make_no_sure_difference(compute):
    keys = ("dataset.seats=30", "dataset.floors.women=1,2", "algorithm=offline", "seed=0..2")
    assert "make no sure difference" in str(Runs(compute(*SMALL, *keys)).answers[0])


def test_the_cost_of_a_floor_online_is_that_against_a_sweep_without_it(compute):
    keys = ("dataset.sizes={women:20,men:80}", "dataset.seats=10", "dataset.floors.women=0,6")
    results = compute(*keys, "algorithm=single_ref,diverse", "trials=300", "seed=0..5")
    free, bounded = Runs(results).scenarios()
    best = [_answers.leader(s).summary("total_value").mean for s in (free, bounded)]
    found = _answers.online_bounds_cost(bounded)
    assert found.verdict == "cost" and found.low < best[0] - best[1] < found.high
    assert found.estimate == pytest.approx(best[0] - best[1], abs=0.1)
    assert _answers.online_bounds_cost(free) is None
    answer = Runs(results).answers[0]
    assert (answer.role, answer.estimate) == ("answer", found.estimate)
    assert "floors (at least 6 seats for women) cost" in str(answer)


def test_the_offline_cost_follows_the_answer_and_is_no_doubt(compute):
    keys = ("dataset.sizes=[8,8]", "dataset.seats=4", "dataset.floors.g1=3,4", "trials=100")
    found = Runs(compute(*keys, "algorithm=single_ref", "seed=0..2")).answers
    assert [x.role for x in found if x.kind == "extreme"] == ["answer", "further"]


def test_the_online_cost_is_taken_seed_by_seed(compute):
    keys = ("dataset.sizes=[8,8]", "dataset.seats=4", "dataset.floors.g1=1", "trials=500")
    (scenario,) = Runs(compute(*keys, "algorithm=single_ref", "seed=0..9")).scenarios()
    (case,), found = scenario.cases, _answers.online_bounds_cost(scenario)
    costs = case.values("value_without_bounds") - case.values("total_value")
    assert found.high - found.low < 3 * costs.std() < case.values("total_value").std()


def test_one_seed_gives_the_online_cost_too(compute):
    keys = ("dataset.sizes=[20,80]", "dataset.seats=10", "dataset.floors.g1=9", "trials=300")
    (scenario,) = Runs(compute(*keys, "algorithm=single_ref")).scenarios()
    assert "a cost of" in str(_answers.online_bounds_cost(scenario))


def test_rules_that_tie_on_predictions_have_no_winner(compute, findings_of):
    keys = ("dataset.prediction_error=0,1", "algorithm=learned_dynkin,pegging", "seed=0..2")
    text = findings_of(compute("dataset.sizes=[4,4]", "trials=20", *keys))
    assert "error grows from 0% to 100%" in text and "though not surely better than" in text


def test_runs_with_and_without_seats_share_a_page(compute):
    results = compute(*SMALL, "dataset.seats=null,2")
    titles = [section.title for section in sections(Runs(Results(results.records)))]
    assert {"Who is seated, and at what cost", "Who is picked"} <= set(titles)


def test_fair_points_to_fair_shares_on_ufrgs(compute, data_dir):
    keys = ("dataset=ufrgs", "dataset.p=[0.45,0.55]", "algorithm=fair,fair_shares", "trials=10")
    records = compute(*keys).records
    assert "p is 45% for female, but fair gives that group 39%" in printed(records)
    shares = [m.exact for m in records[1].metrics if m.metric == "pick_share"]
    assert shares == pytest.approx([0.45, 0.55])


@pytest.mark.slow
def test_the_terminal_needs_no_matplotlib():
    code = (
        "import sys, fairsel.cli._digest\n"
        "from fairsel.core import built_in_families, family_named, named_by\n"
        "[named_by(x) for name in built_in_families() for x in family_named(name).answers]\n"
        "sys.exit('matplotlib' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
