"""Impact ratios, weights, scores and groups that are set aside, through `measures`."""

import numpy as np
import pandas as pd
import pytest
from fairlearn import metrics as fairlearn
from scipy.stats import binomtest, fisher_exact, sem
from sklearn import metrics as sklearn

from fairsel import InputError
from fairsel.classify import Decided, Rates, measures
from fairsel.classify.measuring._assess import confusion_metrics
from fairsel.classify.measuring._impact import impact_metrics
from fairsel.classify.measuring._scores import auc, calibration_bias
from fairsel.core import rate
from fairsel.stats import ratios_to_highest

KEY = ["metric", "group"]


def indexed(*args, **options):
    return measures(*args, **options).set_index(KEY)


def from_counts(**groups):
    """Each group is given as (selected, applicants)."""
    rows = [(name, int(i < k)) for name, (k, n) in groups.items() for i in range(n)]
    return dict(zip(["groups", "decisions"], zip(*rows, strict=True), strict=True))


def cell(at):
    def count(y, decisions, sample_weight):
        return sklearn.confusion_matrix(y, decisions, sample_weight=sample_weight)[at]

    return count


@pytest.mark.parametrize(("seed", "weighted"), [(0, False), (1, True), (2, True)])
def test_every_measure_agrees_with_fairlearn_and_scikit_learn(seed, weighted):
    rng, n = np.random.default_rng(seed), 400
    groups = pd.DataFrame({"sex": rng.choice(["f", "m"], n), "age": rng.choice(["old", "new"], n)})
    scores = rng.random(n).round(2)
    y, decisions = (rng.random(n) < scores).astype(int), (scores >= 0.5).astype(int)
    w = rng.integers(0, 6, n) if weighted else np.ones(n, int)
    ours = indexed(y, groups=groups, scores=scores, weight=w if weighted else None).value
    of_decisions = {
        "accuracy": sklearn.accuracy_score,
        "positive_rate": fairlearn.selection_rate,
        "selection_rate": fairlearn.selection_rate,
        "tpr": fairlearn.true_positive_rate,
        "fpr": fairlearn.false_positive_rate,
        "fnr": fairlearn.false_negative_rate,
        "ppv": sklearn.precision_score,
        "tn": cell((0, 0)),
        "fp": cell((0, 1)),
        "fn": cell((1, 0)),
        "tp": cell((1, 1)),
    }
    frame = fairlearn.MetricFrame(
        metrics=of_decisions,
        y_true=y,
        y_pred=decisions,
        sensitive_features=groups,
        sample_params={name: {"sample_weight": w} for name in of_decisions},
    )
    expected = {(name, ""): value for name, value in frame.overall.items()}
    highest, median = frame.by_group.selection_rate.max(), np.median(np.repeat(scores, w))
    members = {"": np.ones(n, bool)}
    for (sex, age), row in frame.by_group.iterrows():
        group = f"{sex} & {age}"
        members[group] = ((groups.sex == sex) & (groups.age == age)).to_numpy()
        expected |= {(name, group): value for name, value in row.items()}
        expected["impact_ratio", group] = row.selection_rate / highest
        expected["shortfall", group] = highest * w[members[group]].sum() - row.tp - row.fp
        expected["compared", group] = 1
    for group, own in members.items():
        expected["auc", group] = sklearn.roc_auc_score(y[own], scores[own], sample_weight=w[own])
        columns = {"base_rate": y, "above_median": scores > median, "calibration_bias": scores - y}
        for name, column in columns.items():
            expected[name, group] = np.average(column[own], weights=w[own])
    gaps = frame.difference()
    expected |= {
        ("impact_ratio", ""): frame.ratio().selection_rate,
        ("parity_gap", ""): gaps.positive_rate,
        ("opportunity_gap", ""): gaps.tpr,
        ("fpr_gap", ""): gaps.fpr,
        ("odds_gap", ""): max(gaps.tpr, gaps.fpr),
        ("predictive_gap", ""): gaps.ppv,
    }
    regulators = ["under_four_fifths", "standard_deviations", "uncorrected_p", "ofccp_shortfall"]
    assert ours.drop(regulators).to_dict() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("rates", "sizes"),
    [
        ([0.3] * 10, [80] * 10),
        ([0.2, 0.4], [170, 400]),
        ([0.05, 0.05, 0.04], [2, 200, 500]),
        ([0.9, 0.95, 0.6, 0.97], [10, 30, 5, 300]),
    ],
)
def test_the_intervals_cover_every_ratio_at_once(rates, sizes):
    draws, sizes, truth = 1000, np.array(sizes), np.array(rates) / max(rates)
    seen = np.random.default_rng(0).binomial(sizes, rates, (draws, len(rates))) / sizes
    bounds = (ratios_to_highest(value, sizes, 0.95) for value in seen)
    covered = [((low <= truth) & (truth <= high)).all() for low, high in bounds]
    assert np.mean(covered) > 0.95 - 2 * np.sqrt(0.95 * 0.05 / draws)


