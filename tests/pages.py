"""Fixtures for the tests of report sections, in whichever family they lie."""

import html
import re
import warnings

import pytest


@pytest.fixture(scope="session")
def findings_of():
    """The findings as one text, without drawing anything."""
    from fairsel.report import Runs, _contents

    return lambda results: " ".join(
        str(found) for section in _contents.sections(Runs(results)) for found in section.findings
    )


class Written:
    def __init__(self, results, out):
        from fairsel.report import Runs, write_page

        with warnings.catch_warnings(action="error"):
            write_page(Runs(results), out)
        self.path = out / "report.html"
        self.source = self.path.read_text(encoding="utf-8")
        self.text = html.unescape(
            re.sub(r"<style>.*?</style>|<[^>]*>", " ", self.source, flags=re.S)
        )
        self.figures = {path.name for path in out.glob("figures/*")}


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """Writes a page, with any warning an error."""
    return lambda results: Written(results, tmp_path_factory.mktemp("page"))
