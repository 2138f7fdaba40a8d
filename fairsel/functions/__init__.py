"""Plain functions as a family: a run is one call, and its metrics are what the call returns."""

import lazy_loader

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = ["no_data"]
