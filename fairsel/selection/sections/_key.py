"""What the page says of the candidates."""

from fairsel.core import counted
from fairsel.report import Case, joined, largest_groups

_MOST_GROUPS = 12


def describe_data(cases: list[Case]) -> dict[str, str]:
    meanings = {}
    if cases[0].params.get("dataset.lower_is_better"):
        meanings["Values"] = "Lower values are better."
    if sizes := cases[0].details.get("sizes"):
        first, *others = largest_groups(sizes, _MOST_GROUPS)
        parts = [f"{first} has {counted(sizes[first], 'candidate')}"]
        parts += [f"{group} has {sizes[group]:,}" for group in others]
        if len(parts) < len(sizes):
            parts.append(f"{len(sizes) - len(parts):,} more groups are no larger")
        is_swept = any(case.details.get("sizes") != sizes for case in cases)
        opening = "In the first setting, " if is_swept else ""
        meanings["Groups"] = f"{opening}{joined(parts, len(parts))}."
    return meanings


def describe_group(case: Case, group: str) -> str:
    """Among three or more, the one that is largest or smallest in every run is called that."""
    every = [record.details.get("sizes") or {} for record in case.records]
    if every and all(len(sizes) > 2 and group in sizes for sizes in every):
        leads = [sizes[group] - n for sizes in every for x, n in sizes.items() if x != group]
        if min(leads) > 0 or max(leads) < 0:
            return f"the {'largest' if leads[0] > 0 else 'smallest'} group ({group})"
    return f"the group {group}"
