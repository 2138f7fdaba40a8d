import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data_dir():
    """The folder of real datasets."""
    if not os.environ.get("FAIRSEL_DATA_DIR"):
        pytest.skip("FAIRSEL_DATA_DIR is unset, so the real datasets are not at hand")
    return Path(os.environ["FAIRSEL_DATA_DIR"]).resolve()
