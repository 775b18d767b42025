"""Two processes for the coach's long searches, shared fairly between visitors."""

from table.workers.processes import client, run, run_if_idle, run_in_background
from table.workers.waiting_room import BusyError

__all__ = ["BusyError", "client", "run", "run_if_idle", "run_in_background"]
