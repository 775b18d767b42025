"""What a guest can do at the table, besides playing a card."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from table.engine import IllegalError, Seat
from table.models import Guest, Phrase
from table.models.parties import PHRASE_LASTS
from table.store import games, parties, party_games, seats
from table.web.common.errors import refuse
from table.web.common.request import Handler, Request
from table.web.common.visitor import Place
from table.web.friends import screen
from table.web.friends.forms import named_seat
from table.web.play.forms import browsers_day
from table.web.play.replies import done, show
from table.web.play.turns import at_the_table, row

BEGUN = "The next game has already begun."


def as_guest(view: Callable[[Request, Guest], HttpResponse]) -> Handler:
    @at_the_table
    @wraps(view)
    def seated(request: Request, place: Place) -> HttpResponse:
        if not isinstance(place, Guest):
            raise parties.RefusedError(parties.NO_SEAT)
        return view(request, place)

    return seated


def _noted(request: Request) -> HttpResponse:
    """With scripts on, the next poll brings the change, so that no replay is cut short."""
    return HttpResponse(status=204) if request.htmx else redirect("table")


@require_http_methods(["GET", "POST"])
@as_guest
def come_back(request: Request, guest: Guest) -> HttpResponse:
    """Make that seat's table the current one."""
    parties.enter(guest.player, guest.party_id)
    return done(request, guest)


@require_POST
@as_guest
def play_again(request: Request, guest: Guest) -> HttpResponse:
    turn, day = request.POST.get("turn", ""), browsers_day(request.POST.get("day", ""))
    try:
        return done(request, party_games.play_again(guest, turn, day), just_played=True)
    except IllegalError as error:
        return show(request, guest, cause=str(error), status=422)
    except games.StaleError:
        return show(request, guest, cause=BEGUN, status=409, just_played=True)


@require_POST
@as_guest
def say(request: Request, guest: Guest) -> HttpResponse:
    if (phrase := request.POST.get("phrase", "").strip().lower()) not in Phrase.values:
        return show(request, guest, cause="Only the set phrases can be said.", status=422)
    try:
        parties.say(guest, Phrase(phrase))
    except parties.TooSoonError:
        seconds = PHRASE_LASTS.seconds
        cause = f"You can say something every {seconds} seconds."
        response = refuse(request, 429, "One thing at a time", cause)
        response["Retry-After"] = str(seconds)
        return response
    return _noted(request)


@require_POST
@as_guest
def mute(request: Request, guest: Guest) -> HttpResponse:
    parties.mute(guest, request.POST.get("muted") == "1")
    return _noted(request)


@require_POST
@as_guest
def change(request: Request, guest: Guest) -> HttpResponse:
    if not (seat := named_seat(request.POST.get("to", ""))):
        return show(request, guest, cause="There is no such seat.", status=422)
    seats.change(guest, seat)
    return _noted(request)


@require_POST
@as_guest
def take_partner(request: Request, guest: Guest) -> HttpResponse:
    person = request.POST.get("person", "")
    if person != "computer" and not row(person):
        return show(request, guest, cause="The form did not say whom to partner.", status=422)
    seats.take_partner(guest, row(person) or None)
    return _noted(request)


@require_POST
@as_guest
def new_link(request: Request, guest: Guest) -> HttpResponse:
    parties.replace_link(guest)
    return _noted(request)


@require_http_methods(["GET", "HEAD", "POST"])
@as_guest
def remove(request: Request, guest: Guest) -> HttpResponse:
    """`seat` is as the host sees it. The page's own form names the `person` too."""
    sent = request.POST if request.method == "POST" else request.GET
    parties.check_host(guest, "remove someone")
    if not (seat := named_seat(sent.get("seat", ""))) or seat is Seat.SOUTH:
        return show(request, guest, cause="Name the seat to clear: W, N or E.", status=422)
    around = {at.seen_from(Seat(guest.seat)): one for at, one in guest.party.seated.items()}
    other = around.get(seat)
    if "person" in sent:  # seats may have changed hands since the page was drawn
        other = next((one for one in around.values() if one.pk == row(sent.get("person"))), None)
        if not other:  # gone already, as was wanted
            return done(request, guest)
    if not other:
        return show(request, guest, cause="Nobody is in that seat.", status=422)
    if request.method != "POST":
        shown = screen.AreYouSure(guest.pk, other.pk, other.name, seat)
        return render(request, "friends/remove.html", {"screen": shown})
    seats.remove(guest, other.pk)
    return done(request, request.visitor.guest(pk=guest.pk))


@require_POST
@as_guest
def stand_in(request: Request, guest: Guest) -> HttpResponse:
    """For the person named `absent`, or else for oneself."""
    seats.stand_in(guest, row(request.POST.get("absent", str(guest.pk))))
    return _noted(request)


@require_POST
@as_guest
def take_back(request: Request, guest: Guest) -> HttpResponse:
    seats.take_back(guest)
    return _noted(request)


@require_http_methods(["GET", "HEAD", "POST"])
@as_guest
def free(request: Request, guest: Guest) -> HttpResponse:
    if request.method == "POST":
        seats.free(guest, row(request.POST.get("absent")))
        return redirect("table")
    absent = seats.freeable(guest, row(request.GET.get("absent")))
    shown = screen.AreYouSure(guest.pk, absent.pk, absent.name)
    return render(request, "friends/free.html", {"screen": shown})


@require_http_methods(["GET", "HEAD", "POST"])
def leave(request: Request) -> HttpResponse:
    """A second copy of the form, or Back to it, finds the seat gone, which is what was wanted."""
    sent = request.POST if request.method == "POST" else request.GET
    if not (guest := request.visitor.guest(pk=row(sent.get("guest")))):
        return redirect("landing")
    if request.method != "POST":
        party = guest.party
        shown = screen.AreYouSure(guest.pk, last_one=len(party.seated) == 1, begun=bool(party.hand))
        return render(request, "friends/leave.html", {"screen": shown})
    with suppress(parties.RefusedError):
        seats.leave(guest)
    return redirect("landing")
