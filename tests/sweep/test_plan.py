import shlex

import pytest

from fairsel import InputError
from fairsel.cli._settings import config_text
from fairsel.sweep import Composer, read_request
from fairsel.sweep.configure._config import studies


def names(plan):
    return [run.name.removeprefix("synthetic_") for run in plan.runs]


def test_the_default_is_each_standard_rule_once(plan):
    assert names(plan(multirun=False)) == [f"equal {a} seed=0" for a in ("fair", "sa", "scsa")]


@pytest.mark.parametrize(
    "text", ["0..3", "range(4)", "0,1,2,3", "0..1,2..3", "sort(3,1,0,2)", "0,1,1,2,3.0"]
)
def test_ways_to_write_seeds(plan, text):
    runs = plan("algorithm=sa", f"seed={text}").runs
    assert [run[1:] for run in runs] == [(0, 0), (1, 1), (2, 2), (3, 3)]


def test_the_data_seed_can_be_held(plan):
    assert (
        names(plan("algorithm=sa", "seed=0,1", "data_seed=0"))[1] == "equal sa seed=1 data_seed=0"
    )


def test_a_key_applies_where_it_is_declared(plan):
    made = plan("dataset=synthetic_equal,uniform", "algorithm=sa,sc", "dataset.subsample=0.5,1")
    assert names(made) == [
        "equal sa dataset.subsample=0.5 seed=0",
        "equal sa seed=0",
        "uniform sc seed=0",
    ]
    no_sc, no_sa, not_applied = made.notes
    assert no_sc.startswith("Left out sc on synthetic_equal: it is not a secretary rule")
    assert no_sa.startswith("Left out sa on uniform: it is not a prophet rule")
    assert "dataset.subsample does not apply to uniform" in not_applied


def test_an_override_replaces_and_the_default_is_no_change(plan):
    (run,) = plan("algorithm=sa", "dataset.sizes={b:3,a:4}", "trials=2e4").runs
    assert run.setting.recipe.changed == {"dataset.sizes": {"b": 3, "a": 4}}
    assert list(run.setting.data.sizes) == ["b", "a"]


def test_hydras_globs_ranges_and_interpolation(plan):
    made = plan(
        "dataset=glob(synthetic_e*)",
        "algorithm=sa",
        "dataset.subsample=range(0.25,0.6,0.25)",
        "algorithm.thresholds=${dataset.subsample}",
    )
    assert [run.setting.recipe.params["algorithm.thresholds"] for run in made.runs] == [0.25, 0.5]


def test_a_study_is_a_union_and_the_command_line_wins(plan, tmp_path):
    study = tmp_path / "mine.yaml"
    study.write_text('- ["algorithm=sa,fair", "seed=0..9"]\n- [algorithm=sa, trials=5]\n')
    made = plan(f"+sweeps='{study}'", "seed=4", "trials=20000", multirun=False)
    assert names(made) == ["equal sa seed=4", "equal fair seed=4"]


