"""Known truths in untidy tables, and what the first screen then says."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

from fairsel import InputError
from fairsel.audit._tally import Tally
from fairsel.audit.findings._words import ABOVE, BELOW, UNCERTAIN, judged, verdict
from fairsel.classify import fisher
from fairsel.report._contents import sections

KEYS = ("group=sex", "decision=hired")
STAGES = ("group=sex", "stages=[screen,interview,offer]")


@pytest.fixture
def hired(rows_of):
    """`hired(f=(10, 50))`: 10 of 50 in the group f."""

    def hired(words=("yes", "no"), **groups):
        kinds = [
            (x, *pair)
            for x, (k, n) in groups.items()
            for pair in zip(words, (k, n - k), strict=True)
        ]
        return rows_of("sex hired", *kinds)

    return hired


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        (("Yes", ""), []),
        (("x", " "), []),
        ((1, None), []),
        (("Hired", ""), ["positive_decision=hired"]),
        (("", "Rejected"), ["positive_decision=blank"]),
        (("", "Rejected"), ["favourable=blank"]),
    ],
)
def test_blanks_beside_one_word_are_the_other_decision(audit, hired, words, keys):
    found = audit(hired(words, f=(10, 50), m=(25, 50)), *KEYS, *keys)
    assert found.values["impact_ratio", "f"] == pytest.approx(0.4)


def test_blanks_are_not_selected_if_every_word_is(audit, hired):
    people = hired(("Hired", ""), f=(10, 50), m=(25, 50))
    people.loc[people.index[people.hired == "Hired"][:5], "hired"] = "Offered"
    found = audit(people, *KEYS, "positive_decision=[Hired,Offered]")
    assert found.values["impact_ratio", "f"] == pytest.approx(0.4)


def test_blanks_beside_a_refusal_are_not_guessed_at(audit, hired):
    with pytest.raises(InputError, match=r"only 'No' and blanks.*positive_decision=blank"):
        audit(hired(("", "No"), f=(10, 50), m=(25, 50)), *KEYS)


def test_blanks_beside_both_decisions_are_missing_and_said(audit, hired):
    people = pd.concat([hired(f=(10, 20), m=(25, 50)), hired(("", ""), f=(0, 30))])
    assert "leave out 30 rows with no hired" in audit(people, *KEYS).screen[-1]


def test_a_small_reference_hides_no_difference(audit, hired):
    found = audit(hired(isle=(23, 30), north=(150, 200), south=(112, 200)), *KEYS)
    first = found.findings[0]
    assert (first.subject, first.against, first.kind) == ("south", "north", "difference")
    assert first.estimate == pytest.approx(0.747, abs=5e-4)
    assert "lower than north" in str(next(sections(found.runs)).blocks[0].rows[0])


def test_a_named_reference_hides_no_difference(audit, hired):
    found = audit(hired(f=(20, 100), m=(40, 100)), *KEYS, "reference=F")
    assert found.values["impact_ratio", "m"] == 2
    assert (
        "f was selected at 0.50" in found.screen[0] and "m was selected at 2.00" in found.screen[0]
    )
    nobody = audit(hired(f=(0, 100), m=(40, 100)), *KEYS, "reference=f")
    assert "f was selected at 0.00" in nobody.screen[0] and "undefined" in nobody.screen[1]
    assert list(sections(nobody.runs))


def test_a_small_group_does_not_blur_the_ratio_of_two_large_ones(audit, hired):
    large = {"f": (770, 2728), "m": (826, 2785)}
    table = next(sections(audit(hired(**large, x=(8, 30)), *KEYS).runs)).blocks[0]
    assert [(row[0], row[6]) for row in table.rows[:2]] == [("x", UNCERTAIN), ("f", ABOVE)]


def test_a_tiny_group_that_is_shut_out_comes_first(audit, hired):
    first, second = audit(hired(a=(900, 1000), b=(900, 1000), c=(0, 25)), *KEYS).screen
    assert "c (0 of 25)" in first and "too far below" in first and "surely above" in second


def test_every_group_under_four_fifths_is_on_the_first_screen(audit, hired):
    low = {f"g{k}": (k, 100) for k in range(20, 38, 2)}
    screen = " ".join(audit(hired(top=(50, 100), near=(45, 100), **low), *KEYS).screen)
    assert all(group in screen for group in low) and "near" not in screen


def test_scores_are_cut_at_the_median_of_everyone(audit):
    rng = np.random.default_rng(0)
    people = pd.DataFrame(
        {"sex": rng.choice(["f", "m", None], 600), "score": rng.normal(70, 8, 600)}
    )
    people["score"] += np.select([people.sex == "m", people.sex.isna()], [3, -9])
    rates = (people.score > people.score.median()).groupby(people.sex).mean()
    for unit in (1, 100):
        found = audit(people.assign(score=people.score / unit), "group=sex", "score=score")
        assert found.values["impact_ratio", "f"] == pytest.approx(rates.f / rates.m)
        assert found.values["above_median", "f"] == found.values["selection_rate", "f"]
        assert "f scored above the median at" in found.screen[0]


@pytest.fixture
def funnel(rows_of):
    def funnel(unreached, yes="yes", no="no"):
        kinds = []
        for sex, counts in {"f": (200, 160, 20, 20), "m": (200, 100, 50, 50)}.items():
            ways = [no, unreached, unreached], [yes, no, unreached], [yes, yes, no], [yes] * 3
            kinds += [(sex, *way, n) for way, n in zip(ways, counts, strict=True)]
        return rows_of("sex screen interview offer", *kinds)

    return funnel


def test_each_stage_is_judged_among_those_who_reached_it(audit, funnel):
    found = audit(funnel(""), *STAGES)
    ratios = [found.values["stage_ratio", f"{x}: f"] for x in ("screen", "interview", "offer")]
    assert ratios == pytest.approx([1, 0.4, 1])
    assert found.values["impact_ratio", "f"] == pytest.approx(0.4)
    assert "f passed every stage at 0.40 times" in found.screen[0]
    assert "f passed interview at 0.40 times the rate of m: 20% (40 of 200)" in found.screen[1]
    assert "surely below" in found.screen[0] and "could be chance" not in " ".join(found.screen)
    assert "surely above four-fifths, and does not prove a difference" in found.screen[2]
    for table in (funnel("no"), funnel("N/A"), funnel("", "x", ""), funnel("no", "Pass", "Failed")):
        other = audit(table, *STAGES)
        assert other.values == found.values and other.screen == found.screen


def test_a_stage_comes_first_if_another_makes_up_for_it(audit, rows_of):
    kinds = [("f", "no", "", 300), ("f", "yes", "no", 20), ("f", "yes", "yes", 80)]
    kinds += [("m", "no", "", 200), ("m", "yes", "no", 120), ("m", "yes", "yes", 80)]
    people = rows_of("sex screen offer", *kinds)
    people["site"] = np.arange(len(people)) % 2
    for keys in ([], ["within=site"]):
        found = audit(people, "group=sex", "stages=[screen,offer]", *keys)
        assert found.values["impact_ratio", ""] == 1
        assert (found.findings[0].metric, found.findings[0].kind) == ("stage_ratio", "difference")
        assert list(sections(found.runs))


def test_nobody_passes_a_stage_that_they_never_reached(audit):
    text = "sex,screen,interview,offer\nf,yes,yes,yes\nm,yes,no,\nm,yes,,yes\n"
    with pytest.raises(InputError, match="row 4 passes offer, but did not pass interview"):
        audit(text, *STAGES)


CELLS = st.tuples(st.integers(1, 120), st.floats(0, 1))


@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=2))
def test_no_ratio_is_both_chance_and_surely_below_and_no_difference_is_hidden(cells):
    people, rates = np.moveaxis(np.array(cells), 2, 0)
    selected = np.rint(people * rates)
    tally = Tally(list("abc"), np.ones(3, bool), people, selected, selected, people)
    found = tally.comparison
    for impact in [*found.impacts, *found.sure]:
        assert impact.is_beyond_chance or verdict(judged(impact)) != BELOW
    if len(cells) == 1:
        lower = selected / people > (selected / people).T
        differs = lower & (3 * fisher(selected.T, people.T, selected, people) < 0.05)
        assert {x.group for x in found.sure} == set(np.array(list("abc"))[differs.any(axis=1)])
