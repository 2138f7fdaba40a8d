"""Statistics over seeds: tables and arrays in and out, with no words and no pictures."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
