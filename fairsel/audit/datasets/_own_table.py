"""A user's own table of decisions or scores."""

from typing import Any

import numpy as np
from scipy.stats import mannwhitneyu

from fairsel.audit._data import Decisions
from fairsel.audit.datasets._decisions import cut, decision_sides, score_sides
from fairsel.classify.datasets._outcomes import label_sides, read_weights, read_words
from fairsel.classify.datasets._own_table import PeopleTable
from fairsel.core._checks import InputError
from fairsel.tables._files import Files
from fairsel.tables._table import Table


def table_audit(
    files: Files,
    *,
    path: Any,
    group: Any,
    label: Any = None,
    decision: Any = None,
    positive_decision: Any = None,
    score: Any = None,
    threshold: Any = None,
    favourable: Any = None,
    positive: Any = None,
    deprived: Any = None,
    features: Any = (),
    groups: Any = None,
    edges: Any = None,
    sheet: Any = None,
    decimal: str = "auto",
    missing: Any = None,
    drop: Any = None,
    weight: Any = None,
    top: Any = None,
) -> Decisions:
    """A user's table of decisions or scores. `--help dataset=table_audit` has the keys."""
    if decision is None and score is None:
        raise InputError("Name one column to audit: dataset.decision or dataset.score.")
    inapplicable = [positive_decision] if decision is None else [threshold, top]
    if any(value is not None for value in inapplicable):
        raise InputError(
            "dataset.threshold goes with dataset.score alone, as does dataset.top, and "
            "dataset.positive_decision with dataset.decision."
        )
    if label is None and positive is not None:
        raise InputError(
            "dataset.positive needs dataset.label. Decisions take dataset.positive_decision."
        )
    roles = {"label": label, "decision": decision, "score": score, "weight": weight}
    people = PeopleTable(
        files, path, roles, group, features, drop, sheet=sheet, decimal=decimal, missing=missing
    )
    table = people.table
    measured = {
        role: table.numbers(name) if role == "score" else read_words(table, name)
        for role, name in people.roles.items()
        if role != "weight"
    }
    X, kept = people.complete_rows(edges, *measured.values())
    columns = dict(zip(measured, kept, strict=True))
    labels = lowest = None
    if label is not None:
        labels = label_sides(table, columns["label"], favourable, positive)
    scores = None if score is None else columns["score"].to_numpy()
    if decision is None:
        sides = labels or score_sides(favourable)
        if weight is not None:
            read_weights(table, weight, X.index)  # refuses bad ones before they move the cut
        lowest = cut(table, score, weight, threshold, top, sides, label is not None)
        decisions = (columns["score"] >= lowest).to_numpy(int)
    else:
        sides = decision_sides(table, columns["decision"], labels, positive_decision, favourable)
        decisions = sides.of(columns["decision"])
    data = Decisions(
        X,
        labels.of(columns["label"]) if labels else decisions,
        **people.facts(X, labels or sides),
        decisions=decisions,
        scores=scores,
        threshold=lowest,
        has_labels=label is not None,
    )
    if labels:
        no, yes = labels.names
        if decision is not None:
            advice = f"dataset.positive_decision names the decision that predicts {yes}."
            _warn_if_reversed(table, decision, decisions, data, advice)
        if scores is not None:
            advice = f"If a high score means {no}, set dataset.positive={no}."
            _warn_if_reversed(table, score, scores, data, advice)
    return people.keep_groups(data, groups, deprived)


def _warn_if_reversed(
    table: Table, column: Any, audited: np.ndarray, data: Decisions, advice: str
) -> None:
    """Warn if the scores or decisions are lower for the positive label, beyond chance."""
    positives, negatives = audited[data.y == 1], audited[data.y == 0]
    test = mannwhitneyu(positives, negatives, alternative="less", method="asymptotic")
    if test.pvalue < 0.05:
        area = test.statistic / len(positives) / len(negatives)
        table.note(
            f"Warning: {table.name(column)} runs against the label (AUC {area:.2f}): it is read as "
            f"predicting {data.labels[1]}, but goes with {data.labels[0]}. {advice}"
        )
