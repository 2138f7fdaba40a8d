"""A sweep: configure it, plan it, and execute it. It knows no family by name."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
