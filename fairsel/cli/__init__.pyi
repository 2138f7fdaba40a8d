"""The names that other packages may use."""

from ._main import main as main
