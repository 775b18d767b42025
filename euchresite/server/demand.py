"""Telling when a site is busy enough to need every core."""

import time

from django.conf import settings

from euchresite.server.exchange import Environ

WITHIN = 60  # seconds, in which either of these makes a site busy:
BROWSERS = 20  # different ones, so that a class has its cores before it starts to play
OVERLAPS = 100  # requests that found another under way


class Demand:
    def __init__(self) -> None:
        self._afresh()

    def _afresh(self) -> None:
        self._since, self._overlaps = time.monotonic(), 0
        self._browsers: set[int] = set()

    def becomes_high_with(self, head: Environ, overlapping: bool) -> bool:
        """Count one more request. A page's own files all come at once, and do not count."""
        if time.monotonic() - self._since > WITHIN:
            self._afresh()
        if not head["PATH_INFO"].startswith(settings.STATIC_URL):
            self._overlaps += overlapping
            self._browsers.add(hash(head.get("HTTP_COOKIE")))
        if is_high := len(self._browsers) >= BROWSERS or self._overlaps >= OVERLAPS:
            self._afresh()
        return is_high
