"""What a form or a poll says of the table that it came from."""

import re
from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, Self

from django.http import HttpResponse

from table.store import parties
from table.web.common.request import Handler, Request
from table.web.common.visitor import Place
from table.web.play.replies import show

ROW = "[0-9]{1,18}"


class Turn(NamedTuple):
    hand_id: int
    step: int

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """As `Hand.turn` writes it."""
        found = re.fullmatch(rf"({ROW})\.([0-9]{{1,3}})", text)
        return cls(int(found[1]), int(found[2])) if found else None

    def __str__(self) -> str:
        return f"{self.hand_id}.{self.step}"


def row(text: str | None) -> int:
    """A primary key, or 0, which no row has."""
    return int(text) if text and re.fullmatch(ROW, text) else 0


def at_the_table(view: Callable[[Request, Place], HttpResponse]) -> Handler:
    """Hand a view the visitor's place, and show the table with the cause if that refuses it."""

    @wraps(view)
    def placed(request: Request) -> HttpResponse:
        try:
            return view(request, _place_of(request))
        except parties.RefusedError as error:
            request.visitor.catch_up()
            return show(request, request.visitor.place(), cause=str(error), status=409)

    return placed


def _place_of(request: Request) -> Place:
    """A form from a friends' table names its seat, since another tab may have gone elsewhere."""
    visitor, posting = request.visitor, request.method == "POST"
    if not (named := (request.POST if posting else request.GET).get("guest")) or not visitor.player:
        return visitor.place()
    if not (guest := visitor.guest(pk=row(named))):
        raise parties.RefusedError(parties.NO_SEAT)
    if posting:
        parties.enter(guest.player, guest.party_id)
    return guest
