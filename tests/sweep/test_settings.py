"""A setting is what was typed."""

import importlib
from pathlib import Path

import pytest
from hydra.utils import instantiate

import fairsel
from fairsel import InputError
from fairsel.core import stream
from fairsel.report import read_results
from fairsel.sweep import Composer, python_axes, read_request
from fairsel.sweep._build import build, with_arguments

pytestmark = pytest.mark.slow

COMPOSER = Composer()
STUDY = """
import argparse, collections, dataclasses, types

@dataclasses.dataclass(frozen=True)
class Solver:
    step: int = 1
    rounds: int = 10
    more: dict = dataclasses.field(default_factory=lambda: {"a": 1, "b": 2})

Point = collections.namedtuple("Point", "x y")

def train(seed, lr=0.5, path="", text="${kept}"):
    return lr + seed

def nested(
    mapping={"step": 1, "inner": {"a": 1, "b": 2}, 0: "zero"},
    frozen=types.MappingProxyType({"a": 1, "b": 2}),
    solver=Solver(),
    point=Point(1, 2),
    sizes=(1, 2),
    options=argparse.Namespace(a=1, b=2),
    model=None,
):
    return solver.step * solver.rounds

def power(base, exponent=2, *, shift=0):
    return base**exponent + shift

def given(*args, **keywords):
    return args, keywords
"""


@pytest.fixture
def study(own_folder):
    (own_folder / "study.py").write_text(STUDY)
    return importlib.import_module("study")


@pytest.fixture
def recipes(own_folder, study):
    """The recipes of some overrides, with these `files` in conf/."""

    def recipes(*words, files=None, grid=None):
        for name, text in (files or {}).items():
            (own_folder / "conf" / name).parent.mkdir(parents=True, exist_ok=True)
            (own_folder / "conf" / name).write_text(text)
        composer = Composer("conf") if files else COMPOSER
        request = read_request(words, composer, more=python_axes({}, grid or {}))
        return [recipe for recipe, _ in request.recipes]

    return recipes


def run(*words, **keys):
    return fairsel.run(*words, ray={"workers": 0}, report=False, **keys).results


def arguments(recipe):
    return with_arguments(recipe.algorithm_config).keywords


def test_depends_is_one_path_or_a_list(own_folder):
    def depends(*words, **keys):
        more = python_axes(keys, {})
        return read_request(["algorithm=sa", *words], COMPOSER, False, more=more).options.depends

    both = file, folder = own_folder / "a.txt", own_folder / "b"
    file.touch()
    folder.mkdir()
    assert depends() == depends(depends=[]) == depends("depends=null") == ()
    assert depends("depends=b") == depends(depends=Path("b")) == (folder,)
    assert depends("depends=[a.txt,b]") == depends("depends=a.txt,b") == both
    assert depends(depends=["a.txt", folder]) == depends(depends=("a.txt", "b", "b")) == both
    with pytest.raises(InputError, match="no file or folder: c"):
        depends("depends=[b,c]")


TRAIN, NESTED = "algorithm._target_=study.train", "algorithm._target_=study.nested"
GLOBAL = "# @package _global_\n"
EXPERIMENTS = {
    "experiment/early.yaml": GLOBAL + "algorithm: {lr: 0.25}",
    "experiment/late.yaml": GLOBAL + "algorithm: {lr: 0.5}",
}


def test_a_swept_group_makes_settings_that_show_in_the_results(recipes):
    early, late = recipes(TRAIN, "+experiment=early,late", files=EXPERIMENTS)
    assert early.changed == {"config.experiment": "early", "algorithm.lr": 0.25}
    assert late.changed == {"config.experiment": "late"}
    done = run(TRAIN, "+experiment=early,late", seed=[0, 1], config_dir="conf", out="out")
    for table in done, read_results("out/results.csv"), read_results("sqlite:///mlflow.db"):
        assert table.setting.nunique() == 2
        assert table.groupby("config.experiment").value.mean().to_dict() == {
            "early": 0.75,
            "late": 1,
        }


def test_groups_within_an_algorithm_and_groups_that_choose_one(recipes):
    files = {
        "algorithm/mine.yaml": "defaults: [{model: a}, _self_]\n_target_: study.nested",
        "algorithm/model/a.yaml": "size: 1",
        "algorithm/model/b.yaml": "size: 2",
        "experiment/own.yaml": GLOBAL + "algorithm: {_target_: study.train, lr: 2}",
        "experiment/sa.yaml": GLOBAL + "defaults: [{override /algorithm: sa}]\nseed: 3",
    }
    found = recipes("algorithm=mine", "algorithm/model=a,b", files=files)
    assert [arguments(recipe)["model"] for recipe in found] == [{"size": 1}, {"size": 2}]
    assert [recipe.changed["config.algorithm/model"] for recipe in found] == ["a", "b"]
    request = read_request(["+experiment=own,sa"], Composer("conf"))
    assert [(recipe.name, seeds) for recipe, seeds in request.recipes] == [
        ("train on none", [(0, 0)]),
        ("sa on synthetic_equal", [(3, 3)]),
    ]


