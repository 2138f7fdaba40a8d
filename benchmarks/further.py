"""On Adult: the neural methods beside a baseline fit, and `consistent` as its stream grows."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks._harness import Figure, files, seconds, size
from fairsel.classify import Adversarial, Baseline, Consistent, FairGAN
from fairsel.classify._data import split
from fairsel.classify.datasets._public import adult


def measure(scratch: Path) -> Iterator[Figure]:
    data = adult(files())
    data = data.take(np.arange(size(len(data), 500)))
    train = split(data, 0).train
    baseline = partial(Baseline(group=data.group).fit, train.X, train.y)
    with threadpool_limits(1):
        for name, method, target in ("adversarial", Adversarial, 50), ("fairgan", FairGAN, 500):
            model = method(group=data.group, random_state=0, **size({}, {"steps": 300}))
            fit = partial(model.fit, train.X, train.y)
            (first,) = seconds(fit, repeats=1)
            plain, later = seconds(baseline, fit, repeats=3)
            yield Figure(
                f"{name} over a baseline fit, Adult",
                first / plain,
                at_most=target,
                basis=f"{first:.1f} s with JAX's compilation, {later:.1f} s for each later fit, "
                f"and {plain:.2f} s",
            )
        model = Consistent(group=data.group).fit(train.X, train.y)
        tenth = len(data) // 10
        short, long = seconds(*(partial(model.predict, data.X[: n * tenth]) for n in (1, 10)))
    yield Figure(
        "consistent on ten times the stream, Adult",
        long / short,
        at_most=12,
        basis=f"{long:.2f} s for {10 * tenth:,} decisions, and {short:.2f} s for {tenth:,}",
    )
