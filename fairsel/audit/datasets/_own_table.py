"""A user's own table of decisions, scores or counts."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

from fairsel import core
from fairsel.audit._data import Decisions
from fairsel.audit.datasets._counts import MOST_ROWS, checked_selected, read_counts, refuse_counts
from fairsel.audit.datasets._decisions import (
    cut_scores,
    decision_sides,
    read_decisions,
    score_sides,
    stages_passed,
)
from fairsel.classify import (
    Census,
    PeopleTable,
    Sides,
    as_list,
    label_sides,
    read_weights,
    read_words,
)
from fairsel.core import InputError
from fairsel.tables import Files, Table, labels as as_labels

_FEW_VALUES = 30  # of a column that might explain a finding
_MOST_OTHERS = 40  # such columns
_MOST_STAGES = 20
_SELECTED = Sides({}, ("not selected", "selected"), 1)
_NEEDS = {"applicants": "selected", "selected": "applicants"}
_NEVER_WITH = {
    "applicants": (
        "decision",
        "score",
        "stages",
        "label",
        "count",
        "weight",
        "favourable",
        "positive_decision",
        "features",
    ),
    "stages": ("decision", "score", "label", "favourable"),
    "count": ("weight", "features"),
}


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
    count: Any = None,
    applicants: Any = None,
    selected: Any = None,
    within: Any = None,
    stages: Any = None,
) -> Decisions:
    """A user's table of decisions or scores. `--help dataset=table_audit` has the keys."""
    roles = {"label": label, "decision": decision, "score": score, "weight": weight, "count": count}
    roles |= {"applicants": applicants, "selected": selected, "within": within, "stages": stages}
    keys = {"positive_decision": positive_decision, "threshold": threshold, "top": top}
    keys |= {"favourable": favourable, "positive": positive, "decimal": decimal}
    _check_keys(roles | keys | {"features": True if features is None else features or None})
    options = {"sheet": sheet, "decimal": decimal, "missing": missing, "everything": True}
    people = _AuditTable(files, path, roles, group, features, drop, **options)
    data = people.decisions(edges, keys)
    return people.keep_groups(data, groups, deprived)


def _check_keys(keys: dict[str, Any]) -> None:
    given = {key for key, value in keys.items() if value is not None}
    for key, other in _NEEDS.items():
        if key in given and other not in given:
            raise InputError(f"dataset.{key} needs dataset.{other}: both name columns of counts.")
    if not given & {"decision", "score", "stages", "applicants"}:
        raise InputError(
            "Name one column to audit: dataset.decision or dataset.score. A table of counts may "
            "take dataset.applicants with dataset.selected, and a funnel takes dataset.stages."
        )
    for key, others in _NEVER_WITH.items():
        if key in given and (clashes := [other for other in others if other in given]):
            raise InputError(f"dataset.{key} cannot go with dataset.{clashes[0]}.")
    is_cut = "score" in given and "decision" not in given
    if given & ({"positive_decision"} if is_cut else {"threshold", "top"}):
        raise InputError(
            "dataset.threshold goes with dataset.score alone, as does dataset.top, and "
            "dataset.positive_decision with dataset.decision."
        )
    if "positive" in given and "label" not in given:
        raise InputError(
            "dataset.positive needs dataset.label. Decisions take dataset.positive_decision."
        )


