"""What a guest can do at the table, besides playing a card."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from table.engine import IllegalError, Seat
from table.models import Guest, Sitting
from table.models.parties import PHRASE_LASTS
from table.store import games, parties, party_games, seats
from table.web.common.errors import refuse
from table.web.common.forms import Form, sent
from table.web.common.request import Handler, Request
from table.web.friends import forms, screen
from table.web.friends.kind import Friends, guest_of
from table.web.play.forms import SittingForm
from table.web.play.replies import done, show
from table.web.play.sittings import at_the_table, named_sitting

BEGUN = "The next game has already begun."
Fields = dict[str, Any]
GuestsView = Callable[[Request, Guest, Fields], HttpResponse]


def as_guest(form_class: type[Form] = Form) -> Callable[[GuestsView], Handler]:
    """Hand a view the visitor's seat and the form's fields, or refuse with the cause."""

    def decorate(view: GuestsView) -> Handler:
        @at_the_table
        @wraps(view)
        def seated(request: Request, sitting: Sitting | None) -> HttpResponse:
            guest, form = guest_of(sitting), form_class(sent(request))
            if not form.is_valid():
                return show(request, sitting, cause=form.cause, status=422)
            return view(request, guest, form.cleaned_data)

        return seated

    return decorate


def _noted(request: Request) -> HttpResponse:
    """With scripts on, the next poll brings the change, so that no replay is cut short."""
    return HttpResponse(status=204) if request.htmx else redirect("table")


@require_POST
@as_guest()
def come_back(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    """Like any form of that table, it makes the table the current one."""
    return done(request, guest.sitting)


@require_POST
@as_guest(forms.PlayAgainForm)
def play_again(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    if not guest.party.hand:
        return show(request, guest.sitting, cause=games.NOT_STARTED, status=422)
    if fields["turn"] != guest.party.game.turn_id:
        return show(request, guest.sitting, cause=BEGUN, status=409, just_played=True)
    try:
        sitting = party_games.start(guest, fields["day"], Friends().deal)
    except IllegalError as error:
        return show(request, guest.sitting, cause=str(error), status=422)
    return done(request, sitting, just_played=True)


@require_POST
@as_guest(forms.PhraseForm)
def say(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    try:
        parties.say(guest, fields["phrase"])
    except parties.TooSoonError:
        seconds = PHRASE_LASTS.seconds
        cause = f"You can say something every {seconds} seconds."
        response = refuse(request, 429, "One thing at a time", cause)
        response["Retry-After"] = str(seconds)
        return response
    return _noted(request)


@require_POST
@as_guest(forms.MuteForm)
def mute(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    parties.mute(guest, fields["muted"])
    return _noted(request)


@require_http_methods(["GET", "HEAD", "POST"])
@as_guest()
def appearance(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    form, cause, status = forms.AppearanceForm(request.POST), "", 200
    if not form.is_valid():
        cause, status = form.cause, 422
    elif request.method == "POST":
        try:
            parties.change_appearance(guest, form.look)
            return redirect("table")
        except parties.RefusedError as error:
            cause, status = str(error), 409
    shown = screen.looks(guest, request.POST, cause)
    return render(request, "friends/appearance.html", {"screen": shown}, status=status)


@require_POST
@as_guest(forms.ChangeSeatForm)
def change(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    seats.change(guest, fields["to"])
    return _noted(request)


@require_POST
@as_guest(forms.PartnerForm)
def take_partner(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    seats.take_partner(guest, fields["person"] or None)
    return _noted(request)


@require_POST
@as_guest()
def new_link(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    parties.replace_link(guest)
    return _noted(request)


@require_http_methods(["GET", "HEAD", "POST"])
@as_guest(forms.RemoveForm)
def remove(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    parties.check_host(guest, "remove someone")
    seated = guest.party.seated
    other = seated.get(fields["seat"].turned_back(Seat(guest.seat)))
    if fields["person"] is not None:  # seats may have changed hands since the page was drawn
        other = next((one for one in seated.values() if one.pk == fields["person"]), None)
        if not other:  # gone already, as was wanted
            return done(request, guest.sitting)
    if not other:
        return show(request, guest.sitting, cause="Nobody is in that seat.", status=422)
    if request.method != "POST":
        shown = screen.AreYouSure(guest.sitting_id, other.pk, other.name, fields["seat"])
        return render(request, "friends/remove.html", {"screen": shown})
    seats.remove(guest, other.pk)
    return done(request, guest.sitting)


@require_POST
@as_guest(forms.AbsentForm)
def stand_in(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    """For the person named `absent`, or else for oneself."""
    seats.stand_in(guest, guest.pk if fields["absent"] is None else fields["absent"])
    return _noted(request)


@require_POST
@as_guest()
def take_back(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    seats.take_back(guest)
    return _noted(request)


@require_http_methods(["GET", "HEAD", "POST"])
@as_guest(forms.AbsentForm)
def free(request: Request, guest: Guest, fields: Fields) -> HttpResponse:
    if request.method == "POST":
        seats.free(guest, fields["absent"])
        return redirect("table")
    absent = seats.freeable(guest, fields["absent"])
    shown = screen.AreYouSure(guest.sitting_id, absent.pk, absent.name)
    return render(request, "friends/free.html", {"screen": shown})


@require_http_methods(["GET", "HEAD", "POST"])
def leave(request: Request) -> HttpResponse:
    """A second copy of the form, or Back to it, finds the seat gone, which is what was wanted."""
    if not (form := SittingForm(sent(request))).is_valid():
        return refuse(request, 422, "Which table?", form.cause)
    try:
        guest = guest_of(named_sitting(request, form.cleaned_data["sitting"]))
    except parties.RefusedError:
        return redirect("landing")
    if not guest.party.by_invitation:
        cause = (
            "Ask the organiser to mark you as having left. A computer can play for you till then."
        )
        return refuse(request, 409, "This table is part of a Euchre night", cause)
    if request.method != "POST":
        last_one, begun = len(guest.party.seated) == 1, bool(guest.party.hand)
        shown = screen.AreYouSure(guest.sitting_id, last_one=last_one, begun=begun)
        return render(request, "friends/leave.html", {"screen": shown})
    seats.leave(guest)
    return redirect("landing")