def test_a_group_may_set_a_key_of_the_whole_sweep_but_not_sweep_it(recipes):
    files = {f"site/{name}.yaml": f"{GLOBAL}out: {name}" for name in "ab"}
    (recipe,) = recipes(TRAIN, "+site=a", "algorithm.path=${out}", files=files)
    assert recipe.changed == {"algorithm.path": "a"}
    with pytest.raises(InputError, match="out holds for the whole sweep"):
        recipes(TRAIN, "+site=a,b", files=files)


def test_a_field_keeps_the_other_fields_of_any_default(recipes, study):
    words = ["mapping.step=2", "mapping.inner.a=3", "mapping.0=nil", "frozen.a=4", "solver.step=5"]
    words += ["solver.more.b=6", "point.y=7", "sizes.0=8", "options.a=9"]
    (recipe,) = recipes(NESTED, "+algorithm.mapping.new=0", *(f"algorithm.{w}" for w in words))
    found = arguments(recipe)
    assert found["mapping"] == {"step": 2, "inner": {"a": 3, "b": 2}, 0: "nil", "new": 0}
    assert found["solver"] == study.Solver(5, 10, {"a": 1, "b": 6})
    assert (found["frozen"], vars(found["options"])) == ({"a": 4, "b": 2}, {"a": 9, "b": 2})
    assert (found["point"].y, found["point"], found["sizes"]) == (7, (1, 7), (8, 2))
    assert recipe.changed["algorithm.solver.step"] == 5
    assert study.nested.__defaults__[0]["inner"] == {"a": 1, "b": 2}


def test_fields_below_a_target_or_an_object_and_a_whole_mapping(recipes, study):
    model = ["algorithm.model.more.a=5", "algorithm.model._target_=study.Solver"]
    grid = {"algorithm.solver": study.Solver(rounds=3), "algorithm.solver.step": 2}
    (recipe,) = recipes(NESTED, *model, "algorithm.mapping={step:2}", grid=grid)
    assert arguments(recipe) == {
        "model": study.Solver(more={"a": 5, "b": 2}),
        "solver": study.Solver(2, 3),
        "mapping": {"step": 2},
    }


def test_fields_are_swept_from_python(study):
    table = run(algorithm=study.nested, grid={"algorithm.solver.step": [1, 2]})
    assert table.groupby("algorithm.solver.step").value.mean().to_dict() == {1: 10, 2: 20}


@pytest.mark.parametrize("name", ["mapping", "solver"])
def test_a_mistyped_field_is_refused(recipes, name):
    with pytest.raises(InputError, match=f"Unknown field of {name} 'stpe'. Did you mean step"):
        arguments(*recipes(NESTED, f"algorithm.{name}.stpe=2"))


def test_positional_arguments_are_a_setting(study, compute):
    words = ["algorithm._target_=study.power", "algorithm._args_=[2],[2,3]", "algorithm.shift=1"]
    assert [record.metrics[0].value for record in compute(*words).records] == [5, 9]


@pytest.mark.parametrize(
    "keys",
    [
        {"_args_": [1, [2], {"_target_": "study.Solver", "_args_": [3]}]},
        {"_recursive_": False, "a": {"_target_": "study.Solver"}},
        {"_convert_": "none", "a": [1], "b": {"_target_": "study.given", "c": {"d": 1}}},
    ],
)
def test_hydras_keys_do_what_they_do_in_hydra(study, keys):
    config = {"_target_": "study.given", **keys}
    expected = instantiate({"_convert_": "all" if "_args_" in keys else "none"} | config)
    assert repr(build(config)) == repr(with_arguments(config)()) == repr(expected)


def test_text_and_objects_pass_through_hydra_unchanged(study):
    ((_, axis),) = python_axes({}, {"algorithm.x": study.Solver()}).items()
    texts = ["${seed}", "\\${seed}", "${", "a\\"]
    config = {"_target_": "study.given", "_partial_": True, "_args_": texts, "x": axis.values[0]}
    assert build(config)(1) == ((*texts, 1), {"x": study.Solver()})
    _, unbuilt = build({"_target_": "study.given", "_recursive_": False, "x": {"y": texts[:2]}})
    assert list(unbuilt["x"].y) == texts[:2]
    with pytest.raises(ZeroDivisionError):
        build({"_target_": "study.power", "_args_": [0, -1]})


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("data_dir=/d algorithm.path=${data_dir}/x", "/d/x"),
        ("algorithm.path=${data_dir}/x", "/usual/x"),
        ("ray.workers=3 algorithm.path=${ray.workers}", 3),
        ("algorithm.lr=2 out=runs/${algorithm.lr} algorithm.path=${out}", "runs/2"),
        ("trials=7 tracking.experiment=t${trials} algorithm.path=${tracking.experiment}", "t7"),
        ("+root=/r algorithm.path=${root}/x", "/r/x"),
    ],
)
def test_a_reference_sees_the_overrides(recipes, monkeypatch, words, expected):
    monkeypatch.setenv("FAIRSEL_DATA_DIR", "/usual")
    found = arguments(*recipes(TRAIN, *words.split()))
    assert (found["path"], found["text"]) == (expected, "${kept}")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("algorithm.path=${out}/x", "Cannot fill in algorithm.path"),
        ("seed=0,1 out=runs/${seed}", "Cannot fill in out"),
        ("+root=/r", "root would change nothing"),
        ("ray=3", "Set keys like ray.address"),
        ("algorithm.lr=0.1..0.5", "needs a step"),
        ("algorithm._args_=1", "must be a list"),
    ],
)
def test_what_cannot_be_done_as_typed_is_refused(recipes, words, message):
    with pytest.raises(InputError, match=message):
        recipes(TRAIN, *words.split())