class _AuditTable(PeopleTable):
    lists = ("stages", "within")

    def decisions(self, edges: Any, keys: dict[str, Any]) -> Decisions:
        """The people who have a value in every column that is named."""
        table, roles = self.table, self.roles
        is_tally = "count" in roles or "applicants" in roles
        if not is_tally and edges is None and len(table) <= MOST_ROWS:
            self._refuse_counts()
        whole = self._columns(edges, keys)
        X, kept = self.complete_rows(edges, *whole.values())
        columns = dict(zip(whole, kept, strict=True))
        labels = None
        if "label" in roles:
            labels = label_sides(table, columns["label"], keys["favourable"], keys["positive"])
        sides, made = self._made(whole, columns, labels, keys)
        facts = self.facts(X, labels or sides) | made
        if "within" in roles:
            strata = columns["within"]
            facts |= {
                "within": " and ".join(self._names("within")),
                "strata": strata.cat.codes.to_numpy(int),
            }
            facts["strata_names"] = tuple(strata.cat.categories)
        else:
            facts |= self._other_columns(X.index)
        group = " or ".join(facts["attributes"])
        of_no_group = [group, *self._names("applicants"), *self._names("selected")]
        excluded = {f"no {x}": rows for x, rows in table.incomplete.items() if x not in of_no_group}
        data = Decisions(
            X,
            labels.of(columns["label"]) if labels else made["decisions"],
            **facts,
            has_labels=labels is not None,
            excluded=excluded | table.set_aside,
            repeated=table.repeated,
            source=table.source,
        )
        if is_tally:
            return self._counted(data, whole, columns)
        if labels:
            no, yes = labels.names
            if "decision" in roles:
                advice = f"dataset.positive_decision names the decision that predicts {yes}."
                _warn_if_reversed(table, roles["decision"], data.decisions, data, advice)
            if data.scores is not None:
                advice = f"If a high score means {no}, set dataset.positive={no}."
                _warn_if_reversed(table, roles["score"], data.scores, data, advice)
        return data

    def _names(self, role: str) -> list[str]:
        return [self.table.name(name) for name in as_list(self.roles.get(role, []))]

    def _columns(self, edges: Any, keys: dict[str, Any]) -> dict[str, pd.Series]:
        """The column of each role but the weights, over all the rows."""
        table, columns = self.table, {}
        for role, name in self.roles.items():
            if role == "label":
                columns[role] = read_words(table, name)
            elif role == "decision":
                columns[role] = read_decisions(table, name, keys["positive_decision"])
            elif role == "score":
                columns[role] = table.numbers(name)
            elif role == "stages":
                core.whole("The number of stages", len(self._names(role)), 1, _MOST_STAGES)
                columns[role] = stages_passed(table, self._names(role), keys["positive_decision"])
            elif role == "within":
                first, *more = self._names(role)
                columns[role] = table.groups(name) if more else table.labels(first, is_group=True)
            elif role != "weight":
                columns[role] = read_counts(table, name, keys["decimal"])
        if "applicants" in columns:
            unknown = self._unknown(table.groups(self.group, edges))
            columns["selected"] = checked_selected(
                table, columns["applicants"], columns["selected"], unknown
            )
        return columns

    def _made(
        self,
        whole: dict[str, pd.Series],
        columns: dict[str, pd.Series],
        labels: Sides | None,
        keys: dict[str, Any],
    ) -> tuple[Sides, dict[str, Any]]:
        """What the decisions stand for, and the fields of `Decisions` that hold them."""
        table = self.table
        if "applicants" in columns:
            return _SELECTED, {"decisions": np.ones(len(columns["applicants"]), int)}
        if "stages" in columns:
            passed, stages = columns["stages"].to_numpy(), tuple(self._names("stages"))
            decisions = (passed == len(stages)).astype(int)
            return _SELECTED, {"decisions": decisions, "stages": stages, "passed": passed}
        made = {"scores": columns["score"].to_numpy()} if "score" in columns else {}
        if "decision" in columns:
            words = columns["decision"]
            sides = decision_sides(
                table, words, labels, keys["positive_decision"], keys["favourable"]
            )
            return sides, made | {"decisions": sides.of(words)}
        sides, weights = labels or score_sides(keys["favourable"]), whole.get("count")
        if "weight" in self.roles:  # bad ones are refused before they move the cut
            read_weights(table, self.roles["weight"], columns["score"].index)
            weights = table.numbers(self.roles["weight"])
        elif weights is not None:
            self._need_people(columns["count"])
        options = {
            "threshold": keys["threshold"],
            "top": keys["top"],
            "are_counts": "count" in whole,
        }
        cut = cut_scores(table, whole["score"], weights, sides, has_label=bool(labels), **options)
        return sides, made | {"decisions": (made["scores"] >= cut.lowest).astype(int), "cut": cut}

    def _counted(
        self, data: Decisions, whole: dict[str, pd.Series], columns: dict[str, pd.Series]
    ) -> Decisions:
        """With each row's count. Two columns of counts give two rows, one for each decision."""
        role = "count" if "count" in columns else "applicants"
        self._need_people(columns[role])
        counts = columns[role].to_numpy()
        if role == "applicants":
            selected = columns["selected"].to_numpy()
            decisions = np.repeat([1, 0], len(data))
            counts = np.r_[selected, counts - selected]
            data = replace(
                data.take(np.tile(np.arange(len(data)), 2)), decisions=decisions, y=decisions
            )
        ungrouped = (
            whole[role][self._unknown(self.members)]
            .drop(columns[role].index, errors="ignore")
            .sum()
        )
        counted = replace(data, weights=counts, are_counts=True, ungrouped=int(ungrouped))
        counted = counted.take(np.flatnonzero(counts))
        if empty := [name for name in data.names if name not in counted.names]:
            self.table.note(f"{columns[role].name} counts nobody in {core.listed(empty, 30)}.")
        return counted

    def _unknown(self, members: pd.Series) -> pd.Series:
        """Which rows have no group, or one with a name such as Unknown."""
        names = list(members.cat.categories)
        census = Census(names, np.ones(len(names)), is_crossed=len(as_list(self.group)) > 1)
        return members.isna() | members.isin(census.looking_unknown())

    def _need_people(self, counts: pd.Series) -> None:
        if not counts.any():
            raise InputError(f"In {self.table.source}, every count in {counts.name} is 0.")

    def _texts(self, names: list[str]) -> dict[str, pd.Series]:
        """Nobody named some of these columns, so one that cannot be read is passed over."""
        texts = {}
        for name in filter(None, names):
            with suppress(InputError):
                texts[name] = self.table.text(name).str.strip()
        return texts

    def _refuse_counts(self) -> None:
        groups = [*map(self.table.name, as_list(self.group)), *self._names("within")]
        audited = [
            x for role in ("decision", "score", "stages", "label") for x in self._names(role)
        ]
        others = [name for name in self.others if name not in self.features]
        cells = self._texts([*groups, *audited, *self._names("weight"), *others])
        refuse_counts(self.table, cells, groups, audited)

    def _other_columns(self, rows: pd.Index) -> dict[str, Any]:
        """The codes of the columns with few values, in which a blank is a value."""
        found: dict[str, np.ndarray] = {}
        for name in self.others:
            for text in self._texts([name]).values():
                if len(found) < _MOST_OTHERS and text.head(1000).nunique() <= 4 * _FEW_VALUES:
                    codes, values = pd.factorize(as_labels(text.loc[rows])[0].codes)
                    if 2 <= len(values) <= _FEW_VALUES:
                        found[name] = codes.astype(np.int8)
        return (
            {"other_names": tuple(found), "others": np.column_stack([*found.values()])}
            if found
            else {}
        )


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
