import json
from collections import Counter
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from fairsel import InputError, prophet
from fairsel.secretary import SA, Fair, Live, Problem, Rule, exact
from fairsel.secretary._instance import Instance
from fairsel.secretary.engines._walk import walk_picks
from fairsel.selection import Candidates

pytestmark = pytest.mark.filterwarnings("ignore:Heavy ties")

VALUES, GROUPS = [2, 2, 2, 1, 0, 0, 0, -1], list("aaaaabbb")
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


class Coin(Rule):
    def __init__(self, chance):
        self.chance = chance

    def start(self, problem, rng):
        self.rng, self.left = rng, sum(problem.sizes.values())

    def offer(self, value, group, time):
        self.left -= 1
        return self.left == 0 or self.rng.random() < self.chance


def picks_by_deadline(rule, values, groups, trials, shown=lambda order: order, **options):
    rng, picks, names = np.random.default_rng(0), Counter(), sorted(set(groups))
    for seed in range(trials):
        live = Live(rule, names, start=10, deadline=30, seed=seed, **options)
        times = rng.uniform(10, 30, len(values))
        for i in shown(np.argsort(times)):
            picks[groups[i]] += live.offer(values[i], groups[i], times[i])
    return picks


def pick_rates(*args, **options):
    return exact(*args, **options).query("metric == 'pick_rate'").set_index("group").exact


@pytest.mark.slow
def test_with_a_deadline_live_decisions_follow_the_exact_law(built_in, plausible):
    picks = picks_by_deadline(built_in, VALUES, GROUPS, 2000, p=[0.3, 0.7])
    law = pick_rates(built_in, VALUES, GROUPS, p=[0.3, 0.7])
    assert all(plausible(picks[group], 2000, law[group]) for group in "ab")


@pytest.mark.slow
def test_they_do_so_on_ufrgs_with_its_ties(ufrgs, plausible):
    """Those below their group's best so far are left out, which spares most of the offers."""
    values, groups = ufrgs
    female = np.array(groups) == "female"

    def contenders(order):
        seen, own = values[order], female[order]
        best = [np.maximum.accumulate(np.where(side, seen, -np.inf)) for side in (own, ~own)]
        return order[seen >= np.where(own, *best)]

    picks = picks_by_deadline(Fair(), values, groups, 1000, contenders)
    law = pick_rates(Fair(), values, groups)
    assert all(plausible(picks[group], 1000, law[group]) for group in ("female", "male"))


@pytest.mark.parametrize("rule", [Fair(), SA(), Fair(thresholds=[0.25, 0.5])], ids=repr)
@pytest.mark.parametrize("lower", [False, True])
def test_with_a_count_it_picks_whom_the_sweep_picks_at_times_i_over_n(rule, lower):
    rng, p = np.random.default_rng(0), {"a": 0.6, "b": 0.4}
    people = Candidates(("a", "b"), np.arange(12) % 2, rng.normal(size=12), None, lower).ranked
    instance = Instance(people, Problem(people.sizes, p))
    for _ in range(40):
        order = rng.permutation(12)
        arrivals = [(order[None], np.arange(1, 13)[None] / 12)]
        swept, _ = walk_picks(instance, rule, lambda *_, given=arrivals: given, 1, rng)
        live = Live(rule, ["a", "b"], n=12, p=p, lower_is_better=lower)
        taken = [i for i in order if live.offer(people.values[i], "ab"[people.groups[i]])]
        assert taken == swept.tolist()


def test_a_tie_is_won_half_the_time(plausible):
    lives = [Live(SA(thresholds=0.5), ["a"], n=2, seed=seed) for seed in range(400)]
    assert not any(live.offer(5, "a") for live in lives)
    assert plausible(sum(Live.loads(live.dumps()).offer(5, "a") for live in lives), 400, 0.5)


