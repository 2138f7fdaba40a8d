"""What a sweep says of algorithms that it leaves out, and of its runs' warnings."""

from dataclasses import replace

import pytest

from fairsel.sweep.plan._notices import run_warnings

WARNING_MODEL = """
from dataclasses import replace
from fairsel.secretary import Rule
from fairsel.secretary._experiment import Experiment

class First(Rule):
    def offer(self, value, group, time):
        return True

measure = Experiment.measure
Experiment.measure = lambda *given: replace(measure(*given), warnings=["It wobbled."])
"""


@pytest.fixture
def one_class(own_folder):
    """A table in whose group c nobody has the label 1."""
    rows = [f"{'abc'[i % 3]},{i * 7 % 11},{int(i % 3 < 2 and i % 2)}" for i in range(120)]
    (own_folder / "t.csv").write_text("\n".join(["race,x,y", *rows]))
    return "dataset=table_classify", "dataset.path=t.csv", "dataset.group=race", "dataset.label=y"


def test_each_standard_algorithm_that_is_left_out_is_named_once_with_its_reason(plan, one_class):
    everything = {run.setting.recipe.algorithm for run in plan("dataset=synthetic_classify").runs}
    made = plan(*one_class, "seed=0,1", "dataset.test_size=0.3,0.4")
    missing = everything - {run.setting.recipe.algorithm for run in made.runs}
    assert "reweighing" in missing
    assert all(" ".join(made.notes).count(name) == 1 for name in missing)
    assert all("on table_classify: " in line and "c has label 1" in line for line in made.notes)


def test_an_algorithm_that_fits_some_settings_is_counted(plan, one_class):
    notes = plan(*one_class, "dataset.groups=[a,b],[a,c]").notes
    assert "reweighing (1 of 2 settings)" in " ".join(notes)


def test_an_algorithm_of_another_kind_makes_no_noise(plan, one_class):
    assert plan("dataset=synthetic_classify").notes == []
    audit = ("dataset=table_audit", "dataset.score=x", "dataset.threshold=5")
    assert plan(*one_class, *audit).notes == []


def test_a_warning_is_said_once_with_its_settings_and_counts(compute):
    records = compute("algorithm=sa", "algorithm.thresholds=0.3,0.5", "seed=0,1").records
    assert run_warnings(records) == []
    said = [["Slow.", "Slow."], ["Slow."], ["Slow.", "Odd."], []]
    warned = [replace(record, warnings=own) for record, own in zip(records, said, strict=True)]
    name = "synthetic_equal sa algorithm.thresholds"
    assert run_warnings(warned) == [
        f"Warning for {name}=0.3 (2 of 2 runs), {name}=0.5 (1 of 2 runs): Slow.",
        f"Warning for {name}=0.5 (1 of 2 runs): Odd.",
    ]


@pytest.mark.slow
def test_the_command_shows_the_warnings_of_new_and_resumed_runs(cli):
    (cli.folder / "mine.py").write_text(WARNING_MODEL)
    words = ("-m", "algorithm=custom", "algorithm._target_=mine.First", "trials=3", "seed=0,1")
    line = "Warning for synthetic_equal First trials=3 (2 of 2 runs): It wobbled."
    for state in "2 runs.", "0 to compute":
        ran = cli(*words, "ray.workers=0", "report=false")
        assert state in ran.stderr and ran.stderr.count(line) == 1