@pytest.mark.parametrize("spread", [0, 0.8])
def test_ten_equal_groups_seldom_give_a_finding(spread):
    rng, draws, false = np.random.default_rng(0), 400, 0
    for _ in range(draws):
        weights, chosen = rng.lognormal(0, spread, (10, 150)), rng.random((10, 150)) < 0.3
        sizes = weights.sum(axis=1) ** 2 / (weights**2).sum(axis=1)
        values = np.average(chosen, axis=1, weights=weights)
        rates = Rates(list("abcdefghij"), values, sizes)
        found = rates.compare(rates.best_off(sizes > 0))
        false += bool(found.sure) or any(impact.high < 0.8 for impact in found.impacts)
    assert false / draws <= 0.05


def test_the_standard_error_of_auc_is_its_spread():
    rng, y, draws = np.random.default_rng(0), np.arange(200) % 2, 500
    found = [auc("", y, rng.normal(y), rng.lognormal(0, 0.5, 200)) for _ in range(draws)]
    spread = np.std([metric.value for metric in found])
    assert np.mean([m.se for m in found]) == pytest.approx(spread, rel=3 / np.sqrt(2 * draws))


def test_the_standard_error_of_a_ratio_is_its_spread():
    sizes, draws = np.array([2000, 300]), 1000
    found = []
    for a, b in np.random.default_rng(0).binomial(sizes, [0.2, 0.6], (draws, 2)):
        rates = [rate("r", "a", a, sizes[0]), rate("r", "b", b, sizes[1])]
        found.append(impact_metrics(rates, sizes, np.ones(2, bool), "b")[0])
    spread = np.std([metric.value for metric in found])
    assert np.mean([m.se for m in found]) == pytest.approx(spread, rel=3 / np.sqrt(2 * draws))


def test_the_standard_error_of_auc_is_delongs_when_scores_tie():
    rng, y = np.random.default_rng(0), np.arange(60) % 3 == 0
    scores = rng.integers(4, size=60) + y
    wins = (1 + np.sign(scores[y, None] - scores[~y])) / 2
    expected = np.hypot(sem(wins.mean(axis=0)), sem(wins.mean(axis=1)))
    assert auc("", y, scores, np.ones(60)).se == pytest.approx(expected)


def test_the_standard_error_of_calibration_is_that_of_the_paired_differences():
    scores, chance = np.random.default_rng(0).random((2, 50))
    y = (chance < scores).astype(int)
    assert calibration_bias("", y, scores, np.ones(50)).se == pytest.approx(sem(scores - y))


