"""Why a rule that ignores groups moves with the instance: its picks follow a few candidates."""

import math
import re
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from fairsel.core import counted, grouped, listed, show
from fairsel.report import (
    Block,
    Case,
    Cell,
    Command,
    Finding,
    Number,
    Runs,
    Section,
    Table,
    headline,
    joined,
    left_out,
    named,
    number,
    percent,
    seed_of,
    some_scenarios,
)
from fairsel.stats import INSTANCE, average, variance

MOST_SCENARIOS = 6
MOST_GROUPS = 8
LEADERS = 3
OTHER_STUDIES = ("thresholds", "predictions")  # which do not ask who is picked
FOLLOWS = 0.5  # the part of the variance that the leaders must explain to be called its cause


def _cases(runs: Runs) -> list[Case]:
    scenarios = some_scenarios(runs.scenarios("secretary", having="pick_rate"), MOST_SCENARIOS)
    rivals = (case for scenario in scenarios for case in scenario.rivals(4))
    return list(filter(_follows_the_top, rivals))[:MOST_SCENARIOS]


def rests_on_a_few(runs: Runs) -> Iterator[Finding]:
    """The doubt about shares that no seed moves, because no seed changes the best candidates."""
    if fixed := [case for case in _cases(runs) if _is_fixed(case)]:
        yield replace(_fixed_finding(fixed), role="doubt")


def sections(runs: Runs) -> Iterator[Section]:
    if runs.results.study in OTHER_STUDIES or not (cases := _cases(runs)):
        return
    settings = len(runs.scenarios("secretary", having="pick_rate"))
    rules = dict.fromkeys(case.algorithm for case in cases)
    who = f"{joined(rules)} {'depends' if len(rules) == 1 else 'depend'}"
    blocks: list[Block] = [
        "A rule that compares candidates across groups gives most of its picks to the best few "
        "overall, so a group's share is decided by whether those few belong to it. A rule that "
        "compares only within groups does not care who they are."
        + left_out(MOST_SCENARIOS, settings, "dataset settings")
    ]
    drawn = [case for case in cases if not _is_fixed(case)]
    fixed = [case for case in cases if _is_fixed(case)]
    told = set()
    for case in cases:
        tables = _fixed_tables(case) if case in fixed else _drawn_tables(case)
        kind = (case.dataset, case.name, case in fixed)  # its further settings are much alike
        blocks += [replace(table, folded=kind in told) for table in tables]
        told.add(kind)
    if whole := [case for case in fixed if not _draws_rows(case)]:
        blocks += _advice(whole, runs.results.command)
    findings = [_drawn_finding(max(drawn, key=lambda c: headline(c).swing))] if drawn else []
    findings += [_fixed_finding(fixed)] if fixed else []
    yield Section(f"Why {who} on a few candidates", blocks, findings)


def _follows_the_top(case: Case) -> bool:
    details = case.details
    if len(details["sizes"]) < 2 or not _shares(case)[:LEADERS].sum() > 0.25:
        return False
    if "shares_without_top" in details:
        return True
    return not _is_fixed(case) and headline(case).verdict == INSTANCE and _explained(case) > FOLLOWS


def _top(case: Case, run: int) -> list[str]:
    return [leader["group"] for leader in case.records[run].details["top"]]


def _is_fixed(case: Case) -> bool:
    """Whether all runs have the same best candidates, as they do if only ties are drawn."""
    leaders = {
        tuple((x["group"], x["value"]) for x in record.details["top"]) for record in case.records
    }
    return len(leaders) == 1


def _draws_rows(case: Case) -> bool:
    """Whether another data_seed would meet other rows of the table."""
    return not {"dataset.subsample", "dataset.pool"}.isdisjoint(case.shared)


def _shares(case: Case, kind: str = "share") -> np.ndarray:
    """The mean part of the picks that goes to the best candidate, the second best, and so on."""
    shares = [[x[kind] for x in record.details["top"]] for record in case.records]
    return average(np.array(shares, dtype=float))


def _explained(case: Case) -> float:
    """The part of the variance in the groups' pick shares that the leaders' groups predict."""
    groups = case.groups("pick_share")
    seen = np.array([case.values("pick_share", group) for group in groups]).T
    column = {group: j for j, group in enumerate(groups)}
    rest, shares = seen.copy(), _shares(case)[:LEADERS]
    for run in range(len(seen)):
        for group, share in zip(_top(case, run), shares, strict=False):
            rest[run, column[group]] -= share
    total = np.nansum(variance(seen))
    return float(1 - np.nansum(variance(rest)) / total) if total > 0 else math.nan


def _takes(case: Case) -> str:
    first, two = map(percent, np.cumsum(_shares(case))[:2])
    both = "" if first == two else f" and {two} to the best two"
    return f"gives {first} of its picks to the single best candidate{both}"


def _drawn_finding(case: Case) -> Finding:
    def wording(found: Finding) -> str:
        takes = f"{found.where}, {case.called} {_takes(case)}"
        if not found.verdict:
            return f"On {takes}, so its results follow the groups of those few."
        return (
            f"On {takes}. Which groups the best three are in explains "
            f"{percent(found.estimate)} of how its shares vary between seeds."
        )

    explained = _explained(case)
    return Finding(
        "variance explained",
        wording,
        subject=case.name,
        where=case.scenario,
        metric="pick_share",
        runs=case.runs,
        estimate=explained,
        verdict="cause" if headline(case).verdict == INSTANCE and explained > FOLLOWS else "",
    )


