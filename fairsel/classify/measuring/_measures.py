"""The measures of any decisions, as a table with intervals and tests."""

from typing import Any

import numpy as np
import pandas as pd

from fairsel import core
from fairsel.classify.fitting._inputs import aligned, as_column, as_scores, as_weights
from fairsel.classify.measuring import _arguments as arguments, _individual as individual
from fairsel.classify.measuring._assess import (
    Decided,
    audit_metrics,
    confusion_metrics,
    selection_metrics,
    why_no_ratio,
)
from fairsel.classify.measuring._compared import Census, as_words
from fairsel.classify.measuring._pairs import Rates
from fairsel.classify.measuring._scores import are_chances, choose_cut
from fairsel.classify.measuring._table import metrics_table
from fairsel.core import Metric, stream


def measures(
    y: Any = None,
    decisions: Any = None,
    groups: Any = None,
    *,
    positive: Any = None,
    confidence: float = 0.95,
    X: Any = None,
    scores: Any = None,
    distance: individual.Distance = 1.0,
    weight: Any = None,
    unknown: Any = None,
    min_group: int | float | str | None = None,
    threshold: float | None = None,
    top: int | float | str | None = None,
    positive_decision: Any = None,
    favourable: Any = None,
    reference: Any = None,
    count: Any = None,
) -> pd.DataFrame:
    """Measure any decisions: counts, rates, gaps and impact ratios, with intervals and tests.

    Series and DataFrames are paired by their index, and all else by position.

    Parameters
    ----------
    y : array-like, optional
        Each row's true label. Without it, only the measures that need none are given.
    decisions : array-like, optional
        Each row's decision. Without it, `scores` are cut at `threshold` or `top`.
    groups : array-like, DataFrame or mapping
        Each row's group. Several columns give their intersections, named as in "f & over40".
    positive : label or list of labels, optional
        What counts as 1, against the rest. Not needed for 0/1, yes/no or true/false.
    confidence : float, default 0.95
        The level of the intervals.
    X : DataFrame or array-like, optional
        The features. With them, individual fairness is measured too (Dwork et al. 2012).
    scores : array-like, optional
        Each row's score for the positive label. With `X` they must lie in [0, 1], and individual
        fairness is measured on them instead of on the decisions.
    distance : float or callable, default 1.0
        A factor on the default distance between two people, or a function of two aligned tables of
        rows that returns the distance of each pair.
    weight : array-like, optional
        Each row's sampling weight, 0 or more.
    unknown : label or list of labels, optional
        Groups that get their rates, but set no gap or ratio. By default those with a name such as
        "Unknown"; [] compares them. None in the list leaves out the rows that have no group, which
        are otherwise refused.
    min_group : int, float or str, optional
        The same for groups under this count of rows, or under a share such as "2%". By default
        under 10 rows, or under both 30 and 2%; 0 compares them.
    threshold : float, optional
        The lowest score that is decided positive. With no `y`, scores are by default cut above
        their median. With `y`, scores in [0, 1] are cut at 0.5.
    top : int, float or str, optional
        Instead, this count or share of the highest scores, with all that tie at the cut.
    positive_decision : label or list of labels, optional
        The decisions that count as 1, if they are worded unlike the labels.
    favourable : label, optional
        The label that a person would want, by default the positive one. Without `y` it is a
        decision, and with only scores it is "high" or "low".
    reference : label, optional
        The group that impact ratios are against. By default the one with the highest rate among
        those with at least 30 people and 2%.
    count : array-like, optional
        How many people each row stands for. Tests stay exact.

    Returns
    -------
    DataFrame
        One row for each `metric` and `group`, "" being everyone. The `value` of a rate is `count`
        of `total`, and NaN if `total` is 0. `low` and `high` bound the interval, and `p_value`
        tests the group against the rest or, for `impact_ratio`, against the reference. With
        weights, `count` and `total` are effective sizes. `attrs["reference"]` names the reference,
        and `attrs["notes"]` lists what changes the reading, such as a group that is not compared.

    Examples
    --------
    >>> table = measures([1, 0, 1, 0, 0, 0], [1, 1, 0, 1, 0, 0], list("aaabbb"))
    >>> table.query("metric == 'tpr'")[["group", "value", "count", "total"]]
       group  value  count  total
    9           0.5    1.0    2.0
    10     a    0.5    1.0    2.0
    11     b    NaN    0.0    0.0

    >>> hired, sex = [1] * 20 + [0] * 80 + [1] * 40 + [0] * 60, ["f"] * 100 + ["m"] * 100
    >>> table = measures(decisions=hired, groups=sex).set_index(["metric", "group"])
    >>> table.loc[("impact_ratio", "f"), ["value", "low", "high"]].round(2).tolist()
    [0.5, 0.3, 0.8]
    """
    if groups is None or (decisions is None and scores is None):
        raise core.InputError("Give groups, and decisions or scores.")
    columns = arguments.group_columns(groups)
    arguments.check_lengths(columns, y=y, decisions=decisions, weight=weight, count=count)
    given = {
        "y": y,
        "decisions": decisions,
        "scores": scores,
        "weight": weight,
        "count": count,
        "X": X,
    }
    given |= {f"column {j + 1} of groups" if j else "groups": x for j, x in enumerate(columns)}
    y, decisions, scores, weight, count, X, *columns = aligned(given)
    confidence = core.positive("confidence", confidence, 0.999999)
    y, decisions, wanted, notes = arguments.coded_outcomes(
        y, decisions, positive, positive_decision, favourable
    )
    size, are_counts, median = len(columns[0]), count is not None, None
    if are_counts and not (weight is None and X is None):
        raise core.InputError("count cannot go with weight or X, which need a row for each person.")
    if are_counts:
        weight = arguments.as_counts(count, size)
    elif weight is not None:
        weight = as_weights("weight", weight, size)
    scores = None if scores is None else as_scores(scores, size)
    if decisions is None:
        options: dict[str, Any] = {"has_label": y is not None, "are_counts": are_counts}
        cut = choose_cut(scores, weight, threshold, top, name="scores", **options)
        decisions, median = (scores >= cut.lowest).astype(int), cut.median
        notes.append(cut.how)
    elif threshold is not None or top is not None:
        raise core.InputError("threshold and top cut scores, so they cannot go with decisions.")
    kept, ungrouped = weight > 0 if are_counts else np.ones(size, bool), 0
    if isinstance(unknown, list | tuple | set) and None in unknown:
        has_group = arguments.have_a_group(columns)
        ungrouped = int(weight[~has_group].sum() if are_counts else (~has_group).sum())
        notes.append(f"Left out {core.counted(int((~has_group).sum()), 'row')} with no group.")
        kept, unknown = kept & has_group, as_words("unknown", unknown) or None
    if not kept.all():
        columns = [as_column("groups", column)[kept] for column in columns]
        y, decisions, weight, scores = (
            None if column is None else column[kept] for column in (y, decisions, weight, scores)
        )
        X = None if X is None else _features(X, len(kept))[kept]

    names, codes = arguments.coded_groups(columns)
    people = np.bincount(codes, weight if are_counts else None).astype(int)
    census = Census(names, people, is_crossed=len(columns) > 1)
    reference = census.named_reference(reference)
    aside = census.set_aside(unknown, min_group, keep=reference)
    census.check_compared("reference", reference, aside)
    compared = np.array([name not in aside for name in names])
    rows = Decided(
        names, codes, compared, decisions, wanted, y, weight, scores, median, are_counts, reference
    )
    metrics = confusion_metrics(rows)
    if X is not None:
        metrics += _individual(_features(X, len(codes)), rows, distance)
    comparison = Rates.of(rows.compared_rates, confidence=confidence).compare(rows.reference)
    metrics += selection_metrics(rows) + audit_metrics(rows, comparison, aside, ungrouped)
    notes += [why_no_ratio(rows.compared_rates, rows.reference), *census.notes(unknown, aside)]
    if aside:
        notes.append(f"Not compared: {census.described(aside)}. See unknown= and min_group=.")
    notes += [
        f"{x.group} is selected at {x.ratio:.2f} times the rate of {x.against}, beyond chance."
        for x in comparison.sure
        if x.against != rows.reference
    ]
    table = metrics_table(metrics, confidence, comparison)
    table.attrs = {"notes": [note for note in notes if note], "reference": rows.reference or None}
    return table


def _features(X: Any, rows: int) -> pd.DataFrame:
    X = pd.DataFrame(X).infer_objects()
    if not (X.shape[1] and len(X) == rows > 1):
        raise core.InputError("X and scores need one row for each label, and two or more.")
    return X


def _individual(X: pd.DataFrame, rows: Decided, distance: individual.Distance) -> list[Metric]:
    scores = rows.decisions.astype(float) if rows.scores is None else rows.scores
    if not are_chances(scores):
        raise core.InputError("Scores must lie in [0, 1].")
    X = X.rename(columns=str).assign(_group=np.array(rows.names)[rows.groups])
    distance = individual.check_distance(distance)
    pairs = individual.near_pairs(X, "_group", rows.groups, distance, stream("pairs", 0))
    return individual.individual_metrics(pairs, scores, rows)
