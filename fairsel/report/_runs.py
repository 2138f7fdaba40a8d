"""The results table, arranged for the page as cases and scenarios."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import PurePath

from fairsel.core import (
    Family,
    Question,
    Results,
    grouped,
    label,
    named_by,
    run_name,
)
from fairsel.report._cases import Case, Scenario, is_plain
from fairsel.report._names import (
    NO_DATASET,
    algorithm_settings,
    common_options,
    dataset_names,
    dataset_settings,
    own_file,
    titles,
)
from fairsel.report.page._finding import Finding, in_order
from fairsel.results import ResultsTable, by_setting, table_of
from fairsel.stats import (
    Comparer,
    at_step,
)


class Runs:
    """All the cases and scenarios of a sweep. Each section of the page is made from this."""

    def __init__(self, source: Results | ResultsTable, question: Question | None = None) -> None:
        """A sweep or a store gives `Results`, which have each run's details beside the table."""
        if isinstance(source, Results):
            self.results, self.origin = source, "the store"
            self.table = table_of(source)
        else:
            self.results, self.origin, self.table = Results([]), "a table of results", source
        self.question = question or self.results.question
        self.table = self.table.with_directions(self.question.higher, self.question.lower)
        # The table has each curve's last value, and these the one that `compare.step` asks for.
        self._settings = at_step(self.table.settings, self.question)
        finished = [setting for setting in self._settings if len(setting.seeds)]
        names = titles([s.algorithm for s in finished], algorithm_settings(finished))
        datasets = dataset_names(finished)
        settings = dataset_settings(finished)
        self.common = common_options(datasets, settings)  # by dataset; its titles omit them
        scenarios = titles(
            ["" if name == NO_DATASET else name for name in datasets],
            [
                {key: x for key, x in setting.items() if key not in self.common[dataset]}
                for dataset, setting in zip(datasets, settings, strict=True)
            ],
        )
        if len(set(scenarios)) == 1 and all(map(is_plain, finished)):
            scenarios = [""] * len(scenarios)
        by_name = by_setting(self.results.records)
        records = [by_name.get((s.dataset, s.algorithm, s.label), []) for s in finished]
        self._cases = list(map(Case, finished, records, names, datasets, scenarios))

    @property
    def has_seeds(self) -> bool:
        """False if the runs only measure given decisions, so that seeds need no mention."""
        return not self._cases or not all(case.setting.same_decisions for case in self._cases)

    @property
    def failures(self) -> list[str]:
        """A line for each run that failed."""
        return [
            f"{run_name(s.dataset, s.algorithm, s.label, run.seed, run.data_seed)}: {run.message}"
            for s in self.table.settings
            for run in s.failed
        ]

    def families(self) -> list[Family]:
        """Those whose own sections and answers can be made from what is known of the runs."""
        cases = (case for case in self._cases if case.records or not case.declared.needs_details)
        return list({case.family: case.declared for case in cases}.values())

    @cached_property
    def answers(self) -> list[Finding]:
        """The findings that the terminal, Python and MLflow show too. None needs Matplotlib."""
        paths = ["fairsel.report.general._in_brief.answers"]
        paths += [path for family in self.families() for path in family.answers]
        paths += ["fairsel.report.general._in_brief.last_answers"]
        return in_order(found for path in dict.fromkeys(paths) for found in named_by(path)(self))

    def is_led_by(self, findings: Iterable[Finding]) -> bool:
        """Whether the answer is one of these."""
        answer = {found.facts for found in self.answers if found.role == "answer"}
        return any(found.facts in answer for found in findings)

    def without_folders(self, text: str) -> str:
        """A page with no seeds is for a client, so it gives a file's name for its full path."""
        if not self.has_seeds:
            names = {own_file(case.setting): case.dataset for case in self._cases}
            for path, name in names.items():
                if PurePath(path).is_absolute() and path not in name:
                    text = text.replace(path, PurePath(path).name)
        return text

    @cached_property
    def comparer(self) -> Comparer:
        return Comparer(self._settings, self.question)

    def cases(self, family: str | None = None, having: str | None = None) -> list[Case]:
        """Those of one family, and those that have the metric `having`."""
        cases = [case for case in self._cases if family in (None, case.family)]
        if having is None:
            return cases
        return [case for case in cases if having in case.setting.metrics]

    def scenarios(self, family: str | None = None, having: str | None = None) -> list[Scenario]:
        cases = self.cases(family, having)
        by_scenario = grouped(cases, lambda case: (case.dataset, label(case.shared)))
        return [Scenario(c[0].scenario, c[0].family, c[0].dataset, c) for c in by_scenario.values()]
