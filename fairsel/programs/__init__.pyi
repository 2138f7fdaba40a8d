"""The names that other packages may use."""

from ._run import run_program as run_program
