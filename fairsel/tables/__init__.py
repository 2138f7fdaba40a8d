"""A user's table: read it from a file, and take its columns as numbers, labels and groups."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