def test_configs_from_the_users_folder(plan, tmp_path):
    for group in "algorithm", "preset":
        (tmp_path / group).mkdir()
    (tmp_path / "algorithm/late.yaml").write_text("_target_: fairsel.secretary.SA\nthresholds: 0.9")
    (tmp_path / "preset/small.yaml").write_text("# @package _global_\ntrials: 7")
    made = plan("algorithm=late", "+preset=small", composer=Composer(str(tmp_path)))
    assert names(made) == ["equal late config.preset=small trials=7 seed=0"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("dataset=bnak", "Did you mean bank"),
        ("algorithm=far", "Did you mean fair"),
        ("sed=1", "Did you mean seed"),
        ("ray.worker=1", "Did you mean ray.workers"),
        ("dataset.size=[1]", "Did you mean dataset.sizes"),
        ("+sweeps=papr", "Unknown study"),
        ("+sweeps=absent.yaml", "Cannot read the study"),
        ("+algorithm.nope=1", "nope"),
        ("seed=-1", "whole number"),
        ("seed=0.5", "whole number"),
        ("seed=0-99", "whole number"),
        ("seed=true", "whole number"),
        ("data_seed=x", "data_seed must be"),
        ("seed=5..1", "no values"),
        ("seed=range(0,5,0)", "no values"),
        ("seed=interval(0,1)", "cannot be listed"),
        ("seed=range(10000000000)", "limit"),
        ("seed=shuffle(range(10000000000))", "limit"),
        ("seed=0..99999999999999999999", "limit"),
        ("seed=0..999 data_seed=0..999", "limit"),
        ("seed=0..99999", "limit of 200,000 runs"),
        ("trials=range(1,1000) dataset.subsample=range(0.01,1,0.01)", "limit of 10,000 settings"),
        ("trials=0", "trials must be"),
        ("trials=1e13", "trials must be"),
        ("dataset.p=[0.5,0.5]", "each of the 4 groups"),
        ("dataset.p=[0.5,0.5,0.5,-0.5]", "Each p"),
        ("dataset.p=[0.1,0.1,0.1,0.1]", "sum to 1"),
        ("dataset.sizes=[5,0]", "size of group g2"),
        ("dataset.sizes=[4e7,4e7]", "limit"),
        ("algorithm.thresholds=1.5", "threshold"),
        ("algorithm=sa algorithm.thresholds=[0.1,0.2,0.3,0.4]", "one threshold"),
        ("algorithm=sa dataset=uniform", "sa does not fit uniform"),
        ("algorithm=custom", "algorithm._target_="),
        ("algorithm._target_=absent.Rule", "Cannot import absent.Rule"),
        ("dataset=table", "dataset.path="),
        ("engine=quick", "Unknown engine"),
        ("out=a,b", "one value"),
        ("resume=maybe", "true or false"),
        ("ray.workers=-1", "ray.workers must be"),
        ("hydra.sweep.dir=x", "no effect"),
        ("hydra/launcher=joblib", "no effect"),
        ("algorithm.thresholds=${seed}", "cannot refer to the seeds"),
        ("bank", "key=value"),
        ("dataset.value=Größe", "'dataset.value=\"Größe\"'"),
    ],
)
def test_bad_input_gets_one_line(plan, words, message):
    with pytest.raises(InputError) as raised:
        plan(*words.split())
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_sweep_needs_its_flag(plan):
    with pytest.raises(InputError, match="Add -m"):
        plan("seed=0..3", multirun=False)


@pytest.mark.parametrize("path", ["a (1)/Größe [x]", 'it\'s "(x)"'])
def test_the_quoted_form_that_we_suggest_works(path):
    with pytest.raises(InputError) as raised:
        read_request([f"out={path}"], Composer())
    quoted = shlex.split(str(raised.value).partition("quote it: ")[2])
    assert str(read_request(quoted, Composer()).options.out) == path


@pytest.mark.parametrize(
    "word",
    [
        "tracking.uri=postgresql://ann@db/runs?password=hunter2",
        "tracking.uri=postgresql://ann:hunter2#1@db/runs",
        "tracking.uri=['postgresql://ann:hunter2@db/runs']",
        "postgresql://ann:hunter2@db/runs",
    ],
)
def test_an_override_that_is_refused_is_shown_without_its_password(word):
    with pytest.raises(InputError, match="postgresql://") as raised:
        read_request([word], Composer())
    assert "hunter2" not in str(raised.value)


def test_cfg_prints_each_setting_resolved():
    text = config_text(read_request(["algorithm.thresholds=0.3", "seed=0,1"], Composer()), None)
    assert text.count("thresholds: 0.3") == text.count("seed: [0, 1]") == 3


@pytest.mark.parametrize("study", studies())
def test_every_study_composes(study, composer):
    assert read_request([f"+sweeps={study}"], composer, multirun=False).recipes
