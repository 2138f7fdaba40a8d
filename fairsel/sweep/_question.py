"""Check the `compare.*` keys against the plan, before any run starts."""

from collections.abc import Sequence

from fairsel.core import Question, family_named, one_of
from fairsel.results import read_scale
from fairsel.stats import select, tuned_keys
from fairsel.sweep.plan._plan import Run


def check_question(question: Question, runs: Sequence[Run]) -> None:
    """The metrics of a plain function are known only once it has run."""
    recipes = [setting.recipe for setting in dict.fromkeys(run.setting for run in runs)]
    tuned_keys(recipes, question.tune)
    if question.scale:
        read_scale(question.scale)
    if question.baseline:
        select(recipes, question.baseline, "compare.baseline")
    declared = [family_named(name).metrics for name in dict.fromkeys(r.family for r in recipes)]
    if all(declared):
        for key, name in question.metrics:
            one_of(key, name.partition("/")[0], {x: None for metrics in declared for x in metrics})
