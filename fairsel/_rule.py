"""What the online rules of both selection families share."""

from typing import Any, Self


class OnlineRule:
    """Remembers its constructor's arguments, so that every trial can meet a new object.

    A rule therefore cannot carry what it saw in one trial into the next.
    """

    _arguments: tuple[tuple[Any, ...], dict[str, Any]]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        rule = super().__new__(cls)
        rule._arguments = (args, kwargs)
        return rule

    def _fresh(self) -> Self:
        args, kwargs = self._arguments
        return type(self)(*args, **kwargs)

    def __repr__(self) -> str:
        args, kwargs = self._arguments
        shown = [*map(repr, args), *(f"{name}={value!r}" for name, value in kwargs.items())]
        return f"{type(self).__name__}({', '.join(shown)})"
