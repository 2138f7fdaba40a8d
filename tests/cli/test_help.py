"""`--help`, and the topics that it leads on to."""

import os
import re
import shlex
import subprocess
import sys

import pytest
import yaml

from fairsel import InputError
from fairsel.cli._catalogue import Catalogue
from fairsel.cli._help import help_text
from fairsel.cli._main import _run
from fairsel.core import HOME
from fairsel.sweep import Composer, read_request
from fairsel.sweep.configure._config import studies
from fairsel.sweep.plan._plan import make_plan


@pytest.fixture
def ask(capsys, monkeypatch):
    """What the command prints, with its lines joined."""
    monkeypatch.setenv("COLUMNS", "80")

    def ask(line):
        assert _run(shlex.split(line)) == 0
        return " ".join(capsys.readouterr().out.split())

    return ask


@pytest.mark.parametrize("program", ["fairsel", "python sweep.py"])
def test_the_first_screen_fits_a_small_terminal(program, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    lines = help_text(program, []).splitlines()
    assert len(lines) <= 23  # the prompt takes the 24th
    assert max(map(len, lines)) <= 80


def test_the_first_screen_leads_on(ask):
    first = ask("--help")
    topics = re.findall(r"--help (\S+)", first)
    assert len({first, *(ask(f"--help {topic}") for topic in topics)}) == 8


@pytest.mark.parametrize("width", [60, 80])
def test_text_wraps_to_the_terminal(width, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(width))
    words = ["datasets", "algorithms", "studies", "keys", "metrics", "table_audit", "fair", "paper"]
    for line in help_text("fairsel", words).splitlines():
        assert len(line) <= width or len(line.split()) == 1, line


def test_the_lists_hold_every_config_with_its_summary(ask):
    text = ask("--help datasets algorithms studies")
    for path in HOME.glob("conf/*/*.yaml"):
        assert f" {path.stem} {yaml.safe_load(path.read_bytes())['_help_']['summary']} " in text
    assert list(Catalogue().studies) == list(studies())
    assert " pareto Accuracy against each gap " in text


def test_a_dataset_shows_its_keys_and_its_algorithms(ask):
    text = ask("--help dataset=table")
    assert "dataset.path (required) the CSV" in text
    assert "dataset.ties=random who ranks higher" in text
    assert "by default fair, sa, scsa" in text
    assert "with dataset.seats offline, optimistic" in text
    assert "only if named fair_shares" in text
    assert "by default audit Keys" in ask("--help dataset=table_audit")


def test_an_algorithm_shows_its_keys_and_its_datasets(ask):
    text = ask("--help algorithm=fair")
    assert "algorithm.thresholds=null how long it only watches" in text
    assert "by default bank, pokec," in text and "uniform" not in text
    assert "bank_prophet" in ask("--help offline")


@pytest.mark.parametrize(
    "line",
    ["dataset=table --help", "-h table", "--help TABLE", "-m seed=0..3 'dataset=\"table\"' -h"],
)
def test_ways_to_name_one_topic(ask, line):
    assert ask(line) == ask("--help dataset=table")


def test_datasets_and_algorithms_agree_on_which_of_them_fit():
    catalogue = Catalogue()
    by_dataset = {
        (dataset.name, name, when)
        for dataset in catalogue.datasets.values()
        for when, names in catalogue.partners(dataset).items()
        for name in names
    }
    by_algorithm = {
        (name, algorithm.name, when)
        for algorithm in catalogue.algorithms.values()
        for when, names in catalogue.partners(algorithm).items()
        for name in names
    }
    assert by_dataset == by_algorithm and len(by_dataset) > 200


def test_several_topics_at_once(ask):
    each = " ".join(ask(f"--help {name}") for name in ["bank", "pokec", "sa", "pareto"])
    assert ask("--help dataset=bank,pokec algorithm=sa +sweeps=pareto") == each


def test_hydras_ways_to_choose(ask):
    assert ask("--help 'dataset=glob(ufrgs*)'") == ask(
        "--help 'dataset=choice(ufrgs,ufrgs_prophet)'"
    )


def test_a_key_or_a_metric_by_its_name(ask):
    assert "default 0.3 adult," in ask("--help test_size") == ask("--help dataset.test_size")
    assert ask("--help ray.cpus").endswith("default 1")
    assert ask("--help share_gap").endswith("Range: 0 to 1; lower is better.")
    assert ask("--help epsilon").count("algorithm.epsilon:") == 5


@pytest.mark.parametrize(
    "line",
    [
        "-m 'seed=range(9)' --cfg job",
        "--config-dir nowhere",
        "+sweeps=mine.yaml",
        "~dataset.p algorithm._target_=not_imported.Rule",
        "nonsense=[",
    ],
)
def test_words_that_name_no_topic_give_the_first_screen(ask, line):
    assert ask(f"{line} --help") == ask("--help")


@pytest.mark.parametrize(
    ("word", "near"),
    [
        ("datsets", "datasets"),
        ("flors", "floors"),
        ("dataset=tabel", "table"),
        ("algorithm=fair,scsaa", "scsa"),
        ("+sweeps=papr", "paper"),
    ],
)
def test_an_unknown_topic_gets_a_near_match(word, near):
    with pytest.raises(InputError, match=rf"^.{{,40}}Did you mean {near}\? .{{,90}}$"):
        help_text("fairsel", [word])


def test_a_users_own_configs(ask, tmp_path):
    for group in "dataset", "algorithm":
        (tmp_path / group).mkdir()
    (tmp_path / "dataset/Mine.yaml").write_text(
        "defaults: [bank, _self_]\nseats: 5\n"
        "_help_: {summary: Our applicants, keys: {seats: this year's places}}"
    )
    (tmp_path / "algorithm/lucky.yaml").write_text(
        "_target_: not_imported.Lucky\ncolour: 'a # b'\nchance: 0.5\n"
        "_help_: {keys: {chance: how often it says yes}}"
    )
    (tmp_path / "dataset/broken.yaml").write_text("a: [")
    folder = f"--config-dir {shlex.quote(str(tmp_path))}"
    text = ask(f"{folder} --help dataset=Mine lucky")
    assert "dataset.seats=5 this year's places" in text
    assert "dataset.edges=[30,40,50,60] the last age" in text
    assert text.endswith("algorithm.colour=a # b algorithm.chance=0.5 how often it says yes")
    assert "Mine Our applicants" in ask(f"{folder} --help datasets")
    assert "Cannot compose dataset=broken" in ask(f"{folder} --help broken")
    assert "lucky" in ask(f"{folder} --help algorithms")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "keys", "when"),
    [
        ("synthetic_equal", "", "by default"),
        ("synthetic_equal", "dataset.seats=5", "with dataset.seats"),
        ("uniform", "", "by default"),
        ("uniform", "dataset.seats=5", "with dataset.seats"),
        ("synthetic_classify", "", "by default"),
        (
            "table_audit",
            "dataset.path={}/examples/loans.csv dataset.group=sex dataset.score=score",
            "by default",
        ),
    ],
)
def test_the_algorithms_shown_are_those_that_a_sweep_plans(name, keys, when, pytestconfig):
    words = [f"dataset={name}", *(word.format(pytestconfig.rootpath) for word in keys.split())]
    request = read_request(words, Composer())
    runs = make_plan(request.recipes, request.options.data_dir).runs
    catalogue = Catalogue()
    shown = catalogue.partners(catalogue.datasets[name])[when]
    assert [run.setting.recipe.algorithm for run in runs] == shown


@pytest.mark.slow
def test_the_command_imports_no_heavy_library_and_refuses_an_unknown_topic(cli):
    cli.env["PYTHONPROFILEIMPORTTIME"] = "1"
    ran = cli("--help", "datasets", "algorithms", "studies", "keys", "metrics", "table", "fair")
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "hydra" in imported and not imported & {"ray", "mlflow", "matplotlib"}
    del cli.env["PYTHONPROFILEIMPORTTIME"]
    ran = cli("--help", "nonsense", check=False)
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_leaves_early_causes_no_traceback(unbuffered):
    read_end, write_end = os.pipe()
    os.close(read_end)
    command = [sys.executable, "-c", "from fairsel.cli._main import main; main()", "--help"]
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, stdout=write_end, stderr=subprocess.PIPE, env=environment)
    os.close(write_end)
    assert (done.returncode, done.stderr) == (141, b"")
