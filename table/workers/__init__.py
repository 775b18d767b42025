"""Two processes for the coach's long searches, shared fairly between visitors."""

from table.workers.processes import run, run_in_background

__all__ = ["run", "run_in_background"]
