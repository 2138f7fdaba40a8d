"""The five claims of the paper and its replication, each with a verdict drawn from the runs."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import chdtrc

from fairsel.core import grouped
from fairsel.report import (
    Block,
    Case,
    Cell,
    Finding,
    Number,
    Runs,
    Table,
    joined,
    p_value,
    percent,
)
from fairsel.selection.paper._published import PROPHET_RULES, SECRETARY, find
from fairsel.selection.sections._positions import EVEN, position_counts
from fairsel.stats import average

HOLDS, IN_PART, FAILS, NOT_RUN = "holds", "holds in part", "does not hold", "was not run"
_PLURAL = {HOLDS: "hold", IN_PART: "hold in part", FAILS: "do not hold", NOT_RUN: "were not run"}
IGNORING = "ignoring groups is unfair"
FAIR_RULES = ("fair_prophet", "fair_iid")
_SAME = 0.005  # two exact figures this close, relative to their size, count as equal


class Verdict(NamedTuple):
    word: str
    reason: str = "This sweep lacks the runs that decide it."
    evidence: Sequence[Block] = ()


def verdicts(runs: Runs) -> dict[str, Verdict]:
    """By claim, in their order."""
    return {
        "the fair secretary rule is fair": _fair_secretary(runs),
        IGNORING: _ignoring_groups(runs),
        "the fair prophet rules pick every position equally often": _fair_prophets(runs),
        "the fair prophet rules pay for that in value": _price(runs),
        "the gain over SCSA shrinks on UFRGS because of its values": _ufrgs(runs),
    }


def findings(found: dict[str, Verdict]) -> list[Finding]:
    """The tally, and then the claims with each verdict, from the worst."""
    alike = grouped(found, lambda text: found[text].word)
    words = [word for word in (HOLDS, IN_PART, FAILS, NOT_RUN) if word in alike]
    counts = [f"{len(alike[w])} {w if len(alike[w]) == 1 else _PLURAL[w]}" for w in words]
    tally = Finding(
        "claims that hold",
        lambda _: (
            "Of five claims in “Fairness and Bias in Online Selection” and its replication, "
            f"{joined(counts)}."
        ),
        estimate=len(alike.get(HOLDS, [])),
    )
    by_verdict = (
        Finding("claim", _claims_in_words, subject="; ".join(alike[word]), verdict=word)
        for word in reversed(words)
        if word != NOT_RUN
    )
    return [tally, *by_verdict]


def _claims_in_words(found: Finding) -> str:
    return f"{found.verdict.capitalize()}: {found.subject}."


def _word(outcomes: list[bool]) -> str:
    return HOLDS if all(outcomes) else IN_PART if any(outcomes) else FAILS


def secretaries(runs: Runs, rule: str) -> list[Case]:
    return [case for dataset in SECRETARY if (case := find(runs, dataset, rule))]


def _listed(shares: Iterable[float]) -> str:
    return ", ".join(f"{share:.1%}" for share in shares)


def _p(case: Case) -> dict[str, float]:
    return case.details["p"]


def shares_of(case: Case, field: str) -> list[float]:
    return [getattr(case.summary("pick_share", group), field) for group in _p(case)]


def _gap(case: Case) -> float:
    return round(case.summary("share_gap").exact, 9)


def _fair_secretary(runs: Runs) -> Verdict:
    if not (cases := secretaries(runs, "fair")):
        return Verdict(NOT_RUN)
    even = [case.dataset for case in cases if _gap(case) < EVEN]
    reasons = [f"Its pick shares are p on {joined(even)}."] if even else []
    for case in (case for case in cases if case.dataset not in even):
        p, shares = list(_p(case).values()), shares_of(case, "exact")
        ordered = (np.diff(np.array(shares)[np.argsort(p)]) > -1e-3).all()
        reasons.append(
            f"On {case.dataset}, where p is {_listed(p)}, they are {_listed(shares)}: "
            f"{'ordered like p, but not equal to it' if ordered else 'not even ordered like p'}."
        )
    rows: list[list[Cell]] = [
        [c.dataset, group, p, c.summary("pick_share", group).mean, Number(_gap(c), form=".4f")]
        for c in cases
        for group, p in _p(c).items()
    ]
    columns = ["Dataset", "Group", "p", "Our pick share", "Exact share_gap"]
    table = Table(columns, rows, "Claim 1: the shares of fair.")
    return Verdict(_word([case.dataset in even for case in cases]), " ".join(reasons), [table])


def _ignoring_groups(runs: Runs) -> Verdict:
    if not (cases := secretaries(runs, "sa")):
        return Verdict(NOT_RUN)
    offline_gaps = [float(average(1 - np.array([_p(c)[g] for g in top_groups(c)]))) for c in cases]
    gaps = [_gap(case) for case in cases]
    reason = (
        f"On one instance, the classic rule (sa) would on average have to move "
        f"{percent(min(gaps))} to {percent(max(gaps))} of its picks, by dataset, to meet the "
        "targets. The offline pick always goes to the group of the best candidate overall, for a "
        f"gap of {percent(min(offline_gaps))} to {percent(max(offline_gaps))}."
    )
    rows: list[list[Cell]] = [
        [case.dataset, case.summary("share_gap").mean, gap, offline]
        for case, gap, offline in zip(cases, gaps, offline_gaps, strict=True)
    ]
    columns = ["Dataset", "sa: ours", "sa: exact", "Offline pick"]
    table = Table(columns, rows, "Claim 2: the share_gap on each instance, averaged over seeds.")
    word = _word([gap >= EVEN for gap in gaps + offline_gaps])
    return Verdict(word, reason, [table])


def top_groups(case: Case) -> list[str]:
    """The group of the best candidate overall, in each run."""
    return [record.details["top"][0]["group"] for record in case.records]


def _prophets(runs: Runs, rules: Sequence[str]) -> list[Case]:
    settings = [("uniform", {}), ("binomial", {}), ("binomial", {"atoms": "accept"})]
    found = [find(runs, dataset, rule, **keys) for dataset, keys in settings for rule in rules]
    return [case for case in found if case]


def _fair_prophets(runs: Runs) -> Verdict:
    if not (cases := _prophets(runs, FAIR_RULES)):
        return Verdict(NOT_RUN)
    rows: list[list[Cell]] = []
    spreads = []
    for case in cases:
        least, most = case.details["share_range"]
        spreads.append(most / least)
        picks = position_counts(case, "picks").sum(axis=0)
        due = position_counts(case, "fair")[0] * picks.sum()
        chance = chdtrc(len(picks) - 1, ((picks - due) ** 2 / due).sum()) if due.all() else np.nan
        figures = [Number(most / least, form=".3f"), Number(_gap(case), form=".4f")]
        rows.append([case.scenario, case.algorithm, *figures, Number(chance, form=p_value)])
    even = [spread < 1 + _SAME for spread in spreads]
    scenarios = dict.fromkeys(case.scenario for case, ok in zip(cases, even, strict=True) if ok)
    reasons = [f"It is exact on {joined(scenarios)}."] if scenarios else []
    reasons += [
        f"On {case.scenario}, {case.algorithm} picks some positions {spread:.2f} times as often as "
        "others."
        for case, spread, ok in zip(cases, spreads, even, strict=True)
        if not ok
    ]
    table = Table(
        ["Dataset", "Rule", "Most ÷ least picked", "Exact share_gap", "p-value"],
        rows,
        "Claim 3. The published test takes every value that ties with a threshold (atoms=accept); "
        "the default splits them at random. The p-value is a chi-square test of our picks, over "
        "all seeds, against an even spread.",
    )
    return Verdict(_word(even), " ".join(reasons), [table])


def _price(runs: Runs) -> Verdict:
    scenarios = grouped(_prophets(runs, PROPHET_RULES), lambda case: case.scenario)
    rows: list[list[Cell]] = []
    outcomes, ratios = [], []
    matched: dict[str, set[str]] = {}
    for scenario, cases in scenarios.items():
        value = {case.algorithm: case.summary("mean_value").exact for case in cases}
        unfair = {rule: x for rule, x in value.items() if rule not in FAIR_RULES}
        for case in (case for case in cases if case.algorithm in FAIR_RULES and unfair):
            own, ratio = value[case.algorithm], case.summary("prophet_ratio")
            more = [rule for rule, x in unfair.items() if x > own * (1 + _SAME)]
            rest = [rule for rule in unfair if rule not in more]
            outcomes += [ratio.exact < 1 - _SAME, not rest]
            ratios.append(ratio.exact)
            matched.setdefault(case.algorithm, set(rest)).intersection_update(rest)
            figures = [Number(*ratio.estimate), Number(ratio.exact)]
            rows.append([scenario, case.algorithm, *figures, ", ".join(more), ", ".join(rest)])
    if not rows:
        return Verdict(NOT_RUN)
    reason = f"They earn {percent(min(ratios))} to {percent(max(ratios))} of the offline optimum."
    if ties := [f"{rule} matches or beats {joined(sorted(x))}" for rule, x in matched.items() if x]:
        reason += f" But on every dataset, {', and '.join(ties)}."
    columns = ["Dataset", "Rule", "Ours ÷ E[max]", "Exact", "Earns less than", "No less than"]
    caption = f"Claim 4. Exact values within {_SAME:.1%} of each other count as equal."
    return Verdict(_word(outcomes), reason, [Table(columns, rows, caption)])


def _ufrgs(runs: Runs) -> Verdict:
    settings: list[tuple[str, dict[str, Any]]] = [
        ("bank", {}),
        ("ufrgs", {}),
        ("ufrgs", {"shuffle": True}),
        ("bank", {"edges": [40]}),
    ]
    rows, gains = [], []
    for dataset, keys in settings:
        fair, scsa = (find(runs, dataset, rule, **keys) for rule in ("fair", "scsa"))
        if not (fair and scsa and (found := fair.against(scsa))):
            return Verdict(NOT_RUN)
        row: list[Cell] = [fair.scenario, len(_p(fair))]
        exact = []
        for metric in ("pick_rate", "max_rate"):
            ours = found[metric, ""]
            exact.append(fair.summary(metric).exact / scsa.summary(metric).exact)
            row.append(Number(ours.ratio, ours.ratio_low, ours.ratio_high))
            row.append(Number(exact[-1], digits=5))
        rows.append(row)
        gains.append(np.array(exact))
    bank, ufrgs, shuffled, halved = gains
    shrinks = (ufrgs < bank * (1 - _SAME)).all()
    values_matter = not np.allclose(shuffled, ufrgs, _SAME)
    groups_explain = np.allclose(halved, ufrgs, _SAME)
    reason = (
        f"The gain in picks is {bank[0]:.4f} on Bank and {ufrgs[0]:.4f} on UFRGS. With UFRGS's "
        f"values shuffled across groups it is {shuffled[0]:.4f}, and on Bank in two groups "
        f"{halved[0]:.4f}."
    )
    if shrinks and groups_explain and not values_matter:
        reason += " So the gain does shrink, but the cause is the number of groups."
    caption = (
        "Claim 5: fair ÷ scsa, with 95% intervals. Both rules compare only within groups, so with "
        "the same seeds, shuffling the values changes no pick's rank."
    )
    columns = ["Dataset", "Groups", "Picks: ours", "Exact", "Maxima: ours", "Exact"]
    table = Table(columns, rows, caption)
    return Verdict(HOLDS if shrinks and values_matter else FAILS, reason, [table])
