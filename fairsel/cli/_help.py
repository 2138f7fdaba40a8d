"""What `--help` prints: one screen, or the topics that the other words of the command name."""

import shutil
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from fairsel.cli._catalogue import Catalogue, Entry, KeyHelp, range_of, symbols_in
from fairsel.core import InputError, MetricInfo, built_in, did_you_mean, grouped, printable, shown
from fairsel.sweep import read_grids

_TOPICS = ("datasets", "algorithms", "studies", "keys", "metrics")
_GROUPS = {  # by their keys
    "dataset": ("dataset", "datasets"),
    "algorithm": ("algorithm", "algorithms"),
    "sweeps": ("study", "studies"),
}
_WIDEST_PAGE = 110
_WIDEST_LABEL = 32  # the text starts under a longer one

_EXAMPLES = [
    "-m dataset=bank,pokec seed=0..99",
    "-m algorithm._target_=study.train algorithm.lr=0.1,0.01",
    "-m seed=0..9 -- python train.py --seed {seed}",
    "+sweeps=paper",
    "list | report SOURCE | check SOURCE CLAIM | ui   (each has --help)",
]
_MORE_HELP = [
    ("--help datasets", "list the datasets, which include your own table"),
    ("--help algorithms", "list the rules and methods"),
    ("--help studies", "list the ready-made sweeps"),
    ("--help keys", "explain seed, trials, out and the other general keys"),
    ("--help metrics", "explain what is measured"),
    ("--help dataset=table", "explain one dataset and its keys"),
    ("--help algorithm=fair", "explain one algorithm and its keys"),
]
_OPTIONS = [
    ("-m, --multirun", "sweep over every combination of the values given"),
    ("--cfg job", "print each setting's config, and run nothing"),
    ("--info [WHAT]", "print what Hydra composed, and from where"),
    ("--config-dir DIR", "also find configs in DIR/dataset/ and DIR/algorithm/"),
    ("--version", "print the version"),
]


def help_text(program: str, words: Sequence[str], config_dir: str | None = None) -> str:
    """Words that name no topic, such as `seed=3`, are passed over."""
    asked = [word for word in words if _is_topic(word)]
    if not asked:
        return _overview(program)
    catalogue = Catalogue(config_dir)
    parts = [part for word in asked for part in _answer(word, catalogue)]
    return printable("\n\n".join(dict.fromkeys(parts))) or _overview(program)


def _is_topic(word: str) -> bool:
    key, equals, _ = word.partition("=")
    return not key.startswith("~") and (not equals or key.lstrip("+") in _GROUPS)


def _overview(program: str) -> str:
    return "\n".join(
        [
            _wrapped("Is this fairness result real, or is it the seed?"),
            _wrapped("Runs each dataset × algorithm × seed, and writes results.csv and a report."),
            _wrapped(f"Usage: {program} [-m] [KEY=VALUE ...] [-- COMMAND]"),
            *(_wrapped(f"{program} {example}", "  ", "      ") for example in _EXAMPLES),
            "",
            _table("Options:", _OPTIONS + _MORE_HELP),
        ]
    )


def _answer(word: str, catalogue: Catalogue) -> list[str]:
    """The help for one word of the command: `dataset=bank,pokec`, `datasets` or any bare name."""
    key, equals, value = word.partition("=")
    if equals:
        return list(_chosen(key.lstrip("+"), value, catalogue))
    if word.lower() in _TOPICS:
        return list(_listing(word.lower(), catalogue))
    pages = [page for group in _GROUPS for page in _pages(group, word, catalogue)]
    if found := pages or [*_keys_called(word, catalogue), *_metrics_called(word, catalogue)]:
        return found
    names = [*_TOPICS, *catalogue.datasets, *catalogue.algorithms, *catalogue.studies]
    names += [name for _, key in _every_key(catalogue) for name in (key.name, key.short_name)]
    names += [name for metrics in catalogue.metrics_by_family.values() for name in metrics]
    raise InputError(
        f"No help on {shown(word)}. {did_you_mean(word, names)}"
        f"Ask for {', '.join(_TOPICS)}, or a name from one of those."
    )


def _chosen(group: str, value: str, catalogue: Catalogue) -> Iterator[str]:
    """The page of each config that an override chooses. A user's own study has none."""
    noun, topic = _GROUPS[group]
    (grid,), _ = read_grids([f"{noun}={value}"], catalogue.composer, multirun=True)
    for typed in map(str, grid[noun].values):
        pages = list(_pages(group, typed, catalogue))
        if not (pages or (group == "sweeps" and (Path(typed).suffix or Path(typed).is_file()))):
            near = did_you_mean(typed, getattr(catalogue, topic))
            raise InputError(f"Unknown {noun} {shown(typed)}. {near}--help {topic} lists them.")
        yield from pages


def _matches(typed: str, names: Collection[str]) -> list[str]:
    """The name itself, or else those that differ only in letter case."""
    return [typed] if typed in names else [name for name in names if name.lower() == typed.lower()]


