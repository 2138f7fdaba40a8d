"""Audits of decisions that already exist. From Python, `fairsel.classify.measures` gives them."""

import lazy_loader

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = ["Audit"]