@pytest.mark.parametrize("confidence", [0.8, 0.95])
def test_the_overall_ratio_has_the_least_bounds_of_any_group(confidence):
    given = from_counts(a=(60, 300), b=(200, 400), c=(3, 10))  # c may be lower than a
    table = indexed(**given, confidence=confidence, min_group=0).loc["impact_ratio"]
    sizes = np.array([300, 400, 10])
    low, high = ratios_to_highest(np.array([0.2, 0.5, 0.3]), sizes, confidence, sizes >= 30)
    assert table.low.tolist() == pytest.approx([low[2], *low])
    assert table.high.tolist() == pytest.approx([high[0], *high])


def test_five_groups_make_ten_pairs():
    given = from_counts(a=(20, 100), b=(40, 100), c=(30, 100), d=(31, 100), e=(32, 100))
    tail = fisher_exact([[20, 80], [40, 60]], alternative="less").pvalue
    assert indexed(**given).p_value["impact_ratio", "a"] == pytest.approx(10 * 2 * tail)


def test_the_test_is_fishers_corrected_for_all_pairs_of_compared_groups():
    given = from_counts(a=(39, 173), b=(171, 407), c=(42, 124), d=(2, 2), Unknown=(30, 40))
    table = indexed(**given, unknown="unknown", min_group=10)
    tail = fisher_exact([[39, 134], [171, 236]], alternative="less").pvalue
    assert table.p_value["impact_ratio", "a"] == pytest.approx(3 * 2 * tail)
    assert table.value["selection_rate", "d"] == 1
    assert table.loc["impact_ratio"].loc[["d", "Unknown"]].isna().all(axis=None)
    alone = indexed(**from_counts(a=(39, 173), b=(171, 407), c=(42, 124)))
    for figure in ("impact_ratio", "parity_gap"):
        assert table.loc[figure, ""].equals(alone.loc[figure, ""])
    assert not {"accuracy", "tp", "odds_gap"} & set(table.index.get_level_values("metric"))


def test_weights_count_by_their_effective_size_whatever_their_unit():
    given = from_counts(a=(2, 4), b=(30, 60))
    weight = np.array([1, 1, 4, 0] + [1] * 60)
    table = indexed(**given, weight=weight)
    assert table.loc["selection_rate", "a"][["value", "total"]].tolist() == pytest.approx(
        [1 / 3, 2]
    )
    wilson = binomtest(30, 60).proportion_ci(method="wilson")
    assert table.loc["selection_rate", "b"][["low", "high"]].tolist() == pytest.approx(wilson)
    people = ["shortfall", "ofccp_shortfall"]
    scaled = indexed(**given, weight=1000 * weight)
    pd.testing.assert_frame_equal(scaled.drop(people), table.drop(people))


def test_a_weighted_rate_rests_on_the_effective_size_of_its_own_rows():
    y, decisions, weights = np.array([[1, 1, 1, 0, 0], [1, 1, 0, 1, 0], [1, 1, 4, 9, 9]])
    rows = Decided(["a"], np.zeros(5, int), np.ones(1, bool), decisions, y=y, weights=weights)
    (tpr,) = (m for m in confusion_metrics(rows) if m[:2] == ("tpr", "a"))
    assert tpr.total == pytest.approx(6**2 / 18)
    assert tpr.se == pytest.approx(np.sqrt(1 / 3 * 2 / 3 / tpr.total))


def test_a_top_share_follows_the_weights_of_the_best_rows_in_any_order():
    table = indexed(scores=[1, 4, 2, 3], groups=list("abab"), weight=[5, 1, 2, 2], top="30%")
    assert table.value["selection_rate"].tolist() == pytest.approx([0.3, 0, 1])


def test_a_top_share_takes_no_extra_row_for_rounding():
    table = indexed(scores=range(100), groups=list("ab") * 50, top="7%")  # 0.07 * 100 > 7
    assert table.value["selection_rate", ""] == 0.07


