"""Which value stands for a curve in the comparisons, where that is not plain."""

from collections.abc import Iterator

from fairsel.report._runs import Runs
from fairsel.report.page._finding import Finding
from fairsel.report.page._words import joined
from fairsel.stats import as_typed, curve_keys, curves_of, step_chooser

_SAME_LENGTH = 0.05  # runs end alike if their ends differ by no more than this part of a curve


def step_text(step: float) -> str:
    return (f"{step:,.0f}" if step % 1 == 0 else f"{step:,.6g}").replace("-", "−")


def answers(runs: Runs) -> Iterator[Finding]:
    settings, step = runs.table.settings, runs.question.step
    if not (keys := curve_keys(settings)):
        return
    opening = f"In {joined(map(as_typed, keys), 3)}, each run counts with its"
    main = next((key for key in keys if as_typed(key) == runs.question.metric), keys[0])
    curves = [curve for setting in settings for curve in curves_of(setting, main)]
    ends = [curve.steps[-1] for curve in curves]
    lengths = ""
    if max(ends) - min(ends) > _SAME_LENGTH * (max(ends) - min(c.steps[0] for c in curves)):
        lengths = (
            f" The runs end at different steps, from {step_text(min(ends))} to "
            f"{step_text(max(ends))}; compare.step=STEP compares them at one."
        )
    if not isinstance(step, str):
        text = f"{opening} value at step {step_text(step)}."
        if short := sum(not c.steps[0] <= step <= c.steps[-1] for c in curves):
            text += f" That step is outside {short:,} of the {len(curves):,} runs, which have none."
    elif step == "best":
        chooser = as_typed(step_chooser(settings, runs.question).key)
        text = (
            f"{opening} value at the step where its {chooser} is best. That flatters {chooser} "
            "itself, the more so the noisier or longer a curve is."
        )
    elif step == "mean":
        text = f"{opening} mean over its steps.{lengths}"
    elif lengths:
        text = f"{opening} last value.{lengths}"
    else:
        return
    yield Finding.doubt(text)


def method(runs: Runs) -> str:
    """The same for a paper, with how the bands were made."""
    step = runs.question.step
    if not isinstance(step, str):
        value = f"its value at step {step_text(step)}"
    elif step == "best":
        chooser = step_chooser(runs.table.settings, runs.question)
        value = f"its value at the step with the run's best {as_typed(chooser.key)}"
    else:
        value = "its mean over the steps" if step == "mean" else "its last value"
    return (
        f"A curve counted with {value}. Curves were interpolated onto common steps, and their "
        "simultaneous bands came from the volume of a tube (Hotelling 1939)."
    )
