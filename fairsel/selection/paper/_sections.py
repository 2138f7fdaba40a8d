"""The page of the study `paper`: its claims, its tables and their figures."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fairsel.core import counted, grouped
from fairsel.report import (
    BLUE,
    FAINT,
    INK,
    RED,
    Block,
    Case,
    Plot,
    Runs,
    Section,
    Table,
    bars,
    categories,
    colour,
    legend,
    marker,
    panels,
)
from fairsel.selection.paper import _claims as claims, _tables as tables
from fairsel.selection.paper._published import STUDIES, VALUES, Published
from fairsel.selection.paper._tables import NEAR, Row
from fairsel.selection.sections._positions import EVEN

_FRAME = 6  # standard errors on each side of the figure


def sections(runs: Runs) -> Iterator[Section]:
    if runs.results.study not in STUDIES:
        return
    verdicts = claims.verdicts(runs)
    words = [[f"Claim {i}: {text}", v.word] for i, (text, v) in enumerate(verdicts.items(), 1)]
    caption = f"Verdicts rest on exact values. A share_gap below {EVEN} counts as fair."
    blocks: list[Block] = [Table(["Claim", "Verdict"], words, caption)]
    for i, (claim, (word, reason, evidence)) in enumerate(verdicts.items(), 1):
        blocks += [f"Claim {i} {word}. {reason}", *evidence]
        if claim == claims.IGNORING and evidence:
            blocks.append(_beside_offline(claims.secretaries(runs, "sa")))
    yield Section("The five claims", blocks, claims.findings(verdicts))
    if rows := tables.rows_of(runs):
        yield Section("The published tables", [*tables.blocks_of(runs), _distances(rows)])


def _beside_offline(cases: list[Case]) -> Plot:
    def draw(figure: Figure) -> None:
        grid = panels(figure, [case.dataset for case in cases], 3, sharex=True)
        for axes, case in zip(grid, cases, strict=True):
            p, bests = case.details["p"], claims.top_groups(case)
            y, offline = np.arange(len(p)), [bests.count(group) / len(bests) for group in p]
            entries = {
                "sa": bars(
                    axes, y - 0.18, 0, claims.shares_of(case, "mean"), 0.36, RED, across=True
                ),
                "offline pick": bars(axes, y + 0.18, 0, offline, 0.36, BLUE, across=True),
                "p": axes.vlines(list(p.values()), y - 0.45, y + 0.45, INK, lw=1.2),
            }
            categories(axes.yaxis, list(p))
            axes.set_xlim(0, 1)
            axes.tick_params(labelbottom=True)
        legend(figure, entries)

    caption = (
        f"Claim 2: each group's share of the picks, over {counted(len(cases[0].records), 'seed')}. "
        "synthetic_general draws the best candidate's group from p, so its offline shares approach "
        "p over many instances, though not on any one."
    )
    return Plot("offline", caption, draw, height=0.5 + 1.7 * math.ceil(len(cases) / 3))


def _distances(rows: list[Row]) -> Plot:
    rows = [row for row in tables.without_repeats(rows) if np.isfinite(row.published).any()] or rows
    parts = grouped(
        rows,
        lambda row: "Table 2: value picked" if row.dataset in VALUES else "Table 1: fair ÷ scsa",
    )

    def draw(figure: Figure) -> None:
        entries: dict[str, Any] = {}
        for axes, part in zip(panels(figure, list(parts), 2), parts.values(), strict=True):
            axes.axvspan(-NEAR, NEAR, color=FAINT, lw=0)
            axes.axvline(0, c=INK, lw=0.8)
            distances = np.array([row.distances() for row in part]).T
            for i, (source, x) in enumerate(zip(Published._fields, distances, strict=True)):
                y, far = np.arange(len(part)) + 0.36 * i - 0.18, np.abs(x) > _FRAME
                (entries[source],) = axes.plot(x[~far], y[~far], marker(i), c=colour(i))
                for distance, row in zip(x[far], y[far], strict=True):
                    text = f"{distance:.0f} →" if distance > 0 else f"← {-distance:.0f}"
                    side = "right" if distance > 0 else "left"
                    edge = math.copysign(_FRAME + 0.3, distance)
                    axes.text(edge, row, text, c=colour(i), ha=side, va="center", size=7)
            categories(axes.yaxis, [f"{row.dataset} {row.what}" for row in part])
            axes.set(xlim=(-_FRAME - 0.5, _FRAME + 0.5), xlabel="standard errors from exact")
        legend(figure, entries)

    caption = "Each published figure against its exact value. Chance seldom leaves the grey band."
    return Plot("published", caption, draw, height=1.1 + 0.25 * max(map(len, parts.values())))
