import numpy as np
import pandas as pd
import pytest
from fairlearn import metrics as fairlearn
from hypothesis import given, strategies as st
from scipy.stats import binomtest, fisher_exact
from sklearn.metrics import accuracy_score, precision_score

from fairsel import InputError
from fairsel.classify import measures
from fairsel.classify.measuring._confusion import group_metrics
from fairsel.classify.measuring._individual import ANCHORS, NEIGHBOURS, near_pairs
from fairsel.classify.measuring._table import gap_interval

NO_INTERVAL = "shortfall|compared|four_fifths|deviations|uncorrected"

ROWS = st.lists(
    st.tuples(st.integers(0, 1), st.integers(0, 1), st.sampled_from("abc")), min_size=1, max_size=50
)


def indexed(*args, **options):
    return measures(*args, **options).set_index(["metric", "group"]).sort_index()


def from_counts(**groups):
    cells = [(1, 1), (0, 1), (1, 0), (0, 0)]
    rows = [
        (*cell, group)
        for group, counts in groups.items()
        for cell, n in zip(cells, counts, strict=True)
        for _ in range(n)
    ]
    return list(zip(*rows, strict=True))


@pytest.mark.parametrize("seed", range(8))
def test_measures_equal_fairlearns(seed):
    rng = np.random.default_rng(seed)
    y, decisions = (rng.random((2, 400)) < rng.uniform(0.3, 0.7, (2, 1))).astype(int)
    groups = rng.integers(2 + seed % 4, size=400).astype(str)
    ours = indexed(y, decisions, groups)["value"]
    rates = {
        "accuracy": accuracy_score,
        "positive_rate": fairlearn.selection_rate,
        "tpr": fairlearn.true_positive_rate,
        "fpr": fairlearn.false_positive_rate,
        "fnr": fairlearn.false_negative_rate,
        "ppv": precision_score,
    }
    frame = fairlearn.MetricFrame(
        metrics=rates, y_true=y, y_pred=decisions, sensitive_features=groups
    )
    for name in rates:
        assert dict(ours[name]) == pytest.approx({"": frame.overall[name], **frame.by_group[name]})
    for name, gap in {
        "parity_gap": fairlearn.demographic_parity_difference,
        "opportunity_gap": fairlearn.equal_opportunity_difference,
        "fpr_gap": fairlearn.false_positive_rate_difference,
        "odds_gap": fairlearn.equalized_odds_difference,
    }.items():
        assert ours[name, ""] == pytest.approx(gap(y, decisions, sensitive_features=groups))
    assert ours["predictive_gap", ""] == pytest.approx(frame.difference()["ppv"])


@given(ROWS)
def test_counts_add_up_and_intervals_hold_their_values(rows):
    table = measures(*zip(*rows, strict=True))
    counts = table[table.metric.isin(["tp", "fp", "fn", "tn"])]
    assert counts[counts.group == ""].value.sum() == len(rows)
    assert counts[counts.group != ""].value.sum() == len(rows)
    rest = table[~table.metric.str.contains(NO_INTERVAL)].drop(counts.index)
    assert rest.value.isna().equals(rest.low.isna())
    defined = rest.dropna(subset="value")
    assert ((defined.low <= defined.value + 1e-12) & (defined.value <= defined.high + 1e-12)).all()
    rates = rest.dropna(subset="total")
    assert rates.value.isna().equals(rates.total == 0)


def test_a_rate_with_no_rows_is_undefined_and_so_is_its_gap():
    table = indexed(*from_counts(a=(5, 0, 0, 5), b=(0, 0, 0, 7)))
    assert table.loc[("tpr", "b"), ["count", "total"]].tolist() == [0, 0]
    for key in [("tpr", "b"), ("ppv", "b"), ("opportunity_gap", ""), ("odds_gap", "")]:
        assert table.loc[key, ["value", "low", "high"]].isna().all()
    assert table.value["fpr_gap", ""] == 0


def test_intervals_and_tests_equal_scipys():
    table = indexed(*from_counts(a=(9, 3, 2, 20), b=(4, 7, 8, 11), c=(0, 1, 5, 6)), confidence=0.9)
    for group, hits, total in [("a", 9, 11), ("c", 0, 5)]:
        row = table.loc["tpr", group]
        assert (row.low, row.high) == pytest.approx(
            binomtest(hits, total).proportion_ci(0.9, "wilson"), abs=1e-12
        )
    tail = fisher_exact([[9, 2], [4, 13]], alternative="greater").pvalue
    assert table.p_value["tpr", "a"] == pytest.approx(2 * tail)
    assert np.isnan(table.p_value["tpr", ""])


