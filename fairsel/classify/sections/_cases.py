"""The runs that the sections and the answers of classification are about."""

from fairsel.classify.measuring._metrics import COMPARED
from fairsel.core import counted
from fairsel.report import Block, Case, Number, Runs, Scenario, left_out
from fairsel.stats import Scores, rank

GAPS = ("parity_gap", "opportunity_gap", "odds_gap", "predictive_gap")
MOST_SCENARIOS, MOST_CASES, MOST_GROUPS = 6, 40, 12
UNDEFINED = "undefined"


def _labelled(runs: Runs) -> list[Scenario]:
    return [x for x in runs.scenarios(having="tp") if x.family in ("classify", "audit")]


def scenarios(runs: Runs) -> list[Scenario]:
    """The first few that have true labels."""
    return _labelled(runs)[:MOST_SCENARIOS]


def omitted(runs: Runs) -> list[Block]:
    sentence = left_out(MOST_SCENARIOS, len(_labelled(runs)), "dataset settings")
    return [sentence.strip()] if sentence else []


def baseline_of(scenario: Scenario) -> Case | None:
    return next((case for case in scenario.cases if case.algorithm == "baseline"), None)


def compared(case: Case) -> list[str]:
    """The groups that set the gaps."""
    return [group for group in case.groups("tp") if case.summary(COMPARED, group).mean != 0]


def cell(case: Case, metric: str, group: str = "") -> Number:
    """A figure's mean with its interval."""
    summary = case.summary(metric, group)
    lacking = f"({UNDEFINED} in {counted(summary.undefined, 'run')})" if summary.undefined else ""
    return Number(*summary.estimate, digits=3, note=lacking if summary.runs else "")


def paired(
    first: Case, second: Case, key: tuple[str, str], tests: int = 1
) -> tuple[float, float, float]:
    """The first less the second, with an interval that holds for this many `tests` at once."""
    scores = Scores.of([(first.sample, key), (second.sample, key)])
    (found,) = rank(scores, 1).compare([(0, 1)], tests)
    return found.difference, found.difference_low, found.difference_high


def splits_of(case: Case) -> str:
    """What an interval over its seeds is about."""
    return f"{counted(len(set(case.setting.data_seeds.tolist())), 'split')} of these rows"