@pytest.mark.parametrize("clock", ["count", "number", "date"])
def test_saving_between_candidates_changes_nothing(decisions, built_in, clock):
    hours = [NOON + timedelta(hours=hour) for hour in range(9)]
    options, times = {
        "count": ({"n": 8}, [None] * 8),
        "number": ({"deadline": 8}, range(8)),
        "date": ({"start": hours[0], "deadline": hours[8]}, hours[:8]),
    }[clock]
    offers, taken = list(zip([1] * 8, "abababab", times, strict=True)), set()
    for seed in range(12):
        options |= {"seed": seed, "lower_is_better": seed > 5, "p": {"b": 0.4, "a": 0.6}}
        kept, saved = (decisions(Live(built_in, ["a", "b"], **options), offers, s) for s in (0, 1))
        assert kept == saved and sum(kept[0]) <= 1 and kept[2] == 8
        taken.add(kept[1])
    assert len(taken) > 2


def test_the_time_is_now_unless_given():
    now, day = datetime.now(), timedelta(days=1)
    assert not Live(SA(), ["a"], deadline=now + day).offer(1, "a")
    assert Live(SA(), ["a"], start=now - day, deadline=now + day).offer(1, "a")


def test_an_own_rule_is_handed_in_again(decisions):
    live, offers = Live(Coin(0.2), {"a": 9}, n=9, seed=3), [(1, "a")] * 9
    text = live.dumps()
    with pytest.raises(InputError, match="pass rule=Coin"):
        Live.loads(text)
    with pytest.raises(InputError, match=r"saved with Coin\(0.2\), not Coin\(0.3\)"):
        Live.loads(text, rule=Coin(0.3))
    restored = Live.loads(text, rule=Coin(0.2))
    assert decisions(restored, offers, True, rule=Coin(0.2)) == decisions(live, offers, False)


@pytest.mark.parametrize(
    ("offer", "cause"),
    [
        ((float("nan"), "a", 6), "finite number"),
        (("7", "a", 6), "finite number"),
        ((1, "c", 6), "Unknown group"),
        ((1, "a"), "time must be a number"),
        ((1, "a", NOON), "time must be a number"),
        ((1, "a", 4), "before the last candidate"),
        ((1, "a", 11), "past the deadline"),
    ],
)
def test_a_bad_offer_changes_nothing(offer, cause):
    live = Live(Fair(), ["a", "b"], deadline=10)
    live.offer(1, " A", 5)
    before = live.dumps()
    with pytest.raises(InputError, match=cause):
        live.offer(*offer)
    assert live.dumps() == before


@pytest.mark.parametrize(
    ("rule", "groups", "options", "cause"),
    [
        (Fair(), ["a"], {}, "Give either n="),
        (Fair(), ["a"], {"n": 3, "deadline": 1}, "Give either n="),
        (Fair(), ["a"], {"start": 2, "deadline": 1}, "must come after the start"),
        (Fair(), "ab", {"n": 3}, "must list"),
        (Fair(), ["a", "A"], {"n": 3}, "different names"),
        (Fair(), ["a"], {"n": 3, "p": "proportional"}, "needs sizes"),
        (Coin(0.2), ["a"], {"n": 3}, "needs the groups' sizes"),
    ],
)
def test_a_bad_start(rule, groups, options, cause):
    with pytest.raises(InputError, match=cause):
        Live(rule, groups, **options)


def test_other_refusals():
    live = Live(SA(), ["a"], n=1)
    assert live.offer(1, "a") and live.taken == 1
    with pytest.raises(InputError, match="All 1 candidates"):
        live.offer(2, "a")
    state = json.loads(live.dumps())
    for text, cause in [
        (live.dumps()[:-9], "damaged"),
        (json.dumps(state | {"taken": None}), "no longer makes"),
        (json.dumps(state | {"format_version": 99}), "Upgrade fairsel"),
        (prophet.Live(prophet.SC(), [1, 2], n=2).dumps(), "for fairsel.prophet"),
    ]:
        with pytest.raises(InputError, match=cause):
            Live.loads(text)
