"""Keeping a page up with its table. It asks twice a second, and mostly nothing is new."""

from datetime import timedelta

from django.http import HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from table.models import Guest, SeenHand
from table.models.parties import stamp
from table.store import parties
from table.web.common.request import Request
from table.web.play import company, replies, room, screen
from table.web.play.turns import Turn, row

NOTE_PRESENCE_EVERY = timedelta(seconds=15)


@require_safe
def poll(request: Request) -> HttpResponse:
    """204 if the page's `stamp` still holds, 410 if it has no such seat, and otherwise `#table`."""
    guest_id, known = row(request.GET.get("guest")), request.GET.get("stamp")
    if _nothing_to_do(guest_id, known):
        return HttpResponse(status=204)
    own = Guest.objects.filter(pk=guest_id, player__in=request.visitor.reaches())
    if not (guest := own.select_related("party", "player").first()):
        return HttpResponse(parties.NO_SEAT, "text/plain; charset=utf-8", status=410)
    if timezone.now() - guest.seen_at >= NOTE_PRESENCE_EVERY:
        parties.attend(guest.player_id, guest.party_id)
    if guest.party.stamp == known:
        return HttpResponse(status=204)
    shown = _since(request, guest, Turn.parse(request.GET.get("turn", "")) or Turn(0, 0))
    return replies.only_the_table(request, shown)


def _nothing_to_do(guest_id: int, known: str | None) -> bool:
    """One query. It need not ask who the visitor is, since the answer tells nothing."""
    everyone = Guest.objects.filter(party__guests=guest_id)
    rows = list(everyone.values_list("pk", "party__version", "seat", "seen_at", "said_at"))
    for pk, version, _, seen_at, _ in rows:
        if pk == guest_id and timezone.now() - seen_at < NOTE_PRESENCE_EVERY:
            return stamp(version, [person[2:] for person in rows]) == known
    return False


def _since(request: Request, guest: Guest, shown: Turn) -> replies.Shown:
    """The table, replayed from the turn that the page shows."""
    friends = company.of(request, guest)
    seen = _unseen_ending(guest, shown) or guest.seen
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
