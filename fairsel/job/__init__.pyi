"""The names that other packages may use."""

from ._job import report_again as report_again, sweep_and_report as sweep_and_report
from ._model import model_of as model_of
from ._sources import read_words as read_words, runs_of as runs_of
