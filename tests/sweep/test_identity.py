import importlib
import re
import sys

import pytest
from hypothesis import given, strategies as st
from mlflow.utils.validation import _validate_metric_name

from fairsel.store.layout._names import metric_key
from fairsel.sweep.isolate._sources import code_of

RULE = """
from fairsel.secretary import Rule
from . import clock

class Late(Rule):
    def __init__(self, wait=0.5):
        self.wait = wait

    def offer(self, value, group, time):
        return clock.after(time, self.wait)
"""


def identity(plan, *overrides):
    (run,) = plan("algorithm=sa", *overrides).runs
    return run.identity


def test_all_that_decides_a_result_is_in_the_identity_and_nothing_else(plan):
    deciding = ["seed=1", "data_seed=1", "trials=5", "engine=stream", "algorithm=fair"]
    deciding += ["dataset=synthetic_general", "dataset.ties=random", "algorithm.thresholds=0.3"]
    assert len({identity(plan), *(identity(plan, text) for text in deciding)}) == len(deciding) + 1
    others = ["out=x", "data_dir=y", "ray.workers=1", "tracking.experiment=z", "report=false"]
    others += ["engine=fast", "dataset.subsample=1", "trials=2e4"]
    assert identity(plan, *others) == identity(plan)


def test_changed_data_changes_the_identity(plan, own_folder):
    table = ("dataset=table", "dataset.path=t.csv", "dataset.value=v", "dataset.group=g")
    seen = []
    for rows in "1,a\n2,b\n", "1,a\n3,b\n", "1,a\n2,b\n":
        (own_folder / "t.csv").write_text(f"v,g\n{rows}")
        seen.append(identity(plan, *table))
    assert seen[0] == seen[2] != seen[1]


@pytest.fixture
def package(own_folder):
    (own_folder / "mine").mkdir()
    (own_folder / "mine/late.py").write_text(RULE)
    (own_folder / "mine/clock.py").write_text("def after(time, wait): return time > wait")
    (own_folder / "mine/unused.py").write_text("")
    return own_folder / "mine"


def test_editing_a_rule_or_what_it_imports_changes_only_its_identity(plan, package):
    def identities():
        importlib.invalidate_caches()
        return [
            run.identity for run in plan("algorithm=sa", "algorithm._target_=mine.late.Late").runs
        ]

    sa, late = identities()
    (package / "unused.py").write_text("x = 1")
    assert identities() == [sa, late]
    (package / "clock.py").write_text("def after(time, wait): return time >= wait")
    again, edited = identities()
    assert again == sa and edited != late


def test_a_rules_parameters_sweep_and_its_code_is_packed(plan, package):
    made = plan("algorithm._target_=mine.late.Late", "algorithm.wait=0.5,0.7")
    assert [run.name.split(maxsplit=1)[1] for run in made.runs[3:]] == [
        "Late seed=0",
        "Late algorithm.wait=0.7 seed=0",
    ]
    assert set(made.runs[3].setting.work.code.modules) == {"mine.late", "mine.clock"}


def test_far_imports_count(plan, package, monkeypatch):
    (far := package.parent / "far").mkdir()
    (far / "helper.py").write_text("x = 1")
    monkeypatch.syspath_prepend(far)
    (package / "clock.py").write_text("def after(time, wait):\n    import helper, yaml")
    words = ("algorithm=custom", "algorithm._target_=mine.late.Late")
    before = identity(plan, *words)
    (far / "helper.py").write_text("2")
    assert identity(plan, *words) != before
    assert code_of(["mine.late.Late"], {}).hashes["yaml"] == sys.modules["yaml"].__version__


def test_built_in_code_counts_by_its_results_version(plan, monkeypatch):
    from dataclasses import replace

    from fairsel.secretary import _family

    before = identity(plan)
    monkeypatch.setattr(_family, "FAMILY", replace(_family.FAMILY, results_version=0))
    assert identity(plan) != before


@given(st.text("ab_x3C./ <$'女\n", min_size=1, max_size=12) | st.text(min_size=1, max_size=20))
def test_any_group_name_makes_a_key_that_mlflow_takes_and_that_can_be_read_back(group):
    key = metric_key("pick_rate", group)
    _validate_metric_name(key)
    assert (
        re.sub("_x([0-9A-F]+)_", lambda match: chr(int(match[1], 16)), key.split("/")[1]) == group
    )


def test_very_long_names_stay_apart():
    keys = {metric_key("pick_rate", "g" * 300 + end) for end in "ab"}
    assert [len(key) for key in keys] == [250, 250]
