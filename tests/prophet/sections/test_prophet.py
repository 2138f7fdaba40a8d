"""The prophet section of the report, and the study `paper`."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from matplotlib.figure import Figure

from fairsel.core import Results
from fairsel.prophet.sections import _past_scores, _value as _prophet
from fairsel.report import Plot, Runs, Table, write_page
from fairsel.report.general._entrants import Contests
from fairsel.report.page._cells import shown
from fairsel.selection.paper import _sections as _paper

SWEEPS = Path(__file__).parents[3] / "sweeps"
NEVER = """
from fairsel.prophet import Rule

class Never(Rule):
    def offer(self, value, group, position):
        return False
"""


def blocks(section, kind):
    return [block for block in section.blocks if isinstance(block, kind)]


def drawn(plot):
    plot.draw(figure := Figure())
    return figure


@pytest.fixture(scope="module")
def paper(compute, data_dir):
    return compute("+sweeps=paper", "seed=0..2", f"data_dir={data_dir}")


def verdicts(results):
    return [word for _, word in next(_paper.sections(Runs(results))).blocks[0].rows]


def test_the_verdicts(paper):
    assert verdicts(paper) == ["holds in part", "holds", *["holds in part"] * 2, "does not hold"]
    text = " ".join(blocks(next(_paper.sections(Runs(paper))), str))
    for evidence in ["41.7%, 23.4%, 23.4%, 11.6%", "1.31 times", "on Bank in two groups 1.1865"]:
        assert evidence in text


def test_the_verdicts_follow_the_runs(paper):
    def without(unwanted):
        return replace(paper, records=[r for r in paper.records if not unwanted(r)])

    assert verdicts(without(lambda r: r.dataset == "synthetic_general"))[0] == "holds"
    assert verdicts(without(lambda r: "accept" in r.setting))[2] == "holds"
    assert verdicts(without(lambda r: r.algorithm in ("sc", "ehks")))[3] == "holds"
    assert verdicts(without(lambda r: r.family == "prophet"))[2:4] == ["was not run"] * 2
    assert verdicts(without(lambda r: "shuffle" in r.setting))[4] == "was not run"


def test_the_tables(paper):
    _, section = _paper.sections(Runs(paper))
    first, second = (
        {tuple(r[:2]): list(map(shown, r[2:])) for r in table.rows}
        for table in blocks(section, Table)
    )
    assert [row[5] for row in first.values()] == [
        *("1.3328", "1.3256", "1.3704", "1.3704", "1.1865"),
        *("1.7123", "1.6761", "1.8178", "1.8178", "1.3591"),
    ]
    assert first["bank", "picks"][:4] == ["1.347", "−2.8", "1.377", "+0.8"]
    assert second["binomial", "fair_prophet"][5:] == ["0.29863", "0.27743"]
    assert second["uniform", "dp_optimal"][:4] == ["–"] * 4
    assert "probably swapped" in blocks(section, str)[1]


def test_distances_are_at_the_published_trials_whatever_ours_are(paper, compute):
    def distances(results):
        rows = blocks(list(_paper.sections(Runs(results)))[1], Table)[-1].rows
        return [row[3].value for row in rows[:6]]

    more = compute("dataset=uniform", "trials=1e6")
    assert distances(replace(more, study="paper")) == pytest.approx(distances(paper), abs=0.11)


def test_other_sweeps_get_no_verdicts(paper):
    assert not list(_paper.sections(Runs(Results(paper.records))))


def test_the_full_study_is_the_same_with_all_of_pokec():
    usual, full = (
        yaml.safe_load((SWEEPS / f"{n}.yaml").read_text()) for n in ("paper", "paper_full")
    )
    assert full == [*usual, ["dataset=pokec_full", "seed=0..19"]]


@pytest.mark.slow
def test_the_whole_page(paper, tmp_path):
    write_page(Runs(paper), tmp_path)
    figures = {path.stem for path in (tmp_path / "figures").glob("*.png")}
    assert figures >= {"offline", "published", "picks", "prophet_positions", "prophet_value"}
    assert "1 holds, 3 hold in part and 1 does not hold" in (tmp_path / "report.html").read_text()


def test_the_loss_of_the_papers_rule_is_split_between_fairness_and_the_rule(compute):
    keys = ("dataset=synthetic_prophet", "dataset.sizes=[5,5]", "trials=100")
    runs = Runs(compute(*keys, "algorithm=fair_prophet,dp_fair"))
    answer, loss = (x for x in runs.answers if x.metric == "mean_value" and x.against)
    assert answer.role == "answer" and answer.estimate == pytest.approx(1.285971 - 1.5502, abs=1e-4)
    assert "fairness costs 17% of the value" in str(answer)
    assert "32% is the price of fairness and 68% is the rule's own" in str(loss)
    (section,) = _prophet.sections(runs)
    assert blocks(section, Plot)[0].name == answer.picture and drawn(blocks(section, Plot)[0]).axes
    (section,) = _prophet.sections(Runs(compute(*keys, "algorithm=fair_prophet,dp_optimal")))
    assert "dp_fair is the best fair rule" in str(section.findings[0])


@pytest.mark.parametrize(
    ("keys", "meaning"),
    [
        (["dataset=synthetic_prophet"], "an equal share of the picks for each group"),
        (["dataset=synthetic_prophet", "dataset.p=proportional"], "60% to g1 and 40% to g2"),
        (["dataset=uniform"], "the same chance for every position"),
    ],
)
def test_the_cost_of_fairness_says_what_fair_means(compute, keys, meaning):
    assert meaning in str(Runs(compute(*keys, "algorithm=dp_fair", "trials=10")).answers[0])


def test_fairness_has_a_cost_where_lower_is_better(compute, tmp_path):
    (tmp_path / "times.csv").write_text("team,minutes\na,1\na,1\nb,3\nb,3\n")
    table = ("dataset=table_prophet", f"dataset.path={tmp_path / 'times.csv'}", "trials=10")
    keys = ("dataset.value=minutes", "dataset.group=team", "dataset.lower_is_better=true")
    answer = Runs(compute(*table, *keys, "algorithm=fair_prophet,dp_fair,dp_optimal")).answers[0]
    assert (answer.role, answer.subject) == ("answer", "dp_fair")
    assert answer.estimate == pytest.approx((1 + 3) / 2 - 1)


def test_rules_are_ranked_by_value_and_not_by_how_often_they_pick(compute):
    keys = ("dataset=uniform", "algorithm=dp_published,cfhov", "trials=500", "seed=0..4")
    contests = Contests(Runs(compute(*keys)))
    assert [goal.key for goal in contests.goals()] == [("mean_value", "")]


def test_the_answer_on_past_scores_gives_the_share_of_all_picks_and_the_luck(compute):
    keys = ("dataset=synthetic_prophet", "dataset.sizes=[2,5]", "dataset.p=[0.8,0.2]", "trials=500")
    runs = Runs(compute(*keys, "algorithm=fair_prophet", "dataset.samples=2,500", "seed=0..39"))
    answer = runs.answers[0]
    assert answer.low < 0.8 < answer.high and answer.verdict == "instance"
    assert "With 2 past scores a group" in str(answer) and "with 500 scores" in str(answer)
    (section,) = _past_scores.sections(runs)
    assert len(drawn(blocks(section, Plot)[0]).axes) == 2 and not list(_prophet.sections(runs))


def test_picks_by_position_lie_on_the_exact_curve(compute):
    (section,) = _prophet.sections(Runs(compute("dataset=uniform", "algorithm=fair_iid")))
    _, seen, exact = drawn(blocks(section, Plot)[0]).axes[0].lines
    assert exact.get_ydata() == pytest.approx(2 / 3, rel=1e-5)
    assert seen.get_ydata() == pytest.approx(2 / 3, abs=4.5 * (2 / 3 * 50 / 50_000) ** 0.5)
    (finding,) = section.findings
    assert str(finding) == (
        "On uniform, the paper's fair rule for like groups (fair_iid) earns 67% of what a prophet "
        "would and is fair."
    )
    assert (finding.subject, finding.metric, finding.verdict) == ("fair_iid", "mean_value", "fair")
    assert finding.estimate == pytest.approx(0.66, abs=0.01)


@pytest.mark.parametrize(
    "overrides",
    [
        "dataset=uniform dataset.n=1 trials=1",
        "dataset=synthetic_prophet dataset.distributions=[-1] dataset.p=[1,0] trials=9",
        "dataset=synthetic_prophet algorithm._target_=never_picks.Never trials=3",
    ],
)
@pytest.mark.slow
def test_awkward_runs_are_drawn(compute, overrides, tmp_path, monkeypatch):
    (tmp_path / "never_picks.py").write_text(NEVER)
    monkeypatch.syspath_prepend(tmp_path)
    (section,) = _prophet.sections(Runs(compute(*overrides.split())))
    for plot in blocks(section, Plot):
        drawn(plot).savefig(tmp_path / "plot.png", dpi=30)
    cells = [shown(cell) for table in blocks(section, Table) for row in table.rows for cell in row]
    assert "nan" not in " ".join([*map(str, section.findings), *cells])
