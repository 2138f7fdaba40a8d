"""The tables beside the page, and a folder that is used again."""

import csv
import shutil
import subprocess

import pytest

from fairsel.core import Results
from fairsel.report import Number, Runs, Section, Table, p_value
from fairsel.report._writer import write_sections

AWKWARD = ["[1] R&D_#%", r"\input{x}$^~", '*<a>|"b"', "--!`", "Île ą ő", "研究", "قسم", "=1+1"]
AWKWARD += ["Wałęsa", "Đặng Nguyễn Phương Hải"]


def write(out, **tables):
    sections = [Section(title, [table]) for title, table in tables.items()]
    write_sections(Runs(Results([])), sections, out)


def test_a_table_as_csv_has_plain_numbers_and_every_row(tmp_path):
    rows = [
        [
            "=1+1",
            Number(-0.123456789, -0.3, 1e-5),
            1234,
            Number(3e-7, form=p_value, note="(exact)"),
        ],
        ["1,000", None, None, "not tested"],
    ]
    write(tmp_path, gaps=Table(["Group", "gap (95% interval)", "Rows", "p"], rows * 250))
    assert "&lt;0.0001 (exact)" in (tmp_path / "report.html").read_text(encoding="utf-8")
    with (tmp_path / "tables/gaps.csv").open(encoding="utf-8", newline="") as file:
        header, *written = csv.reader(file)
    assert header == ["Group", "gap", "gap, low", "gap, high", "Rows", "p", "p, note"]
    first = ["'=1+1", "-0.123456789", "-0.3", "1e-05", "1234", "3e-07", "(exact)"]
    assert written == [first, ["1,000", *[""] * 5, "not tested"]] * 250


def test_a_latex_table_has_a_label_and_spells_latin_names(tmp_path):
    write(tmp_path, names=Table(["Name"], [["Wałęsa"], ["Đặng Nguyễn Phương Hải"]]))
    text = (tmp_path / "tables/names.tex").read_text(encoding="utf-8")
    assert r"\label{tab:names}" in text and "Latin name" not in text


@pytest.mark.slow
def test_every_table_compiles_and_fits_its_page(compute, written, tmp_path):
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not on PATH")
    if subprocess.run(["kpsewhich", "booktabs.sty"], capture_output=True, check=False).returncode:
        pytest.skip("LaTeX lacks booktabs")
    datasets = "dataset=synthetic_equal,uniform,synthetic_classify"
    page = written(compute(datasets, "algorithm=sa,fair,sc,baseline,blind", "seed=0..2"))
    write(
        tmp_path,
        awkward=Table(AWKWARD, [[name] * len(AWKWARD) for name in AWKWARD], " ".join(AWKWARD)),
        large=Table(["Group", *map(str, range(40))], [["x " * 20, *[-0.1234] * 40]] * 30),
    )
    tables = [*(tmp_path / "tables").glob("*.tex"), *(page.path.parent / "tables").glob("*.tex")]
    assert len(tables) > 15
    body = "\n\\clearpage\n".join(table.read_text(encoding="utf-8") for table in tables)
    (tmp_path / "paper.tex").write_text(
        "\\documentclass[a4paper]{article}\\usepackage{booktabs,graphicx}\\begin{document}\n"
        f"{body}\\end{{document}}",
        encoding="utf-8",
    )
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    log = done.stdout.decode(errors="replace")
    assert done.returncode == 0, log[-1500:]
    assert "Float too large" not in log
    assert "Missing character" not in (tmp_path / "paper.log").read_text(errors="replace")
