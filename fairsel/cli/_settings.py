"""What `--cfg` and `--info` print."""

from collections.abc import Sequence

import yaml

from fairsel.core import InputError, label, masked_config, masked_output, remember_secrets
from fairsel.sweep import Composer, Request, call_keys, public


def config_text(request: Request, package: str | None) -> str:
    """One YAML document for each setting."""
    documents = []
    for recipe, pairs in request.recipes:
        seed, data_seed = map(_distinct, zip(*pairs, strict=True))
        document = {
            "dataset": public(recipe.dataset_config),
            "algorithm": call_keys(recipe.algorithm_config),
            "seed": seed,
            "data_seed": "${seed}" if data_seed == seed else data_seed,
            "trials": recipe.trials,
            "engine": recipe.engine,
            **request.shared,
        }
        if package and package not in document:
            raise InputError(f"--package must be one of: {', '.join(document)}.")
        shown = masked_config({package: document[package]} if package else document)
        text = yaml.safe_dump(shown, sort_keys=False, allow_unicode=True, default_flow_style=None)
        names = {"dataset": recipe.dataset, "algorithm": recipe.algorithm} | recipe.choices
        documents.append(f"# {label(masked_config(names))}\n{text}")
    return "---\n".join(documents)


def _distinct(seeds: Sequence[int]) -> int | list[int]:
    """Each seed once, and a lone one as a number."""
    distinct = list(dict.fromkeys(seeds))
    return distinct if len(distinct) > 1 else distinct[0]


def show_info(what: str, request: Request, composer: Composer, overrides: Sequence[str]) -> None:
    """Print how Hydra composes the first setting."""
    recipe, _ = request.recipes[0]
    dataset = recipe.dataset if recipe.dataset in composer.choices("dataset") else "custom"
    choices = [f"dataset={dataset}"]
    if any(text.startswith("algorithm=") for text in overrides):
        known = recipe.algorithm in composer.choices("algorithm")
        choices.append(f"algorithm={recipe.algorithm if known else 'custom'}")
    remember_secrets(request.shared)
    with masked_output():
        composer.hydra.show_info(what, composer.primary, choices)
