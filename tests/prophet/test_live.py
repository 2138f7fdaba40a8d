import json

import numpy as np
import pytest
from scipy import stats

from fairsel import InputError, prophet
from fairsel.prophet import Live

PAST = {"a": [1, 2, 2, 5], "b": [0, 2, 3]}
SIZES = {"a": 2, "b": 3}


class Coin(prophet.Rule):
    def __init__(self, chance):
        self.chance = chance

    def start(self, problem, rng):
        self.rng = rng

    def offer(self, value, group, position):
        return self.rng.random() < self.chance


def assert_follows_the_law(rule, arrivals, order):
    rng, trials, picked = np.random.default_rng(0), 400, []
    past = {group: prophet.Distribution(values) for group, values in PAST.items()}
    for seed in range(trials):
        live = Live(rule, past, sizes=SIZES, order=order, seed=seed)
        offers = [(rng.choice(PAST[group]), group) for group in arrivals]
        picked += [offer for offer in offers if live.offer(*offer)]
    law = prophet.exact(rule, distributions=PAST, sizes=SIZES, order=list(arrivals))
    law = law.set_index(["metric", "group"]).exact
    for group in PAST:
        count = sum(name == group for _, name in picked)
        assert stats.binomtest(count, trials, min(law["pick_rate", group], 1)).pvalue > 1e-4
    values = np.pad([value for value, _ in picked], (0, trials - len(picked)))
    assert abs(values.mean() - law["mean_value", ""]) < 4 * stats.sem(values)


@pytest.mark.parametrize("rule", [prophet.FairProphet(), prophet.DPOptimal()])
def test_live_decisions_follow_the_exact_law(rule):
    assert_follows_the_law(rule, "babab", order="interleaved")


def test_the_fair_rule_needs_no_order_in_advance():
    assert_follows_the_law(prophet.FairProphet(), "bbaba", order=None)


@pytest.mark.parametrize("seed", range(4))
def test_saving_between_candidates_changes_nothing(decisions, rule, seed):
    order = list("bbaba") if seed % 2 or rule._plans_ahead else None
    options = {"sizes": SIZES, "order": order, "seed": seed, "lower_is_better": seed > 1}
    known = [1, 2] * 100
    offers = list(zip([1, 2, 2, 2, 1], "bbaba", strict=True))
    kept, saved = (decisions(Live(rule, known, **options), offers, save) for save in (0, 1))
    assert kept == saved
    assert sum(kept[0]) <= 1 and kept[2] == 5


def test_a_scipy_distribution_is_saved_by_name_or_else_as_a_table():
    histogram = stats.rv_histogram(([1, 1], [0, 0.5, 1]))
    for source, named in [(stats.uniform(), True), (histogram, False)]:
        text = Live(prophet.EHKS(), source, n=4).dumps()
        assert (len(text) < 500) == named
        assert [Live.loads(text).offer(value) for value in (0.749, 0.751)] == [False, True]


def test_an_own_rule_is_handed_in_again(decisions):
    live, offers = Live(Coin(0.2), "uniform", n=9, seed=3), [(0.5,)] * 9
    with pytest.raises(InputError, match="pass rule=Coin"):
        Live.loads(text := live.dumps())
    assert decisions(Live.loads(text, rule=Coin(0.2)), offers, True, rule=Coin(0.2)) == decisions(
        live, offers, False
    )


def test_lower_values_can_be_the_better_ones():
    live = Live(prophet.DPOptimal(), [10, 20, 30], n=3, lower_is_better=True)
    assert [live.offer(value) for value in (30, 10, 10)] == [False, True, False]


@pytest.mark.parametrize(
    ("order", "offer", "message"),
    [
        (None, (float("nan"), "b"), "finite number"),
        (None, (1, "c"), "Unknown group"),
        (None, (1,), "Unknown group"),
        (None, (1, "a"), "All 2 candidates of a"),
        ("grouped", (1, "a"), "candidate 3 is of b"),
    ],
)
def test_a_bad_offer_changes_nothing(order, offer, message):
    live = Live(prophet.SC(), PAST, sizes=SIZES, order=order)
    live.offer(1, "a"), live.offer(1, " A")
    before = live.dumps()
    with pytest.raises(InputError, match=message):
        live.offer(*offer)
    assert live.dumps() == before


def test_other_refusals():
    with pytest.raises(InputError, match="Give order="):
        Live(prophet.DPOptimal(), PAST, sizes=SIZES)
    with pytest.raises(InputError, match="same distribution"):
        Live(prophet.FairIID(), ["uniform", "expon"], sizes=SIZES)
    live = Live(prophet.DPOptimal(), "uniform", n=1)
    assert live.offer(-5)
    with pytest.raises(InputError, match="All 1 candidates"):
        live.offer(1)
    with pytest.raises(InputError, match="damaged"):
        Live.loads(live.dumps()[:-9])
    with pytest.raises(InputError, match="no longer makes"):
        Live.loads(json.dumps(json.loads(live.dumps()) | {"taken": None}))