def _drawn_tables(case: Case) -> list[Table]:
    lead = headline(case)
    values = np.nan_to_num(case.values(*lead.key), nan=lead.summary.mean)
    ends = [int(values.argmin()), int(values.argmax())]
    tops = [_top(case, run) for run in range(case.runs)]

    def usual(rank: int) -> str:
        common = Counter(top[rank] for top in tops).most_common()
        return listed((f"{group} {percent(n / len(tops))}" for group, n in common), 4)

    rows: list[list[Cell]] = [
        [rank + 1, *shares, usual(rank), *(tops[run][rank] for run in ends)]
        for rank, shares in enumerate(_share_cells(case))
    ]
    seeds = [seed_of(case.records[run].seed, case.records[run].data_seed) for run in ends]
    columns = ["Rank", "Share of picks", "Exact", "Its group, over the seeds"]
    caption = (
        f"The best candidates for {case.title}, over {counted(len(tops), 'seed')}. The last two "
        f"columns are the seeds with the lowest and highest {named(lead.key)}: "
        f"{joined(number(values[run]) for run in ends)}."
    )
    return [Table([*columns, *(f"In {seed}" for seed in seeds)], rows, caption)]


def _share_cells(case: Case) -> list[list[float]]:
    return np.column_stack([_shares(case), _shares(case, "exact_share")]).tolist()


def _without_top(case: Case) -> tuple[list[str], np.ndarray]:
    """The groups, and their exact shares with the best 0, 1, 2 and 3 removed."""
    rows = case.details["shares_without_top"]
    return list(rows[0]), np.array([list(row.values()) for row in rows], dtype=float)


def _largest_move(case: Case) -> tuple[float, int, int]:
    """The largest change in a group's share: its size, the leaders removed, and the group."""
    _, shares = _without_top(case)
    moves = np.abs(shares - shares[0])
    removed, group = np.argwhere(moves >= 0.9 * np.nanmax(moves))[0]
    return moves[removed, group], int(removed), int(group)


def _fixed_finding(cases: list[Case]) -> Finding:
    """On the case that its best candidates move most."""
    case = max(cases, key=lambda case: _largest_move(case)[0])
    (groups, shares), (_, removed, j) = _without_top(case), _largest_move(case)

    def wording(found: Finding) -> str:
        text = f"On {found.where}, {case.called} {_takes(case)}."
        if found.runs > 1:
            text = (
                f"On {found.where}, {case.called} looks steady only because every seed meets the "
                f"same best candidates: it {_takes(case)}."
            )
        if abs(found.estimate) < 0.01:
            return text
        return (
            f"{text} Remove the best {('one', 'two', 'three')[removed - 1]}, and the exact share "
            f"of {found.group} goes from {percent(shares[0, j])} to {percent(shares[removed, j])}."
        )

    return Finding(
        "difference",
        wording,
        subject=case.name,
        against=f"itself without the best {removed}",
        where=case.scenario,
        metric="pick_share",
        group=groups[j],
        runs=case.runs,
        estimate=shares[0, j] - shares[removed, j],
    )


def _fixed_tables(case: Case) -> list[Table]:
    (groups, shares), top = _without_top(case), case.details["top"]
    leaders = [
        [rank, x["group"], Number(x["value"], form=",.6g"), *cells]
        for rank, (x, cells) in enumerate(zip(top, _share_cells(case), strict=True), 1)
    ]
    shown = sorted(np.argsort(-shares.max(axis=0), kind="stable")[:MOST_GROUPS])
    removed = [f"Without the best {n}".removesuffix(" 1") for n in range(1, len(shares))]
    columns = ["Rank", "Group", "Value", "Share of picks", "Exact"]
    return [
        Table(columns, leaders, f"The best candidates for {case.title}."),
        Table(
            ["Group", "As it is", *removed],
            [[groups[j], *(Number(share, form=".4f") for share in shares[:, j])] for j in shown],
            f"Exact pick shares for {case.title}, with its best candidates removed."
            + left_out(len(shown), len(groups), "groups, those picked most"),
        ),
    ]


def _advice(cases: list[Case], command: str) -> list[Block]:
    text = (
        f"Every run on {joined(dict.fromkeys(case.scenario for case in cases))} has the same best "
        "candidates, so the seed changes only their order of arrival, and that is noise which "
        "averages out. To see how much rests on who they are, let each seed keep a different 80% "
        "of each group:"
    )
    program = "fairsel" if command.startswith("fairsel") else "python sweep.py"
    commands = []
    for overrides, alike in grouped(cases, _overrides).items():
        firsts = [case.first for case in alike]
        names = dict.fromkeys(r.dataset for r in firsts if "dataset.subsample" in r.params)
        words = [f"dataset={','.join(names)}", *overrides, "dataset.subsample=0.8", "seed=0..99"]
        if names:
            commands.append(Command(f"{program} -m {shlex.join(words)}"))
    return [text, *commands] if commands else []


def _overrides(case: Case) -> tuple[str, ...]:
    """What a user would type for the case's dataset setting, apart from its subsample."""
    keys = [key for key in case.shared if key != "dataset.subsample"]
    return tuple(f"{key}={_typed(case.shared[key])}" for key in keys)


def _typed(value: Any) -> str:
    """A value in Hydra's override grammar."""
    if isinstance(value, list):
        return f"[{','.join(map(_typed, value))}]"
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{_typed(item)}" for key, item in value.items()) + "}"
    if not isinstance(value, str):
        return show(value)
    if re.fullmatch(r"(?!(true|false|null|inf|nan)$)[a-z_/][\w./-]*", value, re.A | re.I):
        return value
    escaped = re.sub(r"(\\*)\$\{", r"\1\1\\${", value)  # or it would be an interpolation
    return '"' + re.sub(r'(\\*)("|\Z)', lambda m: 2 * m[1] + '\\"' * len(m[2]), escaped) + '"'
