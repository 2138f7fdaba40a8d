"""The manual's pages and examples, and a reader who follows a page.

A block that names a file after its language, as in "```python study.py", is saved. The commands
of the `sh` blocks are run in order, and a `text` block must be in the output of the command
before it. Then the `python` blocks run as one script, and the `pycon` blocks as one doctest.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from fairsel.cli._subcommands import SUBCOMMANDS
from fairsel.sweep.configure._config import studies

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))}

# The first command of these pages runs as written, in a process of its own and on Ray. All others
# run in this process. Outside the README and the tutorials they are also cut down by BRIEFLY.
AS_WRITTEN = ("README.md", "your-experiment.md", "your-rule.md")
BRIEFLY = ("-m", "seed=0", "report=false")
FEWER_SEEDS = ("your-classifier.md",)  # tutorials that quote nothing of what their commands print

# Commands that need more than a folder, each with the test that runs one of its kind.
ELSEWHERE = {
    r"^make sweep": "tests/test_tutorials.py::test_seeds",
    r"^make test": "tests/test_docs.py::test_the_makefile_has_each_target",
    r"^python sweep\.py": "tests/cli/test_command.py::test_the_main_job_agrees",
    r"^export RAY_AUTH|^ray start": "tests/sweep/test_hosts.py::test_hosts_join_die",
    r"ray\.address=auto": "tests/sweep/test_cluster.py::test_both_nodes_work",
    r"^fairsel ui": "tests/store/test_ui.py::test_one_table_and_one_chart",
}
REAL_DATA = r"\b(adult|bank|compas|german|pokec|ufrgs)"


class Block(NamedTuple):
    language: str
    file: str
    text: str


class Ran(NamedTuple):
    words: list[str]
    stdout: str
    stderr: str
    out: Path | None

    @property
    def said(self):
        return unwrapped(self.stdout + self.stderr)

    @property
    def report(self):
        return (self.out / "report.html").read_text(encoding="utf-8")


def unwrapped(text):
    return " ".join(text.split())


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page):
    found = re.findall(r"^```(\w*) ?(\S*)\n(.*?)^```", text_of(page), flags=re.S | re.M)
    return [Block(*parts) for parts in found]


def commands(block):
    """Each command of a block as its words, but for those that another test runs."""
    lines = block.text.replace("\\\n", "").splitlines() if block.language == "sh" else []
    lines = [line for line in lines if not any(re.search(kind, line) for kind in ELSEWHERE)]
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def follow(page, cli):
    """Run every example of a page in the folder of `cli`, and return what each command did."""
    if page != "README.md":  # which must also work for those who have no checkout
        shutil.copytree(ROOT / "examples", cli.folder / "examples")
    ran, left_out = [], 0
    for block in blocks(page):
        if block.file:
            (cli.folder / block.file).parent.mkdir(parents=True, exist_ok=True)
            (cli.folder / block.file).write_text(block.text, encoding="utf-8")
        for _, *words in commands(block):
            if _needs_real_data(words) and not os.environ.get("FAIRSEL_DATA_DIR"):
                left_out += 1
            else:
                ran.append(_run_command(page, words, cli, is_first=not ran))
        if block.language == "text":
            assert unwrapped(block.text) in ran[-1].said
    _run_python(page, "python", cli)
    _run_python(page, "pycon", cli, "-m", "doctest")
    if left_out:
        pytest.skip(f"FAIRSEL_DATA_DIR is unset, so {left_out} commands were left out")
    return ran


def _needs_real_data(words):
    named = [path for name, path in studies().items() if f"+sweeps={name}" in words]
    return re.search(REAL_DATA, " ".join([*words, *(path.read_text("utf-8") for path in named)]))


def _run_command(page, words, cli, is_first):
    if (is_first and page in AS_WRITTEN) or "--help" in words:
        process = cli(*words)
    elif words and (words[0] in SUBCOMMANDS or "until.best=true" in words):
        process = cli.here(*words)
    elif PAGES[page].parent.name == "tutorials" or page in AS_WRITTEN or "--" in words:
        process = cli.here(*words, *["seed=0,1"] if page in FEWER_SEEDS else [])
    else:
        untrained = ["algorithm.steps=100"] if "fairgan" in " ".join(words) else []
        process = cli.here(*words, *BRIEFLY, *untrained)
    stdout, stderr = process.stdout, process.stderr
    results = re.search(r"^Results +(.*)results\.csv$", stdout, flags=re.M)
    return Ran(words, stdout, stderr, cli.folder / results[1] if results else None)


def _run_python(page, language, cli, *options):
    texts = [block.text for block in blocks(page) if block.language == language and not block.file]
    if texts:
        (cli.folder / "page.txt").write_text("\n".join(texts), encoding="utf-8")
        command = [sys.executable, *options, "page.txt"]
        env = cli.env | {"PYTHONPATH": str(ROOT)}
        ran = subprocess.run(command, cwd=cli.folder, env=env, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout + ran.stderr
