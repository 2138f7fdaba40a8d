"""Explain each name where the page first uses it.

Datasets, groups and algorithms are in every figure, so they are in the glossary that ends the page.
A metric or a term is there if the findings use it, and else is folded under the first block that
does.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fairsel.core import descriptions, grouped, named_by, short_labels, show
from fairsel.report._cases import Case
from fairsel.report._glossary import WORDS
from fairsel.report._names import bare_keys, own_file
from fairsel.report._runs import Runs
from fairsel.report.page._blocks import Block, Definitions, Plot, Section, Table
from fairsel.report.page._words import joined
from fairsel.results import EXTERNAL

_MOST_DATASETS = 12
_MOST_ALGORITHMS = 40
_MOST_ROWS_READ = 400  # of a table


def explained(runs: Runs, sections: list[Section]) -> tuple[list[Definitions], list[Section]]:
    """The glossary, and the sections with their definitions."""
    cases = runs.cases()
    families = list({case.family: case.declared for case in cases}.values())
    metrics = _merged(
        {name: info.meaning for name, info in family.metrics.items()} for family in families
    )
    own_words = _merged(dict(family.terms.glossary) for family in families)
    marks = {name for f in families for name, info in f.metrics.items() if info.marks_compared}
    unexplained = _Unexplained(WORDS | own_words | metrics, marks)

    findings = [str(x) for x in (*runs.answers, *(x for s in sections for x in s.findings))]
    used = unexplained.take(" ".join(findings))
    problems = _problems(cases)
    data, algorithms, options = _data(runs), _algorithms(cases), _options(runs, own_words)
    used |= unexplained.take(" ".join([*problems.values(), *algorithms.values()]))
    key = [
        Definitions(problems | data, "The task and the data"),
        Definitions(algorithms, "Algorithms"),
        Definitions({k: x for k, x in used.items() if k in metrics}, "Metrics"),
        Definitions(options | {k: x for k, x in used.items() if k not in metrics}, "Other words"),
    ]
    sections = [replace(s, blocks=list(_with_definitions(s, unexplained))) for s in sections]
    return [part for part in key if part.meanings], sections


def used_in(text: str, glossary: Sequence[Definitions]) -> Definitions:
    """The part of the glossary that a text needs."""
    meanings = {name: meaning for part in glossary for name, meaning in part.meanings.items()}
    return Definitions(_Unexplained(meanings, set()).take(text), folded=True)


def _merged(meanings: Iterator[dict[str, str]]) -> dict[str, str]:
    """A name that two families use differently gets both meanings."""
    merged: dict[str, str] = {}
    for own in meanings:
        for name, meaning in own.items():
            if meaning not in merged.get(name, ""):
                merged[name] = f"{merged[name]} Or: {meaning}" if name in merged else meaning
    return merged


class _Unexplained:
    """The words that the page has not used so far."""

    def __init__(self, meanings: dict[str, str], only_in_cells: set[str]) -> None:
        """Words that are `only_in_cells` are plain English in a sentence."""
        self._meanings = meanings
        self._patterns = {w: rf"\| {re.escape(w)} \|" for w in only_in_cells}

    def take(self, text: str) -> dict[str, str]:
        """The new words in a text, in its order. They count as explained from now on."""
        hits = {w: re.search(self._patterns.get(w) or _pattern(w), text) for w in self._meanings}
        places = {word: hit.start() for word, hit in hits.items() if hit}
        return {word: self._meanings.pop(word) for word in sorted(places, key=places.__getitem__)}


def _pattern(word: str) -> str:
    """A whole word, which may start a sentence or be in the plural."""
    if len(word) == 1:
        return rf"(?<![\w.'-])(?<!'s ){word}(?![\w-])"
    return rf"(?<![\w.])(?i:{re.escape(word[0])}){re.escape(word[1:])}s?(?!\w)"


def _with_definitions(section: Section, unexplained: _Unexplained) -> Iterator[Block]:
    """What only folded tables use is folded too, at the end."""
    folded = []
    for block in section.blocks:
        yield block
        if isinstance(block, Table) and block.folded:
            folded.append(block)
        elif meanings := unexplained.take(_text_of(block)):
            yield Definitions(meanings, folded=True)
    if meanings := unexplained.take(" ".join(map(_text_of, folded))):
        yield Definitions(meanings, folded=True)


def _text_of(block: Block) -> str:
    if isinstance(block, Table):
        cells = (cell for row in block.rows[:_MOST_ROWS_READ] for cell in row)
        words = dict.fromkeys(cell for cell in cells if isinstance(cell, str))
        return " | ".join([block.caption, *block.columns, *words])
    if isinstance(block, Plot):
        return block.caption
    if isinstance(block, Definitions):
        return " ".join(block.meanings.values())
    return block if isinstance(block, str) else ""


def _problems(cases: list[Case]) -> dict[str, str]:
    told = {case.family: case.declared.terms.problem for case in cases}
    return {
        f"Task: {family}" if len(told) > 1 else "Task": text
        for family, text in told.items()
        if text
    }


def _data(runs: Runs) -> dict[str, str]:
    """Each dataset, followed by the options that its titles omit, and by its family's lines."""
    meanings: dict[str, str] = {}
    by_dataset = grouped(
        (case for case in runs.cases() if case.scenario), lambda case: case.dataset
    )
    for name, alike in list(by_dataset.items())[:_MOST_DATASETS]:
        of_which = f" of {name}" if len(by_dataset) > 1 else ""
        if text := _dataset(alike):
            meanings[name] = runs.without_folders(text)
        if common := runs.common[name]:
            meanings[f"Options{of_which}"] = (
                f"In every run: {short_labels([bare_keys(common)])[0]}."
            )
        if path := alike[0].declared.terms.describe_data:
            meanings |= {topic + of_which: x for topic, x in named_by(path)(alike).items()}
    return meanings


