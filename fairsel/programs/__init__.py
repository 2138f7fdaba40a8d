"""Any program as a plain function: a run starts its command, and reads the metrics it leaves."""

import lazy_loader

__getattr__, __dir__, _ = lazy_loader.attach_stub(__name__, __file__)

__all__ = ["run_program"]
