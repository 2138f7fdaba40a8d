"""Is this fairness result real, or is it the seed?"""

from fairsel._checks import InputError

__all__ = ["InputError"]