def test_a_users_config_yaml_lies_over_the_built_in_one(recipes):
    files = {
        "config.yaml": "defaults: [{algorithm: mine}, {net: a}]\nrate: 1e-3\nray: {workers: 0}",
        "algorithm/mine.yaml": "_target_: study.train\nlr: ${rate}\npath: ${net.name}",
        "net/a.yaml": "name: A",
    }
    first, second = recipes("rate=1e-3,2", files=files)
    assert (arguments(first)["lr"], arguments(first)["path"]) == (0.001, "A")
    assert second.changed == {"config.rate": 2, "algorithm.lr": 2}
    options = read_request(["dataset=uniform", "algorithm=sc"], Composer("conf")).options
    assert (options.workers, options.experiment) == (0, "fairsel")


@pytest.mark.parametrize(
    "text", ["", "lr: 1", "ray:", "defaults: [_self_]\nhydra: {run: {dir: x}}"]
)
def test_a_config_yaml_of_another_program_is_no_obstacle(recipes, text):
    assert recipes(files={"config.yaml": text}) == recipes()


@pytest.mark.parametrize(
    "text",
    [
        "- a",
        "a: [",
        "defaults: 3",
        "defaults: [{net: a}]",
        "ray: 3",
        "ray: [1]",
        "ray: {x: 1}",
        "dataset: mnist",
        "algorithm: sgd",
        "defaults: [{dataset: null}]",
        "trials: many",
        "seed: [1]",
    ],
)
def test_a_config_yaml_that_cannot_work_gets_one_line(recipes, text):
    with pytest.raises(InputError, match=r"\A.+\Z"):
        recipes(files={"config.yaml": text})


def test_two_dots_are_a_range_for_any_key_unless_quoted(recipes):
    def paths(text):
        return [arguments(recipe)["path"] for recipe in recipes(TRAIN, f"algorithm.path={text}")]

    assert paths("0..2") == [0, 1, 2]
    assert paths("-1..0,5") == [-1, 0, 5]
    assert paths("../x,'0..2',a1..2,1..2.csv") == ["../x", "0..2", "a1..2", "1..2.csv"]
    assert paths('"0..2"') == ["0..2"]
    assert arguments(*recipes(TRAIN, grid={"algorithm.path": "0..2"}))["path"] == "0..2"


@pytest.mark.parametrize("as_objects", [False, True])
def test_two_functions_of_one_name_are_two_algorithms(own_folder, as_objects):
    def fits(*names):
        return [importlib.import_module(n).fit if as_objects else f"{n}.fit" for n in names]

    def values(table):
        return table.groupby("algorithm").value.mean().to_dict()

    for shift, name in enumerate(["cnn", "mlp"]):
        (own_folder / f"{name}.py").write_text(f"def fit(rng): return rng.random() + {shift}")
    draw = stream(0, 0, "none", "fit", 0).random()
    both = {"cnn.fit": draw, "mlp.fit": draw + 1}
    assert values(run(algorithm=fits("cnn"))) == {"fit": draw}
    assert values(run(algorithm=fits("mlp"))) == {"fit": draw + 1}
    stored = read_results("sqlite:///mlflow.db")
    together = run(algorithm=fits("cnn", "mlp"))
    assert values(stored) == values(together) == both
    assert set(together.run_id) == set(stored.run_id)
    assert values(run(algorithm=fits("cnn", "mlp"), resume=False)) == both


def test_two_loaders_of_one_name_are_two_datasets(own_folder, compute):
    for number, name in enumerate(["north", "south"]):
        (own_folder / f"{name}.py").write_text(
            f"def load(): return {number}\nfit = lambda data: data"
        )
    records = compute(
        "dataset._target_=north.load,south.load", "algorithm._target_=north.fit"
    ).records
    assert {x.dataset: x.metrics[0].value for x in records} == {"north.load": 0, "south.load": 1}
