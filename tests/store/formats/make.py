"""Keeps a small store in the current format: python tests/store/formats/make.py

It replaces the current version's folder. Never run it for a version that has been released.
"""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fairsel.core import FORMAT_VERSION

STUDY = """
- ["dataset.sizes={young:3,old:9}", "algorithm=fair,sa", "seed=0,1", "trials=500"]
- ["dataset=synthetic_prophet", "dataset.sizes=[2,1]", "algorithm=fair_prophet", "seed=0,1"]
- ["dataset=synthetic_classify", "dataset.sizes=[90,60]", "algorithm=blind", "seed=0,1"]
- ["algorithm._target_=study.train", "algorithm.api_key=example", "seed=0..2"]
"""
FUNCTION = """
def train(seed, api_key):
    with open("rate.txt") as file:
        return {"loss": {0: 1, 10: 0.75, 30: float(file.read()) / (2 - seed)}}
"""
ROOT = Path(__file__).resolve().parents[3]
# Nothing of the machine that made it stays in the store.
SCRUB = [
    "UPDATE experiments SET artifact_location = replace(artifact_location, :folder, '/project')",
    "UPDATE runs SET artifact_uri = replace(artifact_uri, :folder, '/project'), user_id = ''",
    "UPDATE tags SET value = 'host 1' WHERE key = 'fairsel.owner'",
    "DELETE FROM tags WHERE key = 'mlflow.user'",
]


def main():
    target = Path(__file__).with_name(f"v{FORMAT_VERSION}")
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        (folder / "study.yaml").write_text(STUDY)
        (folder / "study.py").write_text(FUNCTION)
        (folder / "rate.txt").write_text("0.5")
        words = ["+sweeps=study.yaml", "ray.workers=0", "report=false", "out=."]
        sweep = [sys.executable, ROOT / "sweep.py", *words, "tracking.uri=sqlite:///mlflow.db"]
        assert subprocess.run(sweep, cwd=folder, check=False).returncode == 1  # one run fails
        for file in folder.glob("mlruns/*/*/artifacts/*"):
            text = file.read_bytes().decode().replace(str(folder), "/project")
            file.write_bytes(text.replace(str(ROOT), "/fairsel").encode())
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir()
        with closing(sqlite3.connect(folder / "mlflow.db")) as connection:
            for statement in SCRUB:
                connection.execute(statement, {"folder": str(folder)})
            (target / "mlflow.sql").write_text("\n".join(connection.iterdump()) + "\n", "utf-8")
        shutil.copytree(folder / "mlruns", target / "mlruns")
        shutil.copy(folder / "results.csv", target)


if __name__ == "__main__":
    main()
