"""What the user should hear before the runs start."""

import numpy as np

from fairsel.core._checks import listed
from fairsel.core._shards import stream
from fairsel.secretary._contract import FalseDeclarationError, check_on
from fairsel.secretary._instance import Instance
from fairsel.secretary._rule import Rule
from fairsel.selection._candidates import Candidates
from fairsel.selection._contract import ContractError

_HEAVY = 3  # candidates who share a group's best value


def heavy_ties(candidates: Candidates, ties: str) -> list[str]:
    merits, groups, k = candidates.merits, candidates.groups, len(candidates.names)
    best = np.full(k, -np.inf)
    np.maximum.at(best, groups, merits)
    counts = np.bincount(groups[merits == best[groups]], minlength=k)
    heavy = [
        f"{count:,} in {name} share the value {candidates.sign * top:g}"
        for name, count, top in zip(candidates.names, counts, best, strict=True)
        if count >= _HEAVY
    ]
    if not heavy:
        return []
    how = "the data seed decides" if ties == "random" else "the later row wins"
    return [f"Heavy ties at the top: {listed(heavy, 5)}. With ties={ties}, {how} among them."]


def breaches(rule: Rule, engine: str, sample: Instance) -> list[str]:
    """Check the contract on a few trials, since a breach silently gives wrong results.

    A false `records_only` is an error on the engine that relies on it.
    """
    try:
        check_on(rule, sample, 10 if engine == "records" else 2, stream("look"), strict=False)
    except ContractError as error:
        if isinstance(error, FalseDeclarationError) and engine == "records":
            raise
        return [f"Warning: {error}"]
    except Exception:  # any other fault shows when the runs start, and `on_error` applies
        return []
    return []
