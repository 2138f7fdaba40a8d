"""What leads the page of a sweep with one seat."""

from fairsel.report import Plot, Runs
from fairsel.report._contents import sections

SMALL = ("dataset.sizes=[5,15,30]", "trials=300")


def answer(results):
    """The first finding, which must lead, with a picture that the page has."""
    runs = Runs(results)
    found = runs.answers[0]
    plots = [x.name for s in sections(runs) for x in s.blocks if isinstance(x, Plot)]
    assert found.role == "answer" and found.picture in plots
    return found


def test_a_sweep_of_thresholds_finds_the_known_optimum(compute):
    keys = ("algorithm=sa", "algorithm.thresholds=0.1,0.37,0.8")
    text = str(answer(compute(*SMALL, *keys)))
    assert "37% of the time (37% in theory) with the classic rule (sa)" in text


def test_the_seed_leads_where_it_changes_who_is_picked(compute):
    results = compute(*SMALL, "algorithm=sa,fair", "seed=0..9")
    assert answer(results).picture == "seeds secretary"
    case = Runs(results).cases()[0]
    assert case.measure("pick_rate", "g3").name == "chance of picking from the largest group (g3)"
    assert case.measure("pick_rate", "g2").name == "chance of picking from the group g2"


def test_steady_shares_lead_with_the_doubt_that_they_rest_on_one_candidate(compute, tmp_path):
    rows = [f"{i},{'north' if i == 39 or i < 19 else 'south'}" for i in range(40)]
    (tmp_path / "t.csv").write_text("\n".join(["score,side", *rows]))
    keys = (f"dataset.path='{tmp_path}/t.csv'", "dataset.value=score", "dataset.group=side")
    results = compute("dataset=table", *keys, "algorithm=sa,fair", "trials=2000", "seed=0..3")
    found, doubt = answer(results), Runs(results).answers[1]
    assert (found.subject, found.group) == ("sa", "north")
    assert "to the group north (target 50%)" in str(found) and "None of 4 seeds" in str(found)
    assert "(fair) gives every group its target share" in str(found)
    assert doubt.role == "doubt" and "Remove the best one" in str(doubt)
