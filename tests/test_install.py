"""The wheel works away from the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_the_wheel_holds_one_package_and_sweeps_by_itself(cli, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name.split("/")[0].split("-")[0] for name in wheel.namelist()} == {"fairsel"}
        wheel.extractall(site := tmp_path / "site")
    program = "from fairsel.cli import _main; print(_main.__file__); _main.main()"
    ran = subprocess.run(
        [sys.executable, "-c", program, "+sweeps=sa_seeds", "seed=range(3)", "out=out"],
        cwd=cli.folder,
        env=cli.env | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0 and ran.stdout.startswith(str(site)), ran.stderr
    assert "9 runs" in (cli.folder / "out/report.html").read_text(encoding="utf-8")