@pytest.mark.parametrize("rates", [(0.3, 0.3, 0.3), (0.2, 0.5), (0.02, 0.1, 0.4, 0.4)])
def test_the_interval_of_a_gap_covers_it(rates):
    draws, n = 500, 60
    hits = np.random.default_rng(0).binomial(n, rates, (draws, len(rates)))
    tables = np.stack([hits, 0 * hits, n - hits, 0 * hits], axis=-1)
    runs = [group_metrics(list("abcd")[: len(rates)], table) for table in tables]
    low, high = np.transpose([gap_interval("opportunity_gap", run, 0.95) for run in runs])
    covered = (low <= np.ptp(rates)) & (np.ptp(rates) <= high)
    assert covered.mean() > 0.95 - 3 * np.sqrt(0.95 * 0.05 / draws)


def test_labels_may_be_text_or_boolean():
    y, decisions, groups = np.array([1, 0, 1, 1]), np.array([1, 1, 0, 1]), list("aabb")
    plain, words = measures(y, decisions, groups), np.array(["repaid", "defaulted"])
    assert measures(words[y], words[decisions], groups, positive="defaulted").equals(plain)
    assert measures(pd.Series(y == 1, [7, 5, 3, 1]), decisions * 1.0, groups).equals(plain)


@pytest.mark.parametrize(
    ("args", "options", "message"),
    [
        (([0, 1, 2], [0, 1, 1], "aab"), {}, "must be binary"),
        (([0, 1, 1], [0.2, 0.7, 0.9], "aab"), {}, "must be binary"),
        ((["x", "y"], ["x", "x"], "ab"), {}, "Give positive="),
        (([0, 1], [0, 1], "ab"), {"positive": 2}, "2 never occurs"),
        (([0, 1], [0, 1], ["a", None]), {}, "group label is missing"),
        (([0, 1], [0, 1], ["a", ""]), {}, "group label is missing"),
        (([0, np.nan], [0, 1], "ab"), {}, "label is missing"),
        (([0, 1], [0], "ab"), {}, "one value for each row"),
        (([0, 1], [0, 1], "ab"), {"X": [[1], [2]], "scores": [0, 7]}, r"in \[0, 1\]"),
        (([0, 1], [0, 1], "ab"), {"X": [[1], [2]], "distance": lambda a, b: [-1, 1]}, "from 0 up"),
    ],
)
def test_bad_input_is_named(args, options, message):
    with pytest.raises(InputError, match=message):
        measures(*map(list, args), **options)


def test_individual_fairness_finds_a_known_breach():
    x = np.repeat(np.linspace(0, 1, 30), 6)  # each row's five neighbours are its copies
    groups, y = np.tile(list("aaaabb"), 30), (x > 0.5).astype(int)
    smooth = indexed(y, y, groups, X={"x": x}, scores=x).value
    assert smooth["violation_rate", ""] == 0
    assert np.isnan(smooth["violation_size", ""])

    options = {"X": {"x": x}, "scores": x / 2 + 0.3 * (groups == "a")}
    biased = indexed(y, y, groups, **options).value
    assert dict(biased["violation_rate"]) == pytest.approx({"": 8 / 15, "a": 2 / 5, "b": 4 / 5})
    assert biased["violation_size", ""] == pytest.approx(0.3)

    own = indexed(y, y, groups, **options, distance=lambda a, b: abs(a.x - b.x) + 0.1).value
    assert own["violation_size", ""] == pytest.approx(0.2)


def test_the_default_distance_and_the_number_of_pairs():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"age": [20, 30, 60], "town": list("xyy"), "g": list("aab")})
    pairs = near_pairs(X, "g", np.array([0, 0, 1]), 2.0, rng)
    from_first = pairs.distances[pairs.anchors == 0][0]
    assert from_first == pytest.approx(2 * np.sqrt([(0.25**2 + 1) / 2, 1]))

    groups = (np.arange(5000) < 50).astype(int)
    pairs = near_pairs(pd.DataFrame({"x": rng.random(5000), "g": groups}), "g", groups, 1.0, rng)
    assert pairs.neighbours.size <= ANCHORS * NEIGHBOURS
    assert np.bincount(groups[pairs.anchors], pairs.weights) == pytest.approx([4950, 50])
    assert (pairs.neighbours != pairs.anchors[:, None]).all()
