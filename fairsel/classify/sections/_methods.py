"""What the adversarial, generative and sequential methods did, each beside its plain rival."""

from collections.abc import Iterator
from typing import NamedTuple

from fairsel.classify.sections._cases import cell
from fairsel.report import Case, Cell, Finding, Runs, Section, Table, left_out

MOST_ROWS = 60


class Method(NamedTuple):
    title: str
    text: str
    metrics: tuple[str, ...]


METHODS = {
    "adversarial": Method(
        "Against an adversary",
        "The predictor is penalised, with weight α, for whatever its logit tells an adversary "
        "about the group. With α = 0 it is the plain model.",
        ("accuracy", "odds_gap", "parity_gap"),
    ),
    "fairgan": Method(
        "Trained on generated rows",
        "label_gap is the parity gap of the training rows' true labels, and generated_gap that "
        "of the generated labels. The classifier learns from generated rows alone; its accuracy "
        "and parity_gap are on real test rows.",
        ("label_gap", "generated_gap", "accuracy", "parity_gap"),
    ),
    "consistent": Method(
        "Consistent over time",
        "The test rows arrive as a stream, and each score is moved until it is close to those in "
        "the window before it. shift_rate is the share that moved. violation_rate is about "
        "nearest neighbours anywhere in the stream, whom the window does not bind.",
        ("shift_rate", "mean_shift", "accuracy", "violation_rate"),
    ),
}


def sections(runs: Runs) -> Iterator[Section]:
    for algorithm, method in METHODS.items():
        scenarios = [
            [case for case in scenario.cases if case.algorithm in (algorithm, "baseline")]
            for scenario in runs.scenarios("classify")
            if any(case.algorithm == algorithm for case in scenario.cases)
        ]
        if not scenarios:
            continue
        cases = [case for scenario in scenarios for case in scenario]
        rows: list[list[Cell]] = [
            [case.scenario, _name(case), *(cell(case, metric) for metric in method.metrics)]
            for case in cases[:MOST_ROWS]
        ]
        caption = "Means over seeds, with 95% intervals." + left_out(len(rows), len(cases), "rows")
        table = Table(["Dataset", "Method", *method.metrics], rows, caption)
        yield Section(method.title, [method.text, table], [finding(algorithm, scenarios[0])])


def _name(case: Case) -> str:
    """The case's name, with its α even where that is the default."""
    alpha = case.params.get("algorithm.alpha")
    shown = alpha is None or "algorithm.alpha" in case.first.changed
    return case.name if shown else f"{case.name}, α = {alpha:g}"


def finding(algorithm: str, cases: list[Case]) -> Finding:
    """About the default setting if it ran, or else the last."""
    own = [case for case in cases if case.algorithm == algorithm]
    case = next((case for case in own if case.name == algorithm), own[-1])
    rivals = [c for c in own if c.params.get("algorithm.alpha") == 0 and c is not case]
    plain = next(iter(rivals + [c for c in cases if c not in own]), None)

    def figure(metric: str, of: Case = case, label: str = "") -> str:
        return of.measure(metric).estimate(*of.summary(metric).estimate, label=label)

    def beside(metric: str, label: str = "") -> str:
        rival = f", against {figure(metric, plain)} with {plain.called}" if plain else ""
        return figure(metric, label=label) + rival

    interval = "95% interval "
    if algorithm == "fairgan":
        metric = "generated_gap"
        did = f"generates labels with a parity gap of {figure(metric, label=interval)}, where the "
        did += f"real ones have {figure('label_gap')}"
    elif algorithm == "consistent":
        metric = "shift_rate"
        did = f"moves {figure(metric, label=interval)} of the scores"
    else:
        metric = f"{case.params.get('algorithm.gap', 'odds')}_gap"
        did = f"leaves the {case.measure(metric).name} at {beside(metric, interval)}"
    text = f"On {case.scenario}, {case.called} {did}. Its accuracy is {beside('accuracy')}."
    return case.finding(metric, lambda _: text)
