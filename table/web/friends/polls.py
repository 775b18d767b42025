"""Keeping a page up with its table. It asks when its stream says so, or else twice a second."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from table.models import Guest, Party, SeenHand, TurnId
from table.models.games import BEFORE_THE_DEAL
from table.models.parties import Pulse
from table.store import games, parties
from table.web.common import tables, turnstile
from table.web.common.errors import refuse
from table.web.common.request import Request
from table.web.friends import own_tables
from table.web.friends.forms import PollForm, WaitingForm
from table.web.play import screen
from table.web.play.kinds import kind_of
from table.web.table.screen import Telling

_PULSES = Guest.objects.values_list(*Pulse._fields)


@require_safe
@turnstile.tables.in_turn()
def poll(request: Request) -> HttpResponse:
    """204 if the page's `stamp` still holds, 410 if it has no such seat, and otherwise `#table`."""
    if not (form := PollForm(request.GET)).is_valid():
        return no_seat()
    party_id, guest_id = form.cleaned_data["party"], form.cleaned_data["guest"]
    keys = request.visitor.keys
    if stamp := form.cleaned_data["stamp"]:  # a page that knows of a change sends none
        pulses = [Pulse._make(found) for found in _PULSES.filter(party_id=party_id)]
        if not (own := next((pulse for pulse in pulses if pulse.pk == guest_id), None)):
            return no_seat()
        # Whose poll it is does not matter here, as 204 tells nothing.
        if Pulse.stamp(pulses) == stamp:
            if parties.presence_is_due(own.seen_at):
                parties.note_presence(pk=guest_id, player__keys__digest__in=keys)
            return HttpResponse(status=204)
    if not (player := Guest.holder(guest_id, party_id, keys)):
        return no_seat()
    if not (guest := Party.read(party_id).guest_of(player)):
        raise games.OvertakenError  # the seat has only just gone, or been merged
    if parties.presence_is_due(guest.seen_at):
        parties.note_presence(pk=guest_id)
        guest.seen_at = timezone.now()
    drawing = _since(request, guest, form.cleaned_data["turn"] or BEFORE_THE_DEAL)
    return tables.only_the_table(request, drawing.adding(same_game=True))


@require_safe
def waiting(request: Request) -> HttpResponse:
    """For any other page: whether friends are waiting. 204 if that is as the page says."""
    if not (form := WaitingForm(request.GET)).is_valid():
        return refuse(request, 422, "Which table?", form.cause)
    shown = own_tables.Waiting(form.cleaned_data["sitting"], form.cleaned_data["party"])
    if (now := own_tables.waiting(request.visitor, shown.elsewhere_than)) == shown:
        return HttpResponse(status=204)
    return render(request, "common/waiting.html", {"waiting": now})


def no_seat() -> HttpResponse:
    return HttpResponse(parties.NO_SEAT, "text/plain; charset=utf-8", status=410)


def _since(request: Request, guest: Guest, shown: TurnId) -> tables.Drawing:
    """The table, replayed from the turn that the page shows."""
    if not (seen := _unseen_ending(guest, shown) or guest.seen):
        return kind_of(guest.party.game).without_cards(request, guest.sitting, cause="")
    since = shown.step if shown.hand_id == seen.hand.pk else -1
    return screen.drawing(request, seen, Telling.REPLAY, since=since)


def _unseen_ending(guest: Guest, shown: TurnId) -> SeenHand | None:
    """The hand before the present one, if someone dealt before this page had shown its end."""
    hand = guest.party.previous_hand
    if hand and hand.pk == shown.hand_id and shown.step < hand.step:
        return guest.sees(hand)
    return None
