"""Audits of decisions that already exist. From Python, `fairsel.classify.measures` gives them."""

from fairsel.audit._experiment import Audit

__all__ = ["Audit"]
