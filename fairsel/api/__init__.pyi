"""The names that other packages may use."""

from ._check_family import check_family as check_family
from ._run import run as run
