"""Limits on how often one visitor may ask for costly things. The main process does the counting."""

import math
import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from table.web.common.errors import refuse
from table.web.common.request import Request
from table.workers import main_process

# For one player, and for all who have no key at one address. Each is well above what a classroom
# of 100 asks for.
LIMITS = {
    "new games": RateLimitItemPerMinute(600),
    "reviews": RateLimitItemPerMinute(600),
    "hints": RateLimitItemPerMinute(2000),
    "drills": RateLimitItemPerMinute(3000),
    "new tables": RateLimitItemPerMinute(120),
    "imports": RateLimitItemPerMinute(120),
    "challenges": RateLimitItemPerMinute(600),
    "new nights": RateLimitItemPerMinute(60),
    "changes to a night": RateLimitItemPerMinute(600),
    "tries to join a table": RateLimitItemPerMinute(600),
    "wrong codes": RateLimitItemPerHour(60),  # for an address, whoever is at it
    "device links": RateLimitItemPerHour(300),
    "tries of a device link": RateLimitItemPerMinute(300),
    "messages": RateLimitItemPerHour(120),
}
PLAYERS_PER_ADDRESS = 4  # all the players at one address have that many players' allowance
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


def refusal(request: Request, kind: str) -> HttpResponse | None:
    """Count this request, and answer it if it is one too many."""
    limit, (address, player, _) = LIMITS[kind], request.asker
    if not player or kind == "messages":  # feedback is anonymous, even in memory
        return _over(request, kind, limit, "Your network has", address)
    shared = type(limit)(limit.amount * PLAYERS_PER_ADDRESS)
    # What a player is refused does not count against their neighbours.
    return _over(request, kind, limit, "You have", f"player {player}") or _over(
        request, kind, shared, "Your network has", f"players at {address}"
    )


def count(request: Request, kind: str) -> None:
    """For what is counted only once it has turned out wrong. See `used_up`."""
    main_process.ask(_wait, LIMITS[kind], kind, request.asker.address, True)


def used_up(request: Request, kind: str) -> HttpResponse | None:
    """Answer this request if its address has been counted as often as it may."""
    return _over(request, kind, LIMITS[kind], "Your network has", request.asker.address, False)


def _over(
    request: Request, kind: str, limit: RateLimitItem, who_has: str, who: str, counting: bool = True
) -> HttpResponse | None:
    if not (wait := main_process.ask(_wait, limit, kind, who, counting)):
        return None
    pause = f"{math.ceil(wait / 60)} minutes" if wait > 60 else "a minute"
    cause = (
        f"{who_has} reached the limit of {limit.amount:,} {kind} "
        f"per {limit.GRANULARITY.name}. Try again in {pause}."
    )
    response = refuse(request, 429, "Too many at once", cause)
    response["Retry-After"] = str(wait)
    return response


def _wait(limit: RateLimitItem, kind: str, who: str, counting: bool) -> int:
    """The seconds until one more is allowed."""
    _forget_in_time()
    if (_limiter.hit if counting else _limiter.test)(limit, kind, who):
        return 0
    return max(1, math.ceil(_limiter.get_window_stats(limit, kind, who)[0] - time.time()))


def _forget_in_time() -> None:
    """The library drops an old count only when a new one is made, which on a quiet site is late."""
    global _sweep
    if not _sweep or not _sweep.is_alive():
        _sweep = threading.Timer(KEPT_SECONDS, counts.reset)
        _sweep.daemon = True
        _sweep.start()
