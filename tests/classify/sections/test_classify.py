from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, strategies as st

from fairsel.classify.measuring._confusion import group_metrics
from fairsel.classify.sections import _base_rates, _confusion, _gaps, _pareto
from fairsel.core import Record, Results
from fairsel.report import Runs, Table, write_page
from fairsel.report.page._cells import shown


def record(algorithm, seed, counts, groups=("a", "b")):
    details = {"group": "g", "labels": ["no", "<b>$yes$"], "favourable": 1, "deprived": None}
    metrics = group_metrics(list(groups), np.array(counts))
    return Record("classify", "d", algorithm, seed, seed, "fit", 400, {}, {}, metrics, details, {})


def with_gap(algorithm, seed, errors, gap):
    """Both groups have 100 rows of each label, and b has `gap` more false positives."""
    return record(algorithm, seed, [[100, fp, 0, 100 - fp] for fp in (errors, errors + gap)])


def sections(module, records):
    return list(module.sections(Runs(Results(records))))


def tables(section):
    return [block for block in section.blocks if isinstance(block, Table)]


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=12))
def test_the_front_is_what_nothing_beats(points):
    expected = [not any(q != p and q[0] >= p[0] and q[1] <= p[1] for q in points) for p in points]
    assert _pareto.on_front(*np.array(points, float).T).tolist() == expected


def test_the_report_counts_the_seeds_that_change_the_verdict():
    records = [with_gap("steady", seed, 10, 4) for seed in range(4)]
    records += [with_gap("lucky", seed, 20, gap) for seed, gap in enumerate([1, 9, 9, 9, 0])]
    fairest, front = sections(_pareto, records)
    assert "has the smallest gap between groups in error rates on average" in str(
        fairest.findings[0]
    )
    assert fairest.findings[0].subject == "steady"
    assert "in 1 of 4 seeds" in str(fairest.findings[0])
    (table,) = tables(front)
    assert [str(row[table.columns.index("odds_gap")]) for row in table.rows] == ["100% ●", "25%"]


def answers(*records):
    return Runs(Results([run for method in records for run in method])).answers


def test_the_answer_gives_a_planted_fall_in_the_gap_and_its_cost():
    plain = [with_gap("baseline", seed, 5, 40 + seed % 3) for seed in range(12)]
    fairer = [with_gap("mine", seed, 35, 10 + seed % 2) for seed in range(12)]
    answer = answers(plain, fairer)[0]
    assert (answer.role, answer.subject, answer.verdict) == ("answer", "mine", "smaller")
    assert answer.low < -0.305 < answer.high
    assert "is 41.0 points with the ordinary model" in str(answer)
    assert "takes accuracy from 87" in str(answer)
    assert "fall is not the seed" in str(answer)


def test_methods_that_differ_by_luck_are_said_to():
    rng = np.random.default_rng(0)
    methods = [
        [with_gap(name, seed, 10, gap) for seed, gap in enumerate(rng.integers(10, 30, 8).tolist())]
        for name in ("baseline", "one", "two", "three")
    ]
    answer, *others = answers(*methods)
    assert answer.verdict == "unsure" and "could be the seed" in str(answer)
    assert any(x.role == "doubt" and "may be as small with" in str(x) for x in others)


def test_the_forced_gap_is_that_of_a_classifier_with_equal_odds():
    (section,) = sections(_base_rates, [record("m", 0, [[80, 20, 20, 80], [32, 32, 8, 128]])])
    assert list(map(shown, *tables(section)[0].rows)) == ["m", "0", *["0.300", "0.180"] * 2]


def test_an_undefined_rate_is_shown_with_its_counts():
    records = [replace(record("audit", 0, [[5, 0, 0, 5], [0, 0, 0, 7]]), engine="audit")]
    counts = tables(sections(_confusion, records)[0])[0]
    row = dict(zip(counts.columns, map(shown, counts.rows[-1]), strict=True))
    assert (row["TN"], row["fnr"], row["ppv"]) == ("7", "–", "–")
    assert row["fpr"].startswith("0 (0 to 0.")
    (finding,) = sections(_gaps, records)[0].findings
    assert "in error rates is undefined: b had only one label" in str(finding)


def test_a_tiny_p_value_is_not_shown_as_zero():
    records = [record("m", 0, [[900, 100, 100, 900], [900, 900, 100, 100]])]
    tests = tables(sections(_confusion, records)[0])[1]
    row = dict(zip(tests.columns, tests.rows[0], strict=True))
    assert (str(row["fpr"]), row["fnr"].value) == ("<0.0001", 1)


@pytest.mark.slow
def test_the_page_copes_with_odd_labels_and_undefined_gaps(tmp_path):
    groups = ("<script>", "$x^{", "c", "d")
    counts = [[5, 1, 2, 5], [0, 0, 0, 7], [3, 3, 3, 3], [1, 0, 0, 9]]
    records = [record(name, seed, counts, groups) for name in "mn" for seed in range(2)]
    write_page(Runs(Results(records)), tmp_path)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<b>$yes" not in page
    assert "&lt;script&gt;" in page
    drawn = {path.stem for path in (tmp_path / "figures").glob("*.png")}
    assert drawn >= {"gaps_d", "pareto_d", "base_rates_d", "confusion_d"}
