"""The manual's family, which lies in a package of its own, and the contract of every family."""

import re
import sys
from dataclasses import replace
from functools import partial
from importlib import import_module

import numpy as np
import pytest

from fairsel import Files, InputError, Metric, MetricInfo, Outcome, check_family, report
from fairsel.core import built_in_families
from fairsel.core._family import _listed_families
from fairsel.job import sweep_and_report
from fairsel.sweep import Composer, read_request
from fairsel.sweep._build import build, load, split_dataset_keys
from tests.manual import ROOT, blocks, text_of

PAGE = "your-family.md"
SECTION = "Which machine is chosen"


@pytest.fixture
def bandits(own_folder):
    for block in blocks(PAGE):
        if block.file:
            (own_folder / block.file).parent.mkdir(parents=True, exist_ok=True)
            (own_folder / block.file).write_text(block.text)
    yield import_module("bandits")
    _listed_families.cache_clear()


def forget_bandits():
    for name in [name for name in sys.modules if name.startswith("bandits")]:
        del sys.modules[name]
    _listed_families.cache_clear()


def sentences(page):
    return set(re.findall(r"Explore[^<]* misses the best machine in \d+%", page.read_text("utf-8")))


def test_the_manual_needs_no_private_import():
    assert not re.search(r"fairsel[\w.]*\._|import .*\b_", text_of(PAGE))


@pytest.mark.slow
def test_it_is_swept_resumed_and_reported(bandits, own_folder, caplog):
    words = ["dataset=machines", "algorithm._target_=bandits.Explore", "algorithm.pulls=5,50"]
    caplog.set_level("INFO", "fairsel")

    def run(*more):
        request = read_request([*words, "ray.workers=0", *more], Composer("conf"))
        swept, written = sweep_and_report(request)
        return {record.run_id for record in swept.results.records}, written.files

    first, _ = run("seed=0..2", "report=false")
    (own_folder / "bandits/page.py").write_text((own_folder / "bandits/page.py").read_text() + "\n")
    second, (results, page, *_) = run("seed=0..4")
    assert "6 in the store, 4 to compute" in caplog.text and first < second
    assert SECTION in page.read_text("utf-8") and len(sentences(page)) == 2

    forget_bandits()
    unlisted = report.write_report("unlisted", results)
    assert "bandits" not in sys.modules and not sentences(unlisted)
    assert "found_best" in unlisted.read_text("utf-8")

    installed = own_folder / "site/bandits-1.0.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: bandits\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text("[fairsel.families]\nbandits = bandits:FAMILY\n")
    sys.path.append(str(installed.parent))  # `own_folder` restores the path
    for out, source in {"table": {"results": results}, "store": {"store": "mlflow.db"}}.items():
        forget_bandits()
        assert sentences(report.write_report(out, **source)) == sentences(page)


def check(bandits):
    check_family("bandits.FAMILY", np.array([0.3, 0.5]), bandits.Explore())


def test_it_keeps_the_contract(bandits):
    assert check(bandits) is None


def counting(self, chances, trials, rng):
    self.calls = getattr(self, "calls", 0) + 1
    return self.calls


def measuring(*metrics, **details):
    return {"measure": lambda *_: Outcome(list(metrics), details)}


@pytest.mark.parametrize(
    ("methods", "cause"),
    [
        ({"run_shard": counting}, "keep no state"),
        ({"shard_size": 0}, "shard_size must be"),
        ({"remarks": lambda self: None}, "list of lines"),
        (measuring(Metric("regret", "", 0.5)), "does not declare regret"),
        (measuring(Metric("found_best", "", 2.0)), "outside its range of 0 to 1"),
        (measuring(*[Metric("found_best", "", 0.5)] * 2), "twice"),
        (measuring(Metric("found_best", "", 0.5), arms=np.ones(2)), "plain JSON"),
    ],
)
def test_a_breach_by_the_experiment_is_named(bandits, methods, cause):
    bandits.FAMILY = replace(bandits.FAMILY, experiment=type("E", (bandits.Experiment,), methods))
    with pytest.raises(InputError, match=cause):
        check(bandits)


def test_a_breach_by_a_section_is_named(bandits):
    experiment = type("E", (bandits.Experiment,), measuring(Metric("x", "", 1.0), arms=2))
    bandits.FAMILY = replace(
        bandits.FAMILY,
        experiment=experiment,
        metrics={"x": MetricInfo("")},
        headline=("x",),
        sections=("bandits.arms",),
    )
    bandits.arms = lambda runs: [report.Section(str(runs.cases()[0].details["arms"]), [])]
    with pytest.raises(InputError, match="Set needs_details=True"):
        check(bandits)
    bandits.FAMILY = replace(bandits.FAMILY, needs_details=True)
    check(bandits)
    bandits.arms = lambda runs: ["A paragraph"]
    with pytest.raises(InputError, match=r"bandits\.arms must yield only Sections"):
        check(bandits)


def test_a_limit_that_is_no_number_is_refused():
    with pytest.raises(InputError, match=r"For no limit, use math\.inf"):
        MetricInfo("The mean wait.", 0, None)


def draws(rng):
    return {"draw": rng.random()}


LOANS = (f"dataset.path='{ROOT / 'examples/loans.csv'}'", "dataset.group=sex")
BUILT_IN = [
    ("secretary", "algorithm=sa", "trials=50"),
    ("secretary", "algorithm=diverse", "dataset.seats=4", "dataset.floors=1", "trials=50"),
    ("prophet", "dataset=synthetic_prophet", "algorithm=fair_prophet", "trials=50"),
    ("classify", "dataset=synthetic_classify", "dataset.sizes=[99,99]", "algorithm=baseline"),
    ("audit", "dataset=table_audit", *LOANS, "dataset.decision=approved"),
]


@pytest.mark.parametrize("words", BUILT_IN, ids=lambda words: words[0])
def test_the_built_in_families_keep_the_contract(words, tmp_path):
    ((recipe, *_),) = read_request(words[1:], Composer()).recipes
    data = load(recipe.dataset_config, Files(tmp_path))
    options = build(split_dataset_keys(recipe.dataset_config)[1])
    algorithm = build(recipe.algorithm_config)
    assert check_family(words[0], data, algorithm, trials=recipe.trials, **options) is None


def test_plain_functions_keep_it_too_and_no_family_is_left_unchecked():
    assert check_family("functions", None, partial(draws)) is None
    assert {"functions", *(words[0] for words in BUILT_IN)} == set(built_in_families())