@pytest.mark.parametrize(
    ("options", "selected", "note"),
    [
        ({"top": 1}, 1, "No tie"),
        ({"top": 2}, 3, "not 2: all who tie at 7"),
        ({"top": "50%"}, 4, "No tie"),
        ({"top": 0.45}, 4, "No tie"),
        ({"top": "50%", "weight": [7, 1, 1, 1, 1, 1, 1, 1]}, 4, "takes 1 of"),
        ({}, 4, "above the median"),
        ({"top": 1, "favourable": "low"}, 7, "No tie"),
    ],
)
def test_the_cut_takes_all_who_tie(options, selected, note):
    table = measures(scores=[9, 7, 7, 5, 4, 3, 2, 2], groups=list("abababab"), **options)
    assert table.set_index(KEY).value["selection_rate", ""] == selected / 8
    assert note in table.attrs["notes"][0]


@pytest.mark.parametrize(
    ("counts", "ratio", "note"),
    [
        ({"a": (0, 20), "b": (0, 20)}, np.nan, "Nobody"),
        ({"a": (20, 20), "b": (20, 20)}, 1, "Everybody"),
        ({"a": (5, 20)}, np.nan, "only one group"),
        ({"a": (5, 20), "b": (10, 20), "c": (0, 2)}, 0.5, "Not compared: c (only 2)"),
        ({"a": (5, 20), "b": (8, 20), "unknown": (10, 20)}, 0.625, "unknown (unknown)"),
    ],
)
def test_a_ratio_that_tells_nothing_has_its_reason(counts, ratio, note):
    table = measures(**from_counts(**counts))
    assert table.set_index(KEY).value["impact_ratio", ""] == pytest.approx(ratio, nan_ok=True)
    assert note in table.attrs["notes"][0]


def test_the_notes_say_which_words_fell_on_which_side():
    table = measures(decisions=list("wxyz"), groups=list("abab"), positive_decision=["w", "z"])
    assert table.attrs["notes"] == ["Positive decisions: w, z. Negative: x, y."]


