"""What tells the settings of a sweep apart."""

from collections.abc import Sequence
from typing import Any

from fairsel.core import Record, grouped, short_labels


def swept_keys(settings: Sequence[Record]) -> list[str]:
    """Those that take several values for some dataset and algorithm."""
    keys = []
    for alike in grouped(settings, lambda record: (record.dataset, record.algorithm)).values():
        for key in dict.fromkeys(key for record in alike for key in record.changed):
            if len({(key in x.changed, repr(x.changed.get(key))) for x in alike}) > 1:
                keys.append(key)
    return list(dict.fromkeys(keys))


def short_names(settings: Sequence[Record]) -> list[str]:
    """The algorithm, then whatever else differs, as in `sa bank subsample=0.8`."""
    keys = swept_keys(settings)
    last_words = [key.rpartition(".")[2] for key in keys]
    swept: list[dict[str, Any]] = [{} for _ in settings]
    for key, word in zip(keys, last_words, strict=True):
        values = {i: x[key] for i, x in enumerate(map(_values, settings)) if key in x}
        folder = _common_folder(list(values.values()))
        for i, value in values.items():
            name = word if last_words.count(word) == 1 else key
            swept[i][name] = value.removeprefix(folder) if folder else value
    has_datasets = len({record.dataset for record in settings}) > 1
    return [
        " ".join(filter(None, [record.algorithm, record.dataset if has_datasets else "", label]))
        for record, label in zip(settings, short_labels(swept), strict=True)
    ]


def _values(record: Record) -> dict[str, Any]:
    """With those that are swept but equal the default."""
    return {"engine": record.engine, "trials": record.trials} | record.params | record.changed


def _common_folder(values: list[Any]) -> str:
    if not values or not all(isinstance(value, str) for value in values):
        return ""
    folder = values[0][: values[0].rfind("/") + 1]
    return folder if all(value.startswith(folder) for value in values) else ""
