"""Objects from Python, in a config that otherwise holds only plain values."""

import copy
import inspect
import pickle
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np


class Imports(NamedTuple):
    """What some code imports, and what it does that bears on importing."""

    names: frozenset[str] = frozenset()
    sets_variables: bool = False  # in the environment, which a library may read as it is imported
    may_import_more: bool = False  # in ways that no import statement shows


class PythonObject(str):
    """Stands for an object. As text it is the object's name, which labels and stored runs show.

    Another process gets the pickle, and opens it only when it needs `value`.
    """

    pickled: bytes
    digest: str  # of its code and its values
    imports: Imports  # of the modules that it needs and does not carry

    def __new__(cls, name: str, pickled: bytes, digest: str, imports: Imports) -> Self:
        self = super().__new__(cls, name)
        self.pickled, self.digest, self.imports = pickled, digest, imports
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """As an array, a large pickle is shared between processes and not copied."""
        pickled = np.frombuffer(self.pickled, np.uint8)
        return PythonObject, (str(self), pickled, self.digest, self.imports)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def called(self, name: str) -> "PythonObject":
        """The same object under another name."""
        renamed = PythonObject(name, self.pickled, self.digest, self.imports)
        vars(renamed).update(vars(self))
        return renamed

    @cached_property
    def value(self) -> Any:
        return pickle.loads(self.pickled)


def identities(targets: Iterable[str]) -> tuple[str, ...]:
    """Each target's name or, for an object from Python, its digest."""
    return tuple(x.digest if isinstance(x, PythonObject) else x for x in targets)


class Prototype:
    """A `_target_` that gives copies of a ready rule or estimator.

    An estimator's parameters are its keys.
    """

    def __init__(self, original: Any) -> None:
        self._original = original

    @property
    def __signature__(self) -> inspect.Signature:
        params = self._original.get_params() if hasattr(self._original, "set_params") else {}
        kind = inspect.Parameter.KEYWORD_ONLY
        # A nested default, as `model__C`, is not passed on, since `model` may have been replaced.
        return inspect.Signature(
            [
                inspect.Parameter(name, kind, default=... if "__" in name else value)
                for name, value in params.items()
                if name.isidentifier()
            ]
        )

    def __call__(self, **params: Any) -> Any:
        made = copy.deepcopy(self._original)
        return made.set_params(**params) if params else made
