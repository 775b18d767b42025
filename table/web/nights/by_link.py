"""What a night's links open: claiming a name, the television's page, and becoming an organiser."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from table.models import Night
from table.store import entrants, night_games, nights
from table.store.parties import RefusedError
from table.web.common import following, links, turnstile
from table.web.common.errors import refuse
from table.web.common.forms import FirstForm
from table.web.common.rates import limited, posting
from table.web.common.request import Request
from table.web.nights import access, screen, telling
from table.web.nights.forms import JoinForm

NO_SUCH_NIGHT = (
    "This link leads to no night. It may be mistyped or cut short, or the organiser may have "
    "replaced it or deleted the night. Ask for it again."
)
SPENT = (
    "A link for an organiser works once, for an hour, and only until a newer one is made. "
    "Ask the organiser for another."
)


def by_code(view: Callable[[Request, Night], HttpResponse]) -> access.View:
    @wraps(view)
    def found(request: Request, code: str) -> HttpResponse:
        if not (night := Night.objects.filter(code=code).first()):
            return refuse(request, 404, "No such night", NO_SUCH_NIGHT, way_out="nights")
        return view(request, night)

    return found


@require_http_methods(["GET", "HEAD", "POST"])
@limited("changes to a night", when=posting)
@by_code
def join(request: Request, night: Night) -> HttpResponse:
    form, cause, status = JoinForm(request.POST), "", 200
    if request.method == "POST":
        try:
            if form.is_valid():
                return _join(request, night, form)
            cause, status = form.cause, 422
        except RefusedError as error:
            cause, status = str(error), 409
    if night.entrant_of(request.visitor.player):
        return redirect("night", night.pk)
    free = [key for key, one in night.people.items() if one.name and not one.player_id]
    context = {
        "night": night,
        "options": telling.options(night),
        "free": sorted(
            ((key, night.name_of(key)) for key in free), key=lambda one: one[1].casefold()
        ),
        "form": JoinForm.drawn(request.visitor.preferences, {"name": request.POST.get("name")}),
        "cause": cause,
    }
    return render(request, "nights/join.html", context, status=status)


def _join(request: Request, night: Night, form: JoinForm) -> HttpResponse:
    with request.visitor.joining(form.ticket(request)) as player:
        entrants.join(night, player, form.cleaned_data["entrant"], form.cleaned_data["name"])
    if (member := access.member(request, night.pk)) and member.table:
        night_games.open_table(member.table)
    return redirect("night-seat", night.pk)


@require_safe
@by_code
def television(request: Request, night: Night) -> HttpResponse:
    if reply := following.unchanged(request, night.stamp):
        return reply
    with turnstile.nights.in_turn():
        present = night.present_round
        context = {
            "night": night,
            "follow": screen.following(night, request.path, f"{bool(present)} {night.is_over}"),
            "progress": telling.progress(night),
            "options": telling.options(night),
            "invite": screen.invite(request, night),
            "join_at": links.shareable(request, reverse("join")).address.partition("//")[2],
            "rows": telling.rows(night),
            "tables": [telling.table_line(one) for one in present.all_tables] if present else [],
            "sitting_out": telling.names(night, present.sitting_out) if present else "",
            "prizes": telling.prizes(night),
        }
        return render(request, "nights/television.html", context)


@require_safe
@limited("tries to join a table")
@by_code
def qr(request: Request, night: Night) -> HttpResponse:
    return HttpResponse(screen.invite(request, night).link.qr, "image/svg+xml")


@require_http_methods(["GET", "HEAD", "POST"])
@limited("changes to a night", when=posting)
def organise(request: Request, code: str) -> HttpResponse:
    if not (night := nights.offered_by(code)):
        return refuse(request, 404, "That link does not work", SPENT, way_out="nights")
    if (member := access.member(request, night.pk)) and member.organises:
        return redirect("night", night.pk)
    if request.method != "POST":
        context = {"night": night, "form": FirstForm.drawn(request.visitor.preferences)}
        return render(request, "nights/organise.html", context)
    try:
        with request.visitor.joining(FirstForm(request.POST).ticket(request)) as player:
            nights.accept_handover(night, code, player)
    except RefusedError:
        return refuse(request, 404, "That link does not work", SPENT, way_out="nights")
    return redirect("night", night.pk)
