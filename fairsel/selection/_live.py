"""What every live selection has: a rule, a seed, a count of offers, and a way to be saved."""

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable
from importlib import import_module
from typing import Any, ClassVar, Self

from fairsel.core import MAX_SEED, InputError, by_group, flag, is_number, shown, suggest, whole
from fairsel.selection._rule import OnlineRule, call_text
from fairsel.selection.seats._bounds import Seats
from fairsel.tables import fold

FORMAT_VERSION = 3  # version 1 lacks the keys `further` and `seated`, and 2 has no past scores


class LiveSelection(ABC):
    """The base of each family's `Live`, which adds `offer` and its own part of the state."""

    _family: ClassVar[str]
    _rule: OnlineRule

    def __init__(self, groups: Iterable[str], p: Any, lower_is_better: bool, seed: Any) -> None:
        self._names = {fold(name): name for name in groups}
        self._p = p if isinstance(p, str) else by_group("p", p, list(self._names.values()))
        self._sign = -1 if flag("lower_is_better", lower_is_better) else 1
        given = secrets.randbits(53) if seed is None else seed
        self._seed = whole("seed", given, 0, MAX_SEED)
        self._seen = 0
        self._seated: list[int] = []
        self._further: dict[str, Any] = {}  # the arguments on seats and predictions, if any

    @property
    def seen(self) -> int:
        """How many candidates have been offered."""
        return self._seen

    @property
    def taken(self) -> int | None:
        """Which candidate was taken, counting from 1: the latest of many. None if nobody was."""
        return self._seated[-1] if self._seated else None

    @property
    def seated(self) -> list[int]:
        """All the candidates who were taken, counting from 1."""
        return list(self._seated)

    def dumps(self) -> str:
        """Save the selection, so that `loads` can carry on from here.

        Returns
        -------
        str
            JSON. It holds the seed and the values that the rule has seen, so keep it private.

        Examples
        --------
        >>> import json
        >>> from fairsel.secretary import Fair, Live
        >>> json.loads(Live(Fair(), ["a", "b"], n=6, seed=7).dumps())["seed"]
        7
        """
        options = {"p": self._p, "lower_is_better": self._sign < 0, "seed": self._seed}
        progress = {"taken": self.taken, "seated": self._seated, "further": self._further}
        head = {"format_version": FORMAT_VERSION, "family": self._family}
        state = head | {"rule": _describe_rule(self._rule)} | options | progress | self._state()
        return json.dumps(state, allow_nan=False, default=_as_json)

    @classmethod
    def loads(cls, text: str | bytes, *, rule: OnlineRule | None = None) -> Self:
        """Carry on from a saved selection.

        Parameters
        ----------
        text : str or bytes
            What `dumps` returned.
        rule : Rule, optional
            A rule of your own must be given again, with the same arguments.

        Returns
        -------
        Live
            The selection as it was when saved.

        Examples
        --------
        >>> from fairsel.secretary import Fair, Live
        >>> Live.loads(Live(Fair(), ["a", "b"], n=6).dumps())
        <Live Fair(): seen=0, taken=None>
        """
        try:
            state = json.loads(text)
            if (version := state["format_version"]) > FORMAT_VERSION:
                raise InputError(f"This state has format version {version}. Upgrade fairsel.")
            if (family := state["family"]) != cls._family:
                raise InputError(f"This state is for fairsel.{family}, not fairsel.{cls._family}.")
            found = _restore_rule(state["rule"], rule, family)
            options = {key: state[key] for key in ("p", "lower_is_better", "seed")}
            live = cls._replay(found, state, options | state.get("further", {}))
            if live.taken != state["taken"] or live.seated != state.get("seated", live.seated):
                raise InputError(f"{found!r} no longer makes the decisions in this state.")
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = f"{type(error).__name__}: {error}"
            message = f"This is not a saved selection, or it is damaged ({cause})."
            raise InputError(message) from error
        return live

    @abstractmethod
    def _state(self) -> dict[str, Any]:
        """The family's own part of the saved state."""

    @classmethod
    @abstractmethod
    def _replay(cls, rule: Any, state: dict[str, Any], options: dict[str, Any]) -> Self:
        """Build the selection with `options`, and make the saved offers again."""

    def _keep_seats(self, seats: Seats | None) -> None:
        """Remember the seats, as arguments that give them again."""
        if seats:
            bounds = {"floors": seats.floors, "ceilings": seats.ceilings, "fill": seats.fill}
            self._further |= {"seats": seats.count, **bounds}

    def _checked_offer(self, value: Any, group: Any) -> tuple[float, str]:
        """The value as a float, and the group's name as it was first spelled."""
        if not is_number(value):
            raise InputError(f"value must be a finite number, not {shown(value)}.")
        if fold(group) not in self._names:
            choices = suggest(group, list(self._names.values()))
            raise InputError(f"Unknown group {shown(group)}. {choices}")
        return float(value), self._names[fold(group)]

    def __repr__(self) -> str:
        return f"<Live {self._rule!r}: seen={self._seen}, taken={self.taken}>"


def _restore_rule(saved: dict[str, Any], rule: Any, family: str) -> Any:
    """A saved state never has code imported, so a rule that is not built in must be handed in."""
    if rule is None:
        if not saved["built_in"]:
            raise InputError(f"This state needs its rule: pass rule={saved['name']}(...).")
        kind = getattr(import_module(f"fairsel.{family}"), saved["name"])
        if not issubclass(kind, OnlineRule):
            raise TypeError(f"{saved['name']} is not a rule")
        return kind(*saved["args"], **saved["kwargs"])
    if not isinstance(rule, OnlineRule) or _describe_rule(rule) != saved:
        expected = call_text(saved["name"], saved["args"], saved["kwargs"])
        raise InputError(f"This state was saved with {expected}, not {rule!r}.")
    return rule


def _describe_rule(rule: OnlineRule) -> dict[str, Any]:
    args, kwargs = json.loads(json.dumps(rule._arguments, default=_as_json))
    built_in = type(rule).__module__.startswith("fairsel.")
    return {"name": type(rule).__name__, "built_in": built_in, "args": args, "kwargs": kwargs}


def _as_json(value: Any) -> Any:
    """NumPy's and pandas' values as JSON's. Of any other object, only its kind is kept."""
    if hasattr(value, "keys"):
        return dict(value)
    return value.tolist() if hasattr(value, "tolist") else f"<{type(value).__name__}>"
