"""Writes the manual's reference pages from the templates in pages/. `make docs` runs it."""

import re
import sys
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from fairsel.cli._catalogue import Catalogue, range_of, symbols_in
from fairsel.core import built_in, family_named

PAGES = ("keys.md", "datasets.md", "algorithms.md", "metrics.md")
# A word with a mark that prose lacks, such as `data_seed`, `dataset.p`, `[30,40]` or `--cfg`.
_CODE = re.compile(
    r"(?<![^\s(])(?=[^\s(]*(?:[_=*\[{]|[a-z]\.[a-z]|--|null|/\B))[^\s()]*[^\s().,;:]"
)


def pages() -> dict[str, str]:
    """The text of each page, by its file's name."""
    environment = Environment(
        loader=PackageLoader("fairsel.cli", "pages"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"markdown": _markdown, "range": range_of}
    environment.globals |= {
        "catalogue": Catalogue(),
        "family_named": family_named,
        "shared_keys": built_in("conf/keys"),
        "symbols_in": symbols_in,
    }
    return {
        name: environment.get_template(f"{name}.jinja").render().strip() + "\n" for name in PAGES
    }


def _markdown(text: str) -> str:
    """Plain text as Markdown, with keys and values set as code."""
    return _CODE.sub(r"`\g<0>`", text).replace("|", r"\|")


if __name__ == "__main__":
    for name, text in pages().items():
        Path(sys.argv[1], name).write_text(text, "utf-8")
