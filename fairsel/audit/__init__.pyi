"""The names that other packages may use."""

from ._experiment import Audit as Audit
