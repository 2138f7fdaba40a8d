"""A model that gives nearly everyone the same decision has no gap, and is never the fairest."""

from dataclasses import replace

import numpy as np
import pytest
from matplotlib.figure import Figure

from fairsel import report
from fairsel.classify.measuring._confusion import group_metrics
from fairsel.classify.sections import _pareto
from fairsel.core import Question, Record, Results
from fairsel.report import Runs
from fairsel.report.general import _curves
from fairsel.results import table_of_runs

DETAILS = {"group": "g", "labels": ["no", "yes"], "favourable": 1, "deprived": None}


def records(name, tpr, fprs, positives=400, changed=None):
    """Ten seeds of two groups with 1,000 rows each."""
    rng, found, changed = np.random.default_rng(len(name)), [], changed or {}
    for seed in range(10):
        tp, fp = rng.binomial(positives, tpr, 2), rng.binomial(1000 - positives, fprs)
        counts = np.column_stack([tp, fp, positives - tp, 1000 - positives - fp])
        metrics = group_metrics(["a", "b"], counts)
        run = ("classify", "d", name, seed, seed, "fit", 2000, changed, changed)
        found.append(Record(*run, metrics, DETAILS, {}))
    return found


RUNS = [
    *records("baseline", 0.8, [0.1, 0.4]),
    *records("mended", 0.75, [0.15, 0.25]),
    *records("lazy", 0.03, [0.01, 0.01]),
]


@pytest.mark.parametrize("metric", ["", "odds_gap", "parity_gap"])
def test_no_finding_is_about_it_and_a_doubt_says_why(metric):
    runs = Runs(Results(RUNS, question=Question(metric=metric)))
    found = runs.answers + [x for section in _pareto.sections(runs) for x in section.findings]
    naming = [finding for finding in found if "lazy" in str(finding)]
    doubts = [finding for finding in naming if finding.role == "doubt"]
    assert "lazy gives 98% of people the same decision, so it is not ranked" in str(doubts[0])
    fairness = [x for x in found if x.metric.endswith("_gap") and x.kind != "spread" and x.subject]
    assert "mended" in {finding.subject for finding in fairness}
    assert "lazy" not in {finding.subject for finding in fairness}


def test_it_is_ranked_by_accuracy_and_claims_about_its_gap_are_judged():
    results = table_of_runs(RUNS).frame()
    standings = report.rank(results, "odds_gap").set_index("algorithm").standing
    assert standings.to_dict() == {"mended": "best", "baseline": "beaten", "lazy": "unranked"}
    assert report.rank(results, "accuracy").standing.iloc[-1] == "beaten"
    assert report.check(results, "odds_gap: lazy < mended").verdict == "holds"


def test_it_is_neither_a_tuned_choice_nor_the_optimum_of_a_curve():
    knob = [
        record
        for c, tpr, fprs in [(1, 0.0, [0, 0]), (2, 0.7, [0.1, 0.2]), (3, 0.8, [0.1, 0.4])]
        for record in records("tuned", tpr, fprs, changed={"algorithm.c": c})
    ]
    runs = Runs(Results(RUNS[:10] + knob, question=Question(metric="odds_gap", tune=("c",))))
    (contest,) = runs.comparer.contests(runs.comparer.goal(("odds_gap", "")))
    best = runs.comparer.settings[contest.entrants[contest.ranking.best]]
    assert best.changed == {"algorithm.c": 2}
    (section,) = _curves.sections(runs)
    assert section.findings[0].estimate == 2


def test_a_good_model_of_a_rare_outcome_is_ranked():
    (case,) = Runs(Results(records("rare", 0.7, [0.005, 0.005], positives=30))).cases()
    assert case.summary("positive_rate").mean < 0.03
    assert not case.unranked("odds_gap")


def test_the_figure_says_which_point_is_which_setting():
    knob = [
        replace(record, algorithm="repair")
        for amount in (0.25, 0.5)
        for record in records(
            "r", 0.8, [0.1, 0.4 - amount / 2], changed={"algorithm.amount": amount}
        )
    ]
    cases, figure = Runs(Results(RUNS + knob)).cases(), Figure()
    _pareto._draw(cases, ["odds_gap"], figure)
    labelled = {text.get_text(): text.xy[0] for text in figure.axes[0].texts}
    means = [case.summary("odds_gap").mean for case in cases if case.algorithm == "repair"]
    assert labelled == pytest.approx(dict(zip(["0.25", "0.5"], means, strict=True)))
    assert "repair (amount)" in [text.get_text() for text in figure.legends[0].texts]
