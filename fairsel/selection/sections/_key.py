"""What the page's key says of the candidates."""

from fairsel.report import Case, count, joined, largest_groups

_MOST_GROUPS = 12


def describe_data(cases: list[Case]) -> dict[str, str]:
    meanings = {}
    if cases[0].params.get("dataset.lower_is_better"):
        meanings["Values"] = "Lower values are better."
    if sizes := cases[0].details.get("sizes"):
        first, *others = largest_groups(sizes, _MOST_GROUPS)
        parts = [f"{first} has {count(sizes[first], 'candidate')}"]
        parts += [f"{group} has {sizes[group]:,}" for group in others]
        if len(parts) < len(sizes):
            parts.append(f"{len(sizes) - len(parts):,} more groups are no larger")
        is_swept = any(case.details.get("sizes") != sizes for case in cases)
        opening = "In the first setting, " if is_swept else ""
        meanings["Groups"] = f"{opening}{joined(parts, len(parts))}."
    return meanings
