"""Is this fairness result real, or is it the seed?"""

from typing import TYPE_CHECKING, Any

from fairsel.core._checks import InputError

__all__ = ["InputError", "run"]

if TYPE_CHECKING:
    from fairsel.api._run import run
else:

    def __getattr__(name: str) -> Any:
        """`run` is imported when it is first used, since it needs Hydra and pandas."""
        if name != "run":
            raise AttributeError(f"module 'fairsel' has no attribute {name!r}")
        from fairsel.api._run import run

        return run
