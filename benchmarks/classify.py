"""On Adult: the mitigations beside their base model, and the measures beside Fairlearn's."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from fairlearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, precision_score
from threadpoolctl import threadpool_limits

from benchmarks._harness import Figure, files, seconds, size
from fairsel.classify import Baseline, Mistreatment, RejectOption, measures
from fairsel.classify._data import split
from fairsel.classify.datasets._public import adult

RATES = {
    "accuracy": accuracy_score,
    "positive_rate": metrics.selection_rate,
    "tpr": metrics.true_positive_rate,
    "fpr": metrics.false_positive_rate,
    "ppv": precision_score,
}


def measure(scratch: Path) -> Iterator[Figure]:
    data = adult(files())
    data = data.take(np.arange(size(len(data), 1000)))
    train = split(data, 0).train
    X, y, group = train.X, train.y, data.group
    baseline = Baseline(group=group).fit(X, y)
    reject = RejectOption(group=group, random_state=0).fit(X, y)
    fitting, tuning = reject._training_rows(X, y).hold_out(0.3, 0)
    encoded = reject.pipelines_[0][0].transform(fitting.X)
    decisions, groups = baseline.predict(data.X), data.X[group]

    def metric_frame() -> object:
        frame = metrics.MetricFrame(
            metrics=RATES, y_true=data.y, y_pred=decisions, sensitive_features=groups
        )
        return frame.difference()

    with threadpool_limits(1):
        base, tuned, plain, bounded, ours, theirs = seconds(
            lambda: LogisticRegression(max_iter=1000).fit(encoded, fitting.y),
            lambda: reject._tune_theta(tuning),
            lambda: Baseline(group=group).fit(X, y),
            lambda: Mistreatment(group=group, epsilon=0.02).fit(X, y),
            lambda: measures(data.y, decisions, groups),
            metric_frame,
            repeats=3,
        )
    yield Figure(
        "Tuning reject_option over fitting its base model, Adult",
        tuned / base,
        at_most=1,
        basis=f"{tuned:.3f} s with the scoring, and {base:.3f} s without the encoding",
    )
    yield Figure(
        "mistreatment (epsilon=0.02) over a baseline fit, Adult",
        bounded / plain,
        at_most=20,
        basis=f"{bounded:.2f} s and {plain:.2f} s",
    )
    yield Figure(
        "Group measures against Fairlearn's MetricFrame, Adult",
        theirs / ours,
        at_least=10,
        basis=f"{1000 * ours:.1f} ms with intervals and tests, and {1000 * theirs:.0f} ms without",
    )
