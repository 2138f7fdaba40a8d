"""The manual's links work, and no example escapes test_tutorials.py, which runs them."""

import re
import shlex

import pytest

from fairsel.cli._main import _arguments
from fairsel.sweep import read_request
from fairsel.sweep.configure._config import studies
from tests.manual import ELSEWHERE, PAGES, ROOT, blocks, commands, text_of

MANUAL = "".join(map(text_of, PAGES))


def prose(text):
    return re.sub(r"^```.*?^```", "", text, flags=re.S | re.M)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text_of(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target.read_text("utf-8")), flags=re.M)
            assert anchor in {re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings}


def test_the_readme_lists_every_page():
    readme = text_of("README.md")
    paths = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md")]
    assert [path for path in paths if f"({path})" not in readme] == []
    assert len(paths) == len(PAGES) - 1, "two pages have one name"


@pytest.mark.parametrize("page", PAGES)
def test_each_example_is_of_a_kind_that_is_run(page):
    assert not re.search(r"\n\n {4}\S", prose(text_of(page))), "fence the indented block"
    for block in blocks(page):
        # tests/report/test_files.py compiles the LaTeX
        assert block.file or block.language in ("sh", "text", "python", "pycon", "latex")
        assert all(program == "fairsel" for program, *_ in commands(block)), block.text


@pytest.mark.parametrize(("kind", "test"), ELSEWHERE.items())
def test_a_command_that_is_not_run_here_has_its_test(kind, test):
    file, name = test.split("::")
    assert re.search(kind, MANUAL, flags=re.M)
    assert f"def {name}" in (ROOT / file).read_text("utf-8")


def test_the_makefile_has_each_target():
    makefile = (ROOT / "Makefile").read_text("utf-8")
    named = set(re.findall(r"(?:^|`)make ([a-z-]+)", MANUAL, flags=re.M))
    assert {"sweep", "test"} <= named <= set(re.findall(r"^([a-z-]+):", makefile, flags=re.M))
    assert "sweep.py +sweeps=sa_seeds\n" in makefile  # the command that test_seeds runs


@pytest.mark.slow
def test_commands_and_studies_are_understood(composer, tmp_path, monkeypatch):
    """Also those in running text, and those that need a cluster or the real datasets."""
    monkeypatch.chdir(tmp_path)
    for block in (block for page in PAGES for block in blocks(page) if block.language == "yaml"):
        (tmp_path / block.file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / block.file).write_text(block.text, encoding="utf-8")
    program = r"(?:^|`)(?:python sweep\.py|fairsel) "
    lines = re.findall(program + r"((?:[-+]|\S+=)[^`\n]*)", MANUAL.replace("\\\n", ""), flags=re.M)
    sweeps = [line for line in lines if not re.search(r"--help|_target_=| -- ", line)]
    assert len(sweeps) > 20
    for line in sweeps:
        arguments = _arguments(shlex.split(line, comments=True))
        assert read_request(arguments.overrides, composer, arguments.multirun).recipes, line
    assert set(re.findall(r"\+sweeps=([a-z_]+)\b(?!\.)", MANUAL)) <= set(studies())
