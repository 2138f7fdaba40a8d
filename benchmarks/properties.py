"""On the real data, over seeds: the property that each further method must have."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks._compute import compute
from benchmarks._harness import DATA_DIR, Figure, files, size
from fairsel.classify import Consistent, scores_of
from fairsel.classify._data import split
from fairsel.classify.datasets._public import adult, compas
from fairsel.classify.measuring._individual import ROUNDING

SEEDS = size(10, 2)


def measure(scratch: Path) -> Iterator[Figure]:
    for check in (_adversarial, _fairgan, _consistent, _private):
        yield from check()


def _runs(dataset: str, algorithm: str, **keys: float) -> dict[str, np.ndarray]:
    """Each overall metric, by seed."""
    dataset = size(dataset, "compas")  # the smaller of the two
    overrides = [f"dataset={dataset}", f"algorithm={algorithm}", f"seed=range({SEEDS})"]
    overrides += [f"data_dir='{DATA_DIR}'", *(f"algorithm.{k}={x}" for k, x in keys.items())]
    if algorithm in ("adversarial", "fairgan"):
        overrides += size([], ["algorithm.steps=300"])
    records = compute(*overrides).records
    found = [{m.metric: m.value for m in record.metrics if not m.group} for record in records]
    return {name: np.array([run[name] for run in found]) for name in found[0]}


def _shown(values: np.ndarray) -> str:
    return f"{values.mean():.3f} ± {values.std(ddof=1):.3f}"


def _adversarial() -> Iterator[Figure]:
    baseline, linear = (
        _runs("compas", "baseline"),
        _runs("compas", "adversarial", alpha=0, hidden=0),
    )
    yield Figure(
        "adversarial with alpha=0 and hidden=0 less baseline, points of accuracy, COMPAS",
        100 * (linear["accuracy"] - baseline["accuracy"]).mean(),
        basis=f"accuracy {_shown(linear['accuracy'])} and {_shown(baseline['accuracy'])}, "
        f"odds_gap {_shown(linear['odds_gap'])} and {_shown(baseline['odds_gap'])}",
    )
    plain, fair = _runs("compas", "adversarial", alpha=0), _runs("compas", "adversarial")
    yield Figure(
        "adversarial's odds_gap over that with alpha=0, COMPAS",
        fair["odds_gap"].mean() / plain["odds_gap"].mean(),
        at_most=0.5,
        basis=f"{_shown(fair['odds_gap'])} and {_shown(plain['odds_gap'])}",
    )
    yield Figure(
        "Points of accuracy that this costs",
        100 * (plain["accuracy"] - fair["accuracy"]).mean(),
        at_most=3,
        basis=f"{_shown(fair['accuracy'])} and {_shown(plain['accuracy'])}",
    )


def _fairgan() -> Iterator[Figure]:
    runs = _runs("adult", "fairgan")
    yield Figure(
        "fairgan's generated labels' parity gap over the real one, Adult, worst seed",
        (runs["generated_gap"] / runs["label_gap"]).max(),
        at_most=0.5,
        basis=f"{_shown(runs['generated_gap'])} and {_shown(runs['label_gap'])}; its decisions' "
        f"parity_gap on real rows is {_shown(runs['parity_gap'])}",
    )
    majority = np.maximum(runs["base_rate"], 1 - runs["base_rate"])
    yield Figure(
        "Points of accuracy by which it beats guessing the majority, worst seed",
        100 * (runs["accuracy"] - majority).min(),
        at_least=0,
        basis=f"{_shown(runs['accuracy'])} and {_shown(majority)}",
    )


def _consistent() -> Iterator[Figure]:
    for name, data in ("COMPAS", compas(files())), ("Adult", adult(files())):
        data = data.take(np.arange(size(len(data), 500)))
        pairs = before = after = 0
        for seed in range(SEEDS):
            train, test, _ = split(data, seed)
            model = Consistent(group=data.group).fit(train.X, train.y)
            points = model.embedding_.transform(test.X)
            plain, moved = scores_of(model.pipeline_, test.X), scores_of(model, test.X)
            for lag in range(1, model.window + 1):
                bound = np.linalg.norm(points[lag:] - points[:-lag], axis=1) + model.epsilon
                pairs += len(bound)
                before += (abs(plain[lag:] - plain[:-lag]) > bound + ROUNDING).sum()
                after += (abs(moved[lag:] - moved[:-lag]) > bound + ROUNDING).sum()
        yield Figure(
            f"Pairs inside consistent's window that break the bound, {name}",
            after,
            at_most=0,
            basis=f"of {pairs:,}; the base model breaks {before:,}",
        )


def _private() -> Iterator[Figure]:
    for dataset, name in ("compas", "COMPAS"), ("adult", "Adult"):
        plain = _runs(dataset, "baseline")["accuracy"]
        for epsilon in size([0.1, 1, 10, 100], [1]):
            private = _runs(dataset, "private", epsilon=epsilon)["accuracy"]
            yield Figure(
                f"Points of accuracy that private costs at epsilon={epsilon}, {name}",
                100 * (plain - private).mean(),
                basis=f"{_shown(private)} and {_shown(plain)}",
            )
