import pytest

from fairsel import InputError
from fairsel.prophet import (
    SC,
    DPSeats,
    FairSeats,
    Live,
    Offline,
    Rule,
    Static,
    check_rule,
    exact,
    simulate,
    thresholds,
)

SIX = {
    "distributions": {"A": [0] * 5 + [3] * 3 + [10] * 2, "B": [1, 1, 4, 4, 4]},
    "sizes": [3, 3],
    "order": list("ABABAB"),
    "seats": 3,
}


class Never(Rule):
    def offer(self, value, group, position):
        return False


@pytest.mark.parametrize("engine", ["fast", "stream"])
@pytest.mark.parametrize(
    "rule, floors, total",
    [
        (Offline(), {"B": 2}, 13.082592),
        (DPSeats(), {"B": 2}, 12.540160),
        (Static(), None, 11.347145),
        (FairSeats(), None, 11.4),
        (FairSeats(common=True), None, 11.920055),
    ],
)
def test_both_engines_meet_the_law(rule, floors, total, engine):
    found = simulate(rule, **SIX, floors=floors, engine=engine, trials=1500)
    assert found.query("metric == 'total_value'").exact.item() == pytest.approx(total, abs=5e-7)
    assert (abs(found.value - found.exact) <= 4 * found.se + 1e-6).all()


def test_the_two_costs():
    law = exact(DPSeats(), **SIX, floors={"B": 2}).query("group == ''").set_index("metric").exact
    assert law["online_cost"] == pytest.approx(13.082592 - 12.540160, abs=1e-6)
    assert law["bounds_cost"] == pytest.approx(14.159712 - 13.082592, abs=1e-6)
    assert law["value_without_bounds"] == pytest.approx(13.428000, abs=1e-6)


def test_a_users_rule_is_guarded():
    found = simulate(Never(), **SIX, floors={"B": 3}, trials=20).set_index(["metric", "group"])
    assert found.value["seats", "B"] == found.value["forced_seats", ""] == 3
    check_rule(Never(), distributions="uniform", n=5, seats=2)


def test_live(decisions):
    offers = list(zip([10, 1, 10, 1, 10, 1], "ABABAB", strict=True))
    for save in False, True:
        live = Live(DPSeats(), **SIX, floors={"B": 2})
        assert decisions(live, offers, save)[0] == [True, False, False, True, False, True]


def test_dp_seats_takes_a_value_that_equals_its_threshold():
    assert Live(DPSeats(), [1, 2, 3], n=2, seats=1).offer(2)


@pytest.mark.parametrize("fill, total", [(True, 0), (False, 0.5)])
def test_dp_seats_declines_a_loss_only_if_seats_may_stay_empty(fill, total):
    law = exact(DPSeats(), distributions=[-1, 1], n=1, seats=1, fill=fill)
    assert law.query("metric == 'total_value'").exact.item() == pytest.approx(total)


def test_fair_seats_gives_unequal_shares():
    law = exact(FairSeats(), **SIX, p=[0.3, 0.7])
    assert law.query("metric == 'pick_share'").exact.tolist() == pytest.approx([0.3, 0.7])


def test_thresholds():
    assert thresholds(Static(), **SIX).threshold.nunique() == 1
    assert thresholds(SC(), "uniform", n=2).threshold.tolist() == pytest.approx([0.5**0.5] * 2)


def test_bad_input():
    with pytest.raises(InputError, match="seats is 3"):
        exact(SC(), **SIX)
    with pytest.raises(InputError, match="limits are 100,000 states"):
        exact(DPSeats(), distributions="uniform", n=100_000, seats=1000)