def test_rows_with_no_group_are_left_out_on_request():
    table = measures(decisions=[1, 0, 1, 1], groups=["a", "a", None, "b"], unknown=[None])
    assert table.set_index(KEY).total["selection_rate", ""] == 3
    assert "Left out 1 row with no group." in table.attrs["notes"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"weight": [1, -1, 1, 1]}, "position 1 has -1"),
        ({"weight": [1, 1, None, 1]}, "position 2 has none"),
        ({"weight": [0] * 4}, "0 in every row"),
        ({"weight": [1]}, "one value for each row"),
        ({"min_group": 3}, "fewer than two groups"),
        ({"min_group": "few"}, "a count such as 30"),
        ({"positive": [1, "hired"]}, "'hired' never occurs"),
        ({"top": 2}, "cannot go with decisions"),
        ({"decisions": None}, "decisions or scores"),
        ({"decisions": None, "scores": [1, 2, 3, 4], "top": 5}, "from 1 to all 4"),
        ({"decisions": None, "scores": [1, 2, np.nan, 4]}, "position 2"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(InputError, match=message):
        measures(**{"decisions": [1, 0, 1, 0], "groups": list("aabb")} | options)


def test_tiny_and_unknown_groups_are_set_aside_only_if_two_groups_remain():
    def compared(*, options=(), **groups):
        flags = indexed(**from_counts(**groups), **dict(options)).value["compared"]
        return "".join(flags.index[flags == 1].str[0])

    groups = {"a": (20, 100), "b": (40, 100), "c": (2, 2), "Missing/Unknown": (30, 40)}
    assert compared(**groups) == "ab"
    assert compared(**groups, options={"min_group": 0}) == "abc"
    assert compared(**groups, options={"min_group": 0, "unknown": []}) == "Mabc"
    assert compared(**groups, options={"reference": "C"}) == "abc"
    assert compared(a=(1, 3), b=(2, 3), Unknown=(1, 3)) == "ab"
    assert compared(a=(10, 30), Unknown=(1, 30)) == "Ua"


def test_a_small_group_is_no_reference_and_hides_no_difference():
    table = measures(**from_counts(a=(40, 200), b=(42, 200), few=(18, 20)))
    found = table.set_index(KEY).loc["impact_ratio"]
    assert table.attrs["reference"] == "b"
    assert found.value.tolist() == pytest.approx([40 / 42, 40 / 42, 1, 0.9 / 0.21])
    assert found.p_value["a"] == 1 and found.p_value[""] < 1e-6
    assert "a is selected at 0.22 times the rate of few, beyond chance." in table.attrs["notes"]


def test_the_overall_ratio_is_never_above_one():
    found = indexed(**from_counts(a=(20, 100), b=(40, 100)), reference="a").loc["impact_ratio"]
    assert found.value.tolist() == [0.5, 1, 2]
    assert (found.low[""], found.high[""]) == pytest.approx(
        (1 / found.high["b"], 1 / found.low["b"])
    )


def test_the_regulators_figures():
    value = indexed(**from_counts(a=(39, 200), b=(150, 500), Unknown=(5, 50))).value
    assert value["standard_deviations", "a"] == pytest.approx(2.83, abs=0.005)
    assert value["under_four_fifths", "a"] == 1
    tail = fisher_exact([[39, 161], [150, 350]], alternative="less").pvalue
    assert value["uncorrected_p", "a"] == pytest.approx(2 * tail)
    assert (value["lowest_rate", "a"], value["highest_rate", "a"]) == pytest.approx((0.156, 0.356))
    value = indexed(**from_counts(a=(38, 193), b=(148, 363))).value
    assert round(value["ofccp_shortfall", "a"]) == 27 and round(value["shortfall", "a"]) == 41


@pytest.mark.parametrize("options", [{"threshold": 0.5}, {"top": 70}, {"top": "30%"}])
def test_counts_give_what_their_rows_would(options):
    rng = np.random.default_rng(0)
    columns = {"y": rng.integers(2, size=60), "scores": rng.random(60).round(1)}
    columns["groups"] = rng.choice(["a", "b", "c"], 60)
    count = rng.integers(0, 9, 60)
    rows = {name: np.repeat(column, count) for name, column in columns.items()}
    pd.testing.assert_frame_equal(
        measures(**columns, count=count, **options), measures(**rows, **options)
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_unit_of_unlabelled_scores_changes_nothing(seed):
    rng = np.random.default_rng(seed)
    groups, scores = rng.choice(["a", "b", None], 300), 60 + 40 * rng.random(300)
    first, second = (
        indexed(scores=x, groups=groups, unknown=[None]) for x in (scores, scores / 100)
    )
    pd.testing.assert_frame_equal(first, second)
    expected = (scores > np.median(scores))[groups == "a"].mean()
    assert first.value["selection_rate", "a"] == first.value["above_median", "a"] == expected


def test_series_are_paired_by_their_index():
    people = pd.DataFrame({"team": list("rrrrbbbb"), "hired": [1, 1, 1, 0, 1, 0, 0, 0]})
    shuffled = people.hired.loc[[0, 3, 1, 5, 2, 6, 4, 7]]
    for groups in (people.team, people[["team"]], {"team": people.team}):
        assert indexed(decisions=shuffled, groups=groups).value["impact_ratio", ""] == 1 / 3
    with pytest.raises(InputError, match="different indexes"):
        measures(decisions=shuffled.set_axis(range(1, 9)), groups=people.team)
    with pytest.raises(InputError, match="y has no index to say which it follows"):
        measures([1, 0] * 4, shuffled, people.team)


@pytest.mark.parametrize("words", [["yes", "no"], ["Y", "n "], ["TRUE", "false"], ["1", "0"]])
def test_yes_and_no_need_no_naming(words):
    decisions = [words[at] for at in (0, 1, 1, 1, 0, 0, 1, 1)]
    value = indexed([1, 0, 0, 0, 1, 1, 0, 0], decisions, list("aaaabbbb")).value
    assert (value["impact_ratio", ""], value["accuracy", ""]) == (0.5, 1)
