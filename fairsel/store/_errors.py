"""The store's own error, into which the faults of its libraries are turned."""

from collections.abc import Iterator
from contextlib import contextmanager

from fairsel.core import InputError, describe, masked, masked_words


class StoreError(InputError):
    """The store could not be reached, read or written."""


def deleted_experiment(name: str, uri: str) -> StoreError:
    (where,) = masked_words([uri])
    return StoreError(
        f"The experiment {name!r} in {where} was deleted. Restore it or name another."
    )


@contextmanager
def store_errors(uri: str, verb: str) -> Iterator[None]:
    """Turns any fault into a `StoreError` that names its first cause, and no secret."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # from MLflow, SQLAlchemy, HTTP or the disk
        cause: BaseException = error
        while inner := cause.__cause__ or cause.__context__:
            cause = inner
        (where,) = masked_words([uri])  # first, since a driver may repeat its secrets
        reason = masked(describe(cause))
        message = f"Cannot {verb} the MLflow store {where} ({reason[:300]})."
        raise StoreError(message) from None  # the traceback could show a secret
