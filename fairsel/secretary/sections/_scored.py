"""Sweeps in which a classifier's scores are the candidates' values, and what they found."""

from typing import Any

import numpy as np

from fairsel.core import counted, grouped, label
from fairsel.report import Case, Finding, Measure, Runs, joined, percent

MOST_RULES = 6


def by_source(runs: Runs) -> dict[str, list[Case]]:
    """By the table that was scored."""
    cases = runs.cases("secretary", having="pick_rate")
    return grouped((case for case in cases if "dataset.model" in case.params), _source)


def _linked(config: Any, **rest: Any) -> str:
    """A linked config is its name, or a mapping with its name and the keys that were set."""
    keys = (dict(config) if isinstance(config, dict) else {"name": config}) | rest
    name = keys.pop("name", None) or keys.pop("_target_", "")
    return f"{name} ({label(keys)})" if keys else str(name)


def model_of(case: Case) -> str:
    return _linked(case.params["dataset.model"])


def _source(case: Case) -> str:
    rest = {k: x for k, x in case.shared.items() if k not in ("dataset.source", "dataset.model")}
    return _linked(case.params.get("dataset.source", case.dataset), **rest)


def findings_on_scores(source: str, cases: list[Case]) -> list[Finding]:
    """How far the picks are from the targets, how often they were right, and how sure that is."""
    rules = list(grouped(cases, lambda case: case.called).values())[:MOST_RULES]
    models = list(grouped(cases, model_of))
    scores = f"the scores of {models[0]}"
    if len(models) > 1:
        scores = f"each of {len(models)} models' scores"

    def margin(metric: str) -> float:
        return np.fmax.reduce([np.ptp(case.summary(metric).estimate) / 2 for case in cases])

    def span(metric: str, alike: list[Case]) -> str:
        """The range over the models."""
        means = [case.summary(metric).mean for case in alike]
        ends = (percent(pick.reduce(means)) for pick in (np.fmin, np.fmax))
        return " to ".join(dict.fromkeys(ends))

    def by_rule(metric: str, opening: str) -> Finding:
        """Its figure is the highest of all."""
        spans = grouped(rules, lambda alike: span(metric, alike))
        parts = [f"{x} with {joined(own[0].called for own in same)}" for x, same in spans.items()]
        highest = max(cases, key=lambda case: np.nan_to_num(case.summary(metric).mean))
        return highest.finding(metric, lambda _: f"{opening} {joined(parts)}.")

    moved = f"On {source}, with {scores}, the picks that go to a group beyond its target share are"
    gap = by_rule("share_gap", moved)
    right = by_rule(
        "favourable_share", f"On {source}, the picks whose true outcome is favourable are"
    )
    found = [gap.as_answer(f"pipeline {source}"), right]
    if not (widest := np.fmax(margin("share_gap"), margin("favourable_share"))) >= 0.01:
        return found
    doubt = (
        f"Picks come from the few highest scores, so over {counted(cases[0].runs, 'seed')} a "
        f"model's figure may be off by up to {Measure(percent=True).difference(round(widest, 2))}."
    )
    return [*found, Finding.doubt(doubt)]
