"""The names that other packages may use."""

from ._experiment import no_data as no_data
from ._returned import outcome_of as outcome_of
