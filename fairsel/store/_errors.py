"""The store's own error, and any error in one line."""

from collections.abc import Iterator
from contextlib import contextmanager

from fairsel.core._checks import InputError
from fairsel.core._secrets import masked, remember_secrets
from fairsel.store._address import shown_address


class StoreError(InputError):
    """The store could not be reached, read or written."""


def describe(error: BaseException) -> str:
    """An error in one line."""
    text = " ".join(str(error).split())
    return text if isinstance(error, InputError) else f"{type(error).__name__}: {text}".rstrip(": ")


def deleted_experiment(name: str, uri: str) -> StoreError:
    where = shown_address(uri)
    return StoreError(
        f"The experiment {name!r} in {where} was deleted. Restore it or name another."
    )


@contextmanager
def reaching(uri: str, verb: str) -> Iterator[None]:
    """Turns any fault into a `StoreError` that names its first cause, and no secret."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # from MLflow, SQLAlchemy, HTTP or the disk
        cause: BaseException = error
        while inner := cause.__cause__ or cause.__context__:
            cause = inner
        remember_secrets({"uri": uri})  # a driver may repeat them
        reason = masked(describe(cause))
        message = f"Cannot {verb} the MLflow store {shown_address(uri)} ({reason[:300]})."
        raise StoreError(message) from None  # the traceback could show a secret
