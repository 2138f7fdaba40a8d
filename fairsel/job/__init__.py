"""What joins a sweep to its report. The command and `fairsel.run` both come through here."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