def _dataset(cases: list[Case]) -> str:
    first = cases[0].setting
    built_in = descriptions("dataset").get(first.dataset)
    if not built_in or first.family == EXTERNAL:
        return ""
    if not (path := own_file(first)):
        return built_in.text
    roles = []
    for key, role in cases[0].declared.terms.file_keys.items():
        given = (case.params.get(f"dataset.{key}") for case in cases)
        if role and (columns := dict.fromkeys(show(column) for column in given if column)):
            roles.append(f"{role} from {' or '.join(columns)}")
    read = f", with {joined(roles)}" if roles else ""
    return f"The file {path}{read}. {built_in.text}"


def _algorithms(cases: list[Case]) -> dict[str, str]:
    """A user's own algorithm may bear the name of a built-in one, so its target decides."""
    meanings = {}
    for name, alike in grouped(cases, lambda case: case.algorithm).items():
        target = alike[0].params.get("algorithm._target_")
        built_in = descriptions("algorithm").get(name)
        if target and not str(target).startswith("fairsel."):
            which = "" if target == name else f": {target}"
            meanings[name] = f"Supplied by whoever ran this sweep{which}."
        elif built_in and alike[0].family != EXTERNAL and (target or alike[0].declared.headline):
            meanings[name] = built_in.text
    return dict(list(meanings.items())[:_MOST_ALGORITHMS])


def _options(runs: Runs, explained_elsewhere: dict[str, str]) -> dict[str, str]:
    """The keys that stand beside names, such as epsilon, from the comments in their configs."""
    owners: dict[str, dict[str, str]] = {}
    for case in runs.cases():
        for key in case.setting.changed:
            group, _, option = key.partition(".")
            if not option or {option, option.removesuffix("s")} & explained_elsewhere.keys():
                continue
            owner, title = case.setting.dataset, case.scenario
            if group == "algorithm":
                owner, title = case.algorithm, case.name
            config = descriptions(group).get(owner)
            is_shown = f"{option}=" in title or key in runs.common[case.dataset]
            if config and option in config.keys and is_shown:
                shown = case.algorithm if group == "algorithm" else case.dataset
                owners.setdefault(option, {}).setdefault(config.keys[option], shown)
    return {
        option: " ".join(f"An option of {owner}: {text}." for text, owner in texts.items())
        for option, texts in owners.items()
    }
