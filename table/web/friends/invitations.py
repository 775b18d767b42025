"""Opening a table, and taking a seat at one by its link."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.models import Night, Party, codes
from table.store import parties, players, seats
from table.web.common import links, rates
from table.web.common.errors import refuse
from table.web.common.rates import limited
from table.web.common.request import Request
from table.web.friends import screen
from table.web.friends.forms import CodeForm, JoinForm, ReturnForm, TableForm
from table.web.friends.kind import Friends

NO_SUCH_TABLE = (
    "This link leads to no table. It may be mistyped or cut short, the host may have replaced it, "
    "or the table may have ended. Ask your friend to send it again."
)
WRONG_CODES = "wrong codes"
NOT_A_CODE = "A code has eight letters and digits, in two groups of four."
NO_SUCH_CODE = (
    "No table or night has that code. It may be misheard, the host may have replaced it, "
    "or the table may have ended. Ask your friend to read it again."
)
SEAT_GONE = (
    "You no longer have a seat here. You left it, or the others freed it while you were away."
)
REMOVED = (
    "You left it, the others freed it while you were away, or the host removed you. "
    "The link that you had no longer works. Any hands that you played are in your history."
)


@require_safe
def index(request: Request) -> HttpResponse:
    return _index(request, 200)


def _index(request: Request, status: int, cause: str = "") -> HttpResponse:
    shown = screen.index(request.visitor.preferences, request.POST, cause)
    return render(request, "friends/index.html", {"screen": shown}, status=status)


@require_POST
@limited("new tables")
def new(request: Request) -> HttpResponse:
    if not (form := TableForm(request.POST)).is_playable_for(request.visitor.preferences):
        return _index(request, 422, form.cause)
    ticket = form.ticket(request)
    with request.visitor.joining(ticket) as host:
        options = form.chosen(host)
        players.choose_game(host, **options)
        party = Party(
            hints=form.cleaned_data["hints"], ticket=ticket and codes.digest(ticket), **options
        )
        parties.open_table(host, party, Friends.name, form.look)
    return redirect("table")


@require_safe
@limited("tries to join a table")
def by_code(request: Request) -> HttpResponse:
    """Once too many codes have been wrong a right one is refused too, or guessing could go on."""
    form, cause, status = CodeForm(request.GET), "", 200
    if "code" in request.GET:
        if refused := rates.used_up(request, WRONG_CODES):
            return refused
        code = form.cleaned_data["code"] if form.is_valid() else ""
        if party := Party.objects.filter(short_code=code, guests__isnull=False).first():
            return redirect("invitation", party.code)
        if night := Night.objects.filter(short_code=code).first():
            return redirect("night-link", night.code)
        if len(code) == codes.SHORT_LENGTH:
            rates.count(request, WRONG_CODES)
        cause, status = NO_SUCH_CODE if len(code) == codes.SHORT_LENGTH else NOT_A_CODE, 404
    shown = screen.Joining(CodeForm(initial={"code": request.GET.get("code", "")}), cause)
    return render(request, "friends/join.html", {"screen": shown}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@limited("tries to join a table")
def invitation(request: Request, code: str) -> HttpResponse:
    if request.method != "POST":
        return _invitation(request, code, 200)
    if not (party := Party.objects.filter(code=code).first()):
        return _invitation(request, code, 404)
    if not (form := JoinForm(request.POST)).is_valid():
        return _invitation(request, code, 422, form.cause)
    try:
        with request.visitor.joining(form.ticket(request)) as player:
            seats.join(party, player, form.cleaned_data["seat"], form.look)
    except parties.RefusedError as error:
        return _invitation(request, code, 409, str(error))
    return redirect("table")


def _invitation(request: Request, code: str, status: int, cause: str = "") -> HttpResponse:
    """A table's own page comes here with `from`, to refresh itself or once its seat has gone."""
    player, back = request.visitor.preferences, ReturnForm(request.GET)
    came_from = back.cleaned_data["from"] if back.is_valid() else None
    if came_from and player.pk and (own := player.seats.filter(party=came_from).first()):
        return redirect(reverse("table", query={"sitting": own.sitting_id}))
    if not (party := Party.objects.filter(code=code).first()):
        if came_from:
            return refuse(request, 404, "Your seat has gone", REMOVED, way_out="friends")
        return refuse(request, 404, "No such table", NO_SUCH_TABLE, way_out="friends")
    if not party.seated:
        status = 409 if request.method == "POST" else 410
        return refuse(
            request, status, "This table has ended", "Everyone has left it.", way_out="friends"
        )
    is_current = player.current and player.current.game.party_id == party.pk
    if status == 200 and is_current and party.guest_of(player):
        return redirect("table")
    if came_from:
        cause = SEAT_GONE
    shown = screen.invitation(party, player, request.POST, cause)
    return render(request, "friends/invitation.html", {"screen": shown}, status=status)


@require_safe
@limited("tries to join a table")
def qr(request: Request, code: str) -> HttpResponse:
    party = get_object_or_404(Party, code=code)
    link = links.shareable(request, reverse("invitation", args=[party.code]))
    return HttpResponse(link.qr, "image/svg+xml")
