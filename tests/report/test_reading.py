"""What a stranger could misread: false precision, advice that cannot be followed, and repeats."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from fairsel.core import Question
from fairsel.report import Runs, Table
from fairsel.report._contents import sections
from fairsel.report._explain import explained
from fairsel.report._results import as_table
from fairsel.report._warnings import notices

HIRING = Path(__file__).parents[2] / "examples" / "hiring.csv"
AUDIT = ("dataset=table_audit", f"dataset.path={HIRING}", "dataset.decision=Outcome")
AUDIT += ("dataset.positive_decision=Hired",)


def blocks(runs, kind):
    return [x for section in sections(runs) for x in section.blocks if isinstance(x, kind)]


def key_of(runs):
    key, _ = explained(runs, list(sections(runs)))
    return {name: meaning for part in key for name, meaning in part.meanings.items()}


def shifted(seeds):
    scores = np.random.default_rng(0).normal(100, 30, seeds)
    table = pd.DataFrame({"algorithm": np.repeat(["a", "b"], seeds), "seed": [*range(seeds)] * 2})
    return Runs(as_table(table.assign(score=[*(scores + 0.3), *scores])))


def test_a_constant_difference_has_no_interval():
    runs = shifted(20)
    assert "or 0.3 higher in all 20 seeds." in str(next(sections(runs)).findings[0])
    (table,) = (x for x in blocks(runs, Table) if "A − B" in x.columns)
    assert str(table.rows[0][table.columns.index("A − B")]) == "0.3000"


def test_a_change_that_changed_nothing_is_the_same_and_not_0_higher():
    table = pd.DataFrame({"algorithm": ["old"] * 3 + ["new"] * 3, "seed": [0, 1, 2] * 2})
    table["score"] = [0.5, 0.7, 0.6] * 2
    runs = Runs(as_table(table), question=Question(baseline="old"))
    assert "or the same in all 3 seeds." in str(next(sections(runs)).findings[0])


def test_one_seed_is_promised_no_interval_and_no_flips():
    for table in blocks(shifted(1), Table):
        assert "interval" not in table.caption and "Order flips" not in table.columns


def test_options_that_all_runs_share_are_in_the_key_and_not_in_long_titles(compute):
    keys = ("dataset.sizes={women:9,men:9}", "dataset.seats=4", "dataset.floors.women=1,2")
    runs = Runs(compute(*keys, "trials=10", "algorithm=offline"))
    titles = [scenario.title for scenario in runs.scenarios()]
    assert titles == [f"synthetic_equal (floors={{women:{n}}})" for n in (1, 2)]
    assert key_of(runs)["Options"] == "In every run: sizes={women:9,men:9} seats=4 trials=10."


def test_the_key_names_every_audited_column(compute):
    key = key_of(Runs(compute(*AUDIT, "dataset.group=Sex,Race")))
    assert "the groups from Sex or Race" in key["hiring.csv"]
    assert "By Sex: " in key["Groups"] and "By Race: " in key["Groups"]


def test_many_warnings_of_one_kind_do_not_bury_another(compute):
    results = compute("algorithm=sa", "trials=10", "seed=0..9")
    texts = [f"The fit did not converge in {n} steps." for n in range(9)] + ["A column is empty."]
    records = [replace(r, warnings=[x]) for r, x in zip(results.records, texts, strict=True)]
    *_, rest, other = lines = [x.text for x in notices(Runs(replace(results, records=records)))]
    assert len(lines) == 6 and "5 more like these" in rest and other.startswith(texts[-1])


def test_noise_does_not_make_a_fair_rule_read_as_unfair(compute, findings_of):
    text = findings_of(compute("dataset.sizes=[50,50,50,50]", "algorithm=fair", "trials=50"))
    assert "(fair) gives every group its target share" in text
