"""The one thing that is assumed from a metric's name: whether higher or lower is better."""

import re

from fairsel.core import InputError

_LOWER = {"loss", "error", "err", "regret", "mse", "rmse", "mae", "nll", "perplexity"}
_HIGHER = {"accuracy", "acc", "reward", "f1", "auc", "auroc", "bleu"}
# With one of these, the name may be that of a figure about the loss or the accuracy.
_DOUBTFUL = {
    *("neg", "negative", "minus", "inverse", "inv", "no", "not", "non", "free", "per", "to"),
    *("gap", "diff", "difference", "delta", "change", "drop", "gain", "reduction", "improvement"),
    *("decrease", "ratio", "std", "sd", "var", "variance", "bias", "signed", "scale", "weight"),
    *("step", "steps", "epoch", "time", "rank", "threshold", "at"),
}


def assumed_direction(metric: str) -> str:
    """Either "higher" or "lower" if an unmistakable word in the name says so, and else empty.

    >>> [assumed_direction(x) for x in ("val/loss", "testAccuracy", "neg_log_loss", "score")]
    ['lower', 'higher', '', '']
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", metric)
    words = set(re.findall(r"f1|[a-z]+", spaced.lower()))
    is_lower, is_higher = bool(words & _LOWER), bool(words & _HIGHER)
    if is_lower == is_higher or words & _DOUBTFUL:
        return ""
    return "lower" if is_lower else "higher"


def no_direction(key: str, metric: str) -> InputError:
    """The error for a config key that cannot work without the metric's direction."""
    return InputError(
        f"{key} needs to know which {metric} is better. Add compare.higher={metric} or "
        f"compare.lower={metric}."
    )
