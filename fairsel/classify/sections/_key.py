"""What the page's key says of a table's groups."""

from fairsel.report import Case, joined

_MOST = 12  # columns, and groups of each


def describe_data(cases: list[Case]) -> dict[str, str]:
    every = (case.details for case in cases)
    by_column = {x["group"]: x["groups"] for x in every if "group" in x and x.get("groups")}
    shown = list(by_column.items())[:_MOST]
    text = " ".join(f"By {column}: {joined(groups, _MOST)}." for column, groups in shown)
    return {"Groups": text} if text else {}
