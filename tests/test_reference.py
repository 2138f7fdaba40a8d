"""The reference pages are current, and everything in them has a meaning."""

from pathlib import Path

import pytest

from fairsel.cli._catalogue import Catalogue
from fairsel.cli._reference import PAGES, pages
from fairsel.core import built_in

REFERENCE = Path(__file__).parents[1] / "docs/reference"


@pytest.fixture(scope="module")
def catalogue():
    return Catalogue()


def test_the_pages_are_current():
    made = pages()
    stale = [name for name in PAGES if (REFERENCE / name).read_text("utf-8") != made[name]]
    assert not stale, f"Run `make docs`, since these pages are out of date: {stale}"


def test_every_key_has_a_meaning(catalogue):
    entries = [*catalogue.datasets.values(), *catalogue.algorithms.values()]
    keys = [(entry.name, key) for entry in entries for key in entry.keys]
    keys += [("config", key) for key in catalogue.keys]
    assert len(keys) > 300
    lacking = [(name, key.name) for name, key in keys if len(key.meaning.split()) < 3]
    assert not lacking, "Explain each in its config's _help_, or in conf/keys.yaml."
    assert all(entry.summary and entry.text for entry in entries)
    assert all(catalogue.studies.values())


@pytest.mark.parametrize("group", ["dataset", "algorithm"])
def test_every_meaning_is_used(catalogue, group):
    entries = getattr(catalogue, f"{group}s").values()
    used = {(key.short_name, key.meaning) for entry in entries for key in entry.keys}
    written = [*built_in("conf/keys")[group], *(entry.config["_help_"] for entry in entries)]
    assert used == {item for part in written for item in part.get("keys", {}).items()}
