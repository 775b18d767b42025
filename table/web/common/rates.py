"""Limits on how often one address may ask for costly things, counted in each process's memory."""

import ipaddress
import math
import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from table.web.common.errors import refuse
from table.web.common.request import Request

# Well above what a classroom of 100 behind one address asks for.
LIMITS = {
    "new games": RateLimitItemPerMinute(600),
    "reviews": RateLimitItemPerMinute(600),
    "hints": RateLimitItemPerMinute(2000),
    "drills": RateLimitItemPerMinute(3000),
    "new tables": RateLimitItemPerMinute(120),
    "tries to join a table": RateLimitItemPerMinute(600),
    "device links": RateLimitItemPerHour(300),
    "tries of a device link": RateLimitItemPerMinute(300),
    "messages": RateLimitItemPerHour(120),
}
counts = MemoryStorage()
_limiter = FixedWindowRateLimiter(counts)
KEPT_SECONDS = 60 * 60  # as the Privacy page promises
_sweep: threading.Timer | None = None
View = Callable[..., HttpResponse]


def limited(kind: str, when: Callable[[Request], bool] | None = None) -> Callable[[View], View]:
    """Count the view's requests, or those that `when` picks, against the limit for `kind`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def counted(request: Request, **route: Any) -> HttpResponse:
            if (not when or when(request)) and (refused := refusal(request, kind)):
                return refused
            return view(request, **route)

        return counted

    return decorate


def posting(request: Request) -> bool:
    return request.method == "POST"


def refusal(request: HttpRequest, kind: str) -> HttpResponse | None:
    """Count this request, and answer it if it is one too many."""
    limit, address = LIMITS[kind], _address(request)
    allowed = _limiter.hit(limit, kind, address)
    _forget_in_time()
    if allowed:
        return None
    wait = max(1, math.ceil(_limiter.get_window_stats(limit, kind, address)[0] - time.time()))
    pause = f"{math.ceil(wait / 60)} minutes" if wait > 60 else "a minute"
    cause = (
        f"Your network has reached the limit of {limit.amount:,} {kind} "
        f"per {limit.GRANULARITY.name}. Try again in {pause}."
    )
    response = refuse(request, 429, "Too many at once", cause)
    response["Retry-After"] = str(wait)
    return response


def _forget_in_time() -> None:
    """The library drops an old count only when a new one is made, which on a quiet site is late."""
    global _sweep
    if not _sweep or not _sweep.is_alive():
        _sweep = threading.Timer(KEPT_SECONDS, counts.reset)
        _sweep.daemon = True
        _sweep.start()


def _address(request: HttpRequest) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from, so that counts as one."""
    text: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
