"""What import-linter cannot see. `make lint` checks the order of the layers."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from fairsel.core import built_in_families, family_named

PACKAGE = Path(__file__).parents[1] / "fairsel"
FRAMEWORK = ("report", "sweep", "store", "stats", "results", "tables", "core")
READERS_OF_OLD_RESULTS = ("core/_totals.py", "results/_old_runs.py", "results/_old_tables.py")
HEAVY = {"hydra", "omegaconf", "ray", "mlflow", "matplotlib", "jax", "opendp"}


def words_in_code(path):
    """Its names, and its strings in quotes, apart from docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if node not in docstrings:
                yield f"'{node.value}'"
        else:
            yield from filter(None, (getattr(node, x, None) for x in ("id", "attr", "name", "arg")))


def test_the_framework_names_no_family_and_none_of_their_metrics():
    families = built_in_families()
    assert {"secretary", "prophet", "classify", "audit"} <= set(families)
    metrics = {metric for name in families for metric in family_named(name).metrics}
    compound = "|".join(metric for metric in metrics if "_" in metric)
    subject = r"secretar|prophet|classif|is_audit|audited|seats|fairness|parity|impact.ratio"
    found = {
        (path.relative_to(PACKAGE).as_posix(), word)
        for folder in FRAMEWORK
        for path in (PACKAGE / folder).rglob("*.py")
        for word in words_in_code(path)
        if re.search(rf"^'({'|'.join(families)})'$|\b({compound})\b|{subject}", word, re.I)
    }
    exempt = {*READERS_OF_OLD_RESULTS, "results/_roles.py"}  # it lists others' names of columns
    assert not sorted(place for place in found if place[0] not in exempt)


def test_a_family_s_maths_loads_no_report():
    families = "; ".join(f"family_named({name!r})" for name in built_in_families())
    code = f"import sys; from fairsel.core._family import *; {families}; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not set(ran.stdout.split()) & {*HEAVY, "fairsel.report"}


def test_importing_the_public_packages_loads_no_heavy_library():
    packages = ", ".join(f"fairsel.{name}" for name in (*built_in_families(), "report"))
    code = f"import sys, fairsel; assert 'numpy' not in sys.modules; import {packages}"
    ran = subprocess.run(
        [sys.executable, "-c", f"{code}; print(*sys.modules)"], capture_output=True
    )
    assert ran.returncode == 0, ran.stderr
    assert not set(ran.stdout.decode().split()) & HEAVY


def test_a_worker_on_the_main_job_does_not_wait_for_pandas():
    modules = "fairsel.sweep.execute._remote, fairsel.secretary._family"
    code = f"import sys, {modules}; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "pandas" not in ran.stdout.split()
