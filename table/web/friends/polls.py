"""Keeping a page up with its table. It asks twice a second, and mostly nothing is new."""

from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from table.models import Guest, Party, SeenHand
from table.models.parties import stamp
from table.store import parties
from table.web.common import turnstile
from table.web.common.request import Request
from table.web.play import company, own_tables, replies, room, screen
from table.web.play.turns import Turn, row


class Pulse(NamedTuple):
    """All that can tell of a change at a table, for one of its guests."""

    pk: int
    party__version: int
    party__overdue_at: datetime
    seat: str
    seen_at: datetime
    said_at: datetime | None


_PULSES = Guest.objects.values_list(*Pulse._fields)


@require_safe
@turnstile.tables.in_turn()
def poll(request: Request) -> HttpResponse:
    """204 if the page's `stamp` still holds, 410 if it has no such seat, and otherwise `#table`."""
    party_id, guest_id = row(request.GET.get("party")), row(request.GET.get("guest"))
    pulses = frozenset(map(Pulse._make, _PULSES.filter(party_id=party_id)))
    if not (own := next((pulse for pulse in pulses if pulse.pk == guest_id), None)):
        return _no_seat()
    own_seat = {"pk": guest_id, "player__keys__digest__in": request.visitor.keys}
    if abs(timezone.now() - own.seen_at) > parties.NOTE_PRESENCE_EVERY:
        parties.attend(**own_seat)
    # Most polls end here, after one query. Whose they are does not matter, as 204 tells nothing.
    if stamp(own.party__version, own.party__overdue_at, pulses) == request.GET.get("stamp"):
        return HttpResponse(status=204)
    guest = _guests(party_id, pulses).get(guest_id)
    if not guest or not Guest.objects.filter(**own_seat).exists():
        return _no_seat()
    shown = _since(request, guest, Turn.parse(request.GET.get("turn", "")) or Turn(0, 0))
    return replies.only_the_table(request, shown, guest)


@require_safe
def waiting(request: Request) -> HttpResponse:
    """For any other page: whether friends are waiting. 204 if that is as the page says."""
    shown = own_tables.Waiting(row(request.GET.get("guest")), row(request.GET.get("party")))
    if (now := own_tables.waiting(request.visitor, shown.elsewhere_than)) == shown:
        return HttpResponse(status=204)
    return render(request, "common/waiting.html", {"waiting": now})


@lru_cache(maxsize=64)
def _guests(party_id: int, pulses: frozenset[Pulse]) -> dict[int, Guest]:
    """Everyone at a table asks after the same move, so it is read once for as long as it stands."""
    found = Party.objects.filter(pk=party_id)
    return {guest.pk: guest for party in found for guest in party.seated.values()}


def _no_seat() -> HttpResponse:
    return HttpResponse(parties.NO_SEAT, "text/plain; charset=utf-8", status=410)


def _since(request: Request, guest: Guest, shown: Turn) -> replies.Shown:
    """The table, replayed from the turn that the page shows."""
    seen = _unseen_ending(guest, shown) or guest.seen
    friends = company.of(request, guest, seen)
    if not seen:
        return room.of(guest, friends, cause="")
    behind = seen.hand != guest.party.hand
    return screen.table(
        seen.views,
        replies.live(seen, guest.player, friends, same_game=True, behind=behind),
        guest.player,
        telling=screen.Telling.REPLAY,
        since=shown.step if shown.hand_id == seen.hand.pk else -1,
        cause="",
        guide=replies.advice(request, seen, guest.player, hinted=False),
        face_up=seen.face_up[-1] if seen.hand.over else None,
    )


def _unseen_ending(guest: Guest, shown: Turn) -> SeenHand | None:
    """The hand before the present one, if someone dealt before this page had shown its end."""
    for hand in guest.party.recent_hands[1:]:
        if hand.pk == shown.hand_id and shown.step < hand.step:
            return guest.sees(hand)
    return None
