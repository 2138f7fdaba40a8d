"""What the page's key says of a table's groups."""

from fairsel.report import Case, joined
from fairsel.tables import AND

_MOST = 12  # columns, and groups of each


def describe_data(cases: list[Case]) -> dict[str, str]:
    every = (case.details for case in cases)
    by_column = {x["group"]: x["groups"] for x in every if "group" in x and x.get("groups")}
    shown = list(by_column.items())[:_MOST]
    text = " ".join(
        f"By {_title(column, groups)}: {joined(groups, _MOST)}." for column, groups in shown
    )
    return {"Groups": text} if text else {}


def _title(column: str, groups: list[str]) -> str:
    """Crossed columns are named for a row that lacks one, as in "no sex or race"."""
    return column.replace(" or ", " and ") if all(AND in group for group in groups) else column
