"""Finding the sitting that a request is about, so that two tabs can play two games."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpResponse

from table.models import Sitting
from table.store import parties, players
from table.web.common import turnstile
from table.web.common.forms import sent
from table.web.common.request import Handler, Request
from table.web.play.forms import SittingForm
from table.web.play.replies import show

NOT_YOURS = "That table has closed, or you no longer have a seat at it. This is your current game."


def named_sitting(request: Request, key: int | None) -> Sitting | None:
    """A request that names no sitting is about the visitor's current one."""
    return request.visitor.current() if key is None else request.visitor.sitting(key)


def at_the_table(view: Callable[[Request, Sitting | None], HttpResponse]) -> Handler:
    """Hand a view its sitting, and show the table with the cause if the store refuses.

    A POST makes that sitting the current one, so that a redirect to /play/ leads back to it.
    """

    def answer(request: Request) -> HttpResponse:
        visitor, key = request.visitor, None
        if not (form := SittingForm(sent(request))).is_valid():
            return show(request, visitor.current(), cause=form.cause, status=422)
        try:
            sitting = named_sitting(request, key := form.cleaned_data["sitting"])
            if visitor.player and key is not None and not sitting:
                raise parties.RefusedError(NOT_YOURS)
            if visitor.player and sitting and request.method == "POST":
                players.make_current(visitor.player, sitting)
            return view(request, sitting)
        except parties.RefusedError as error:
            visitor.catch_up()
            sitting = named_sitting(request, key) or visitor.current()
            return show(request, sitting, cause=str(error), status=409)

    @wraps(view)
    def in_turn(request: Request) -> HttpResponse:
        with turnstile.tables.in_turn():
            return answer(request)

    return in_turn