def _listing(topic: str, catalogue: Catalogue) -> Iterator[str]:
    if topic == "keys":
        yield _table("General keys, with their defaults:", map(_key_row, catalogue.keys))
        yield _wrapped("For dataset.* and algorithm.* keys: --help dataset=NAME algorithm=NAME")
    elif topic == "metrics":
        for family, metrics in catalogue.metrics_by_family.items():
            rows = [(name, _metric_text(metric)) for name, metric in metrics.items()]
            yield _table(f"Metrics of the {family} family:", rows)
        yield _wrapped("A plain function's metrics are whatever it returns.")
    elif topic == "studies":
        yield _table("Studies, which +sweeps=NAME runs:", catalogue.studies.items())
        yield _wrapped("For what one of them runs: --help +sweeps=NAME")
    else:
        is_datasets = topic == "datasets"
        families = catalogue.datasets_by_family if is_datasets else catalogue.algorithms_by_family
        for family, entries in families.items():
            title = f"{topic.title()} of the {family} family:" if family else f"Other {topic}:"
            yield _table(title, [(entry.name, entry.summary) for entry in entries])
        yield _wrapped(f"For one of them, with its keys: --help {topic.removesuffix('s')}=NAME")


def _pages(group: str, typed: str, catalogue: Catalogue) -> Iterator[str]:
    entries = getattr(catalogue, _GROUPS[group][1])
    for name in _matches(typed, entries):
        if group == "sweeps":
            grids = [_wrapped(" ".join(x), "  ", "      ") for x in built_in(f"sweeps/{name}")]
            heading = _wrapped(f"+sweeps={name}: {entries[name]}")
            yield "\n".join([heading, "", "It runs all of these:", *grids])
        else:
            yield "\n\n".join(filter(None, _entry_page(entries[name], catalogue)))


def _entry_page(entry: Entry, catalogue: Catalogue) -> Iterator[str]:
    yield _wrapped(f"{entry.group}={entry.name}: {entry.summary}".removesuffix(": "))
    yield _wrapped(entry.text)
    for symbol, meaning in symbols_in(entry.text, entry.family).items():
        yield _wrapped(f"{symbol}: {meaning}")
    if rows := [(when, ", ".join(names)) for when, names in catalogue.partners(entry).items()]:
        title = (
            "Algorithms that run on it" if entry.group == "dataset" else "Datasets that it runs on"
        )
        yield _table(f"{title}, where the data suits:", rows)
    rows = [_key_row(key) for key in entry.keys]
    if "_trials_" in entry.config:
        rows.append((f"trials={entry.config['_trials_']}", "the rounds of arrivals in one run"))
    if rows:
        yield _table("Keys, with their defaults:", rows)
    elif str(entry.config.get("_target_")).startswith("fairsel."):
        yield "It has no keys."


def _every_key(catalogue: Catalogue) -> Iterator[tuple[str, KeyHelp]]:
    """Each key with its owner: the name of a dataset or an algorithm, or "" for a general key."""
    yield from (("", key) for key in catalogue.keys)
    for entry in [*catalogue.datasets.values(), *catalogue.algorithms.values()]:
        yield from ((entry.name, key) for key in entry.keys)


def _keys_called(word: str, catalogue: Catalogue) -> Iterator[str]:
    """Each meaning of a key, which `seats` finds as well as `dataset.seats`."""
    found = [
        (x, key) for x, key in _every_key(catalogue) if _matches(word, [key.name, key.short_name])
    ]
    for alike in grouped(found, lambda pair: (pair[1].name, pair[1].meaning)).values():
        _, key = alike[0]
        by_default = grouped(alike, lambda pair: pair[1].default)
        rows = [
            (f"default {default}" if default else "required", ", ".join(name for name, _ in pairs))
            for default, pairs in by_default.items()
        ]
        yield _table(f"{key.name}: {key.meaning}", rows)


def _metrics_called(word: str, catalogue: Catalogue) -> Iterator[str]:
    for metrics in catalogue.metrics_by_family.values():
        for name in _matches(word, metrics):
            yield _wrapped(f"The metric {name}: {_metric_text(metrics[name])}")


def _key_row(key: KeyHelp) -> tuple[str, str]:
    return f"{key.name}={key.default}" if key.default else f"{key.name} (required)", key.meaning


def _metric_text(metric: MetricInfo) -> str:
    better = f"; {metric.better} is better" if metric.better else ""
    return f"{metric.meaning} Range: {range_of(metric)}{better}."


def _width() -> int:
    return min(max(shutil.get_terminal_size().columns, 20), _WIDEST_PAGE)


def _wrapped(text: str, first: str = "", later: str = "") -> str:
    """`first` and `later` start the first line and the later ones. No name is ever split."""
    return textwrap.fill(
        text,
        _width(),
        initial_indent=first,
        subsequent_indent=later,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    """A title, and under it each label with its text in a second column."""
    rows = list(rows)
    widest = min(_WIDEST_LABEL, _width() // 3)
    column = max((len(label) for label, _ in rows if len(label) <= widest), default=0)
    indent = " " * (column + 4)
    lines = [_wrapped(title)]
    for label, text in rows:
        if len(label) <= column and text:
            lines.append(_wrapped(text, f"  {label:<{column}}  ", indent))
        else:
            lines += [_wrapped(label, "  ", "    "), _wrapped(text, indent, indent)]
    return "\n".join(line for line in lines if line)
