"""What the page tells a stranger: names, warnings, curves and methods."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from benchmarks._memory_store import MemoryStore
from fairsel.core import (
    PrintOnly,
    Record,
    Results,
    built_in_families,
    descriptions,
    family_named,
    notes_to_store,
)
from fairsel.report import Definitions, Plot, Runs, Section, Table, digest
from fairsel.report._contents import sections
from fairsel.report._explain import explained
from fairsel.report._names import dataset_names
from fairsel.report._swept import axis_of
from fairsel.report._warnings import notices
from fairsel.report.general import _curves
from fairsel.report.general._methods import paragraphs
from fairsel.sweep import Composer, read_request, sweep


def key_of(results):
    runs = Runs(results)
    key, _ = explained(runs, list(sections(runs)))
    return {name: text for part in key for name, text in part.meanings.items()}


@pytest.fixture(scope="module")
def staff(tmp_path_factory):
    """Most of Engineering has no value, and four in Sales tie for best."""
    rows = [f"e{i},Engineering,{'NA' if i < 25 else i}" for i in range(30)]
    rows += [f"s{i},Sales,{min(i, 26)}" for i in range(30)]
    path = tmp_path_factory.mktemp("staff") / "staff.csv"
    path.write_text("\n".join(["id,dept,minutes", *rows]))
    keys = [f"dataset.path={path}", "dataset.value=minutes", "dataset.group=dept"]
    return ["dataset=table", *keys, "algorithm=sa,fair", "ray.workers=0"]


@pytest.fixture(scope="module")
def sizes(compute):
    return compute("dataset=synthetic_prophet", "dataset.sizes=[5,5],[50,50]", "trials=300")


@pytest.fixture(scope="module")
def grid(compute):
    keys = ["dataset.sizes=[20,20]", "dataset.seats=4,8", "dataset.floors={g1:0%},{g1:50%}"]
    return compute(*keys, "algorithm=diverse,virtual", "trials=50")


def test_everything_built_in_has_a_description():
    for group in "algorithm", "dataset":
        for name, found in descriptions(group).items():
            assert found.summary, name
            if (group, name) not in [("algorithm", "all"), ("algorithm", "custom")]:
                assert re.fullmatch(r"[A-Z\d].{15,}\.", found.text), name
    for family in map(family_named, built_in_families()):
        assert set(family.algorithms) <= set(descriptions("algorithm"))
        assert family.terms.problem or not family.metrics
        meanings = [info.meaning for info in family.metrics.values()]
        assert all(text.endswith(".") for text in [*meanings, *family.terms.glossary.values()])


def test_the_key_explains_the_names_in_the_findings(sizes):
    key = key_of(sizes)
    assert {"synthetic_prophet", "sc", "dp_fair", "FairOpt", "p", "seed"} <= set(key)
    assert "g1 has 5 candidates and g2 has 5" in key["Groups"]
    assert {m.metric for r in sizes.records for m in r.metrics} <= set(
        family_named("prophet").metrics
    )


def test_a_word_is_explained_once_after_the_block_that_first_uses_it(sizes):
    folded = Table(["Metric"], [["pick_share"]], "More", folded=True)
    blocks = ["Holm's p is small.", "The fair_ratio is low.", "The fair_ratio again.", folded]
    _, (section,) = explained(Runs(sizes), [Section("Title", blocks)])
    told = [list(b.meanings) if isinstance(b, Definitions) else b for b in section.blocks]
    assert told == [blocks[0], ["Holm's p"], blocks[1], ["fair_ratio"], *blocks[2:], ["pick_share"]]
    assert all(block.folded for block in section.blocks if isinstance(block, Definitions))


def test_a_users_algorithm_is_not_described_as_its_namesake(sizes):
    own = [replace(r, params=r.params | {"algorithm._target_": "my.SC"}) for r in sizes.records]
    assert key_of(Results(own))["sc"].endswith("my.SC.")


def test_files_go_by_their_names_unless_those_clash(sizes):
    def names(*uses):
        record = sizes.records[0]
        return dataset_names(
            [replace(record, dataset=kind, changed={"dataset.path": x}) for kind, x in uses]
        )

    assert names(("table", "a/x.csv"), ("table", "y.csv")) == ["x.csv", "y.csv"]
    assert names(("table", "a/x.csv"), ("table", "b/x.csv")) == ["a/x.csv", "b/x.csv"]
    assert names(("table", "x.csv"), ("table_prophet", "x.csv"))[1] == "x.csv as table_prophet"


def test_notes_reach_the_page_of_new_resumed_and_stored_runs(staff, caplog):
    store, composer = MemoryStore(), Composer()
    for seeds in "seed=0", "seed=0", "seed=0,1":
        caplog.clear()
        with caplog.at_level("INFO", "fairsel"):
            results = sweep(read_request([*staff, seeds], composer), lambda options: store).results
        stored = Results([Record.loads(record.dumps()) for record in results.records])
        lines = [x.text for x in notices(Runs(results))]
        assert lines == [x.text for x in notices(Runs(stored))]
        assert len(lines) == 3 and all(line.startswith("staff.csv: ") for line in lines)
        for fact in (
            "Left out 25 rows",
            "Engineering loses 25 of its 30",
            "4 in Sales share the value 26",
        ):
            assert " ".join(lines).count(fact) == caplog.text.count(fact) == 1
        assert "Read 60 rows" in caplog.text
    assert "with the values from minutes" in key_of(results)["staff.csv"]
    assert digest(Runs(results))[0][0].title == "staff.csv, 2 seeds"


def test_algorithms_that_were_left_out_are_stored(sizes):
    stored = Results([Record.loads(sizes.records[0].dumps())])
    assert notices(Runs(stored))[0].text.startswith("Left out fair_iid on synthetic_prophet: ")


def test_stored_notes_are_bounded():
    kept = notes_to_store([PrintOnly("Read 5 rows."), *(f"{i} {'x' * 5000}" for i in range(500))])
    assert kept[0].startswith("0 x") and "470 more" in kept[-1] and len("".join(kept)) < 25_000


@pytest.mark.parametrize(
    ("values", "label", "places"),
    [
        ([None, 1, 0.5, "auto"], "k", [1, 0.5]),
        ([0, "20%", "45 %", 7], "k (%)", [0, 20, 45]),
        ([["10%", 0], ["30%", 0]], "k #1 (%)", [10, 30]),
        ([{"a": 1, "b": 1}, {"a": 4, "b": 4}], "k (each)", [1, 4]),
        ([[10, 100], [20, 200]], "k #1, among others", [10, 20]),
        ([[0.3, 0.7], [0.6, 0.4]], "k #1, among others", [0.3, 0.6]),
    ],
)
def test_values_find_their_places_on_an_axis(values, label, places):
    axis = axis_of("k", values)
    assert (axis.label, list(axis.places.values())) == (label, places)


@given(st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=3), max_size=5))
def test_different_lists_never_share_a_place(values):
    axis = axis_of("k", values)
    assert axis is None or len(set(axis.places.values())) == len(set(map(tuple, values)))


def test_the_entries_of_a_list_are_never_added_up():
    assert axis_of("edges", [[40], [30, 40, 50, 60]]) is None


def test_words_and_flags_have_no_axis():
    assert axis_of("k", ["row", "random"]) is axis_of("k", [True, False]) is None


def test_lists_of_sizes_give_curves_and_one_table(sizes):
    found = _curves.curves_over(Runs(sizes).cases(), "dataset.sizes")["synthetic_prophet"]
    assert [curve.x for curve in found] == [[5, 50]] * 6
    (brief,), _ = digest(Runs(sizes))
    assert brief.title == "synthetic_prophet trials=300, 1 seed"
    assert brief.columns[:2] == ["algorithm", "sizes"]
    assert [row[:2] for row in brief.rows if row[0] == "sc"] == [["sc", "[5,5]"], ["sc", "[50,50]"]]


def test_two_keys_give_a_heat_map_and_panels(grid):
    (section,) = _curves.sections(Runs(grid))
    assert [block.name for block in section.blocks if isinstance(block, Plot)] == [
        "grid dataset.seats dataset.floors.g1 (%)",
        "curve dataset.seats",
        "curve dataset.floors.g1",
    ]
    assert "As dataset.seats goes from 4 to 8, the total value" in str(section.findings[0])


@pytest.mark.slow
def test_the_figures_of_two_keys_are_drawn(grid, written):
    assert "grid_dataset_seats_dataset_floors_g1.pdf" in written(grid).figures


def test_a_mitigations_cost_stands_beside_its_gain(compute, findings_of):
    results = compute("dataset=synthetic_classify", "algorithm=baseline,reweighing", "seed=0,1")
    baseline, reweighing = Runs(results).cases()
    said = re.search(
        r"and (\S+) points with rew.*? takes accuracy from (\S+)% to (\S+)%", findings_of(results)
    )
    figures = [(reweighing, "odds_gap"), (baseline, "accuracy"), (reweighing, "accuracy")]
    for text, (case, metric) in zip(said.groups(), figures, strict=True):
        assert float(text) == round(100 * case.summary(metric).mean, len(text.partition(".")[2]))
    (methods,) = paragraphs(Runs(results))
    assert all(
        text in methods for text in ["2 runs each (seed 0 to 1)", "30%", "Nadeau", "one-sided"]
    )


def test_the_methods_name_no_test_that_one_seed_cannot_have(sizes):
    (methods,) = paragraphs(Runs(sizes))
    assert "300 trials" in methods and "Exact values" in methods
    assert "Student" not in methods and "Holm" not in methods
