"""Any program as a plain function: a run starts its command, and reads the metrics it leaves."""

from fairsel.programs._run import run_program

__all__ = ["run_program"]
