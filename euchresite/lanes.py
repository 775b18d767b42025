"""How waitress shares out requests: one thread for the table, and one for the coach.

Python runs one thread at a time, and threads that take turns at small numpy calls lose much of
their time in handing over. So moves queue for one thread. The coach's slow pages get another, so
that a review never stands in front of a move.
"""

from typing import Any

from waitress.task import ThreadedTaskDispatcher

SLOW = ("/review/", "/history/", "/practice/")


class Lanes(ThreadedTaskDispatcher):
    def __init__(self) -> None:
        super().__init__()
        self.slow = ThreadedTaskDispatcher()
        for lane in (self, self.slow):
            lane.set_thread_count(1)

    def add_task(self, task: Any) -> None:
        """`task` is a connection with a request waiting."""
        path = getattr(task.requests[0], "path", "")  # a malformed request has none
        ThreadedTaskDispatcher.add_task(self.slow if path.startswith(SLOW) else self, task)
