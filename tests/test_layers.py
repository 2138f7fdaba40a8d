"""Data flows one way, and each layer imports only what lies below it."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "fairsel"
FAMILIES = [path.parent.name for path in sorted(PACKAGE.glob("*/_experiment.py"))]
HEAVY = {"hydra", "omegaconf", "ray", "mlflow", "matplotlib"}


def imports(paths):
    names = set()
    for node in (node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return {name.removeprefix("fairsel.").partition(".")[0] for name in names}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_stands_alone(family):
    above = {"datasets", "sweep", "report", *FAMILIES} - {family}
    assert not imports((PACKAGE / family).rglob("*.py")) & (HEAVY | above)


def test_the_shared_modules_know_nothing_above_them():
    shared = [path for path in PACKAGE.glob("*.py") if path.name != "_cli.py"]
    assert not imports(shared) & {*HEAVY, *FAMILIES, "datasets", "sweep", "report"}


def test_datasets_know_no_sweep_and_the_report_no_launcher():
    assert not imports((PACKAGE / "datasets").glob("*.py")) & {*HEAVY, "sweep", "report"}
    assert not imports((PACKAGE / "report").glob("*.py")) & (HEAVY - {"matplotlib"})


def test_the_sweep_knows_no_family_by_name():
    text = "".join(path.read_text() for path in (PACKAGE / "sweep").glob("*.py"))
    assert len(FAMILIES) >= 3 and not [family for family in FAMILIES if family in text]


def test_importing_the_public_packages_loads_no_heavy_library():
    packages = ", ".join(f"fairsel.{name}" for name in (*FAMILIES, "report"))
    code = f"import sys, fairsel; assert 'numpy' not in sys.modules; import {packages}"
    ran = subprocess.run(
        [sys.executable, "-c", f"{code}; print(*sys.modules)"], capture_output=True
    )
    assert ran.returncode == 0, ran.stderr
    assert not set(ran.stdout.decode().split()) & {*HEAVY, "jax", "opendp"}
