"""The live table, and choosing which game is on it. `moves.py` takes the moves."""

from contextlib import suppress

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table.formats.position import write_position
from table.models import SeenHand, Sitting
from table.store import parties, players, reviews
from table.web.common.errors import refuse
from table.web.common.forms import sent
from table.web.common.rates import limited, posting
from table.web.common.request import Request
from table.web.play.forms import AtATurnForm, GameNumberForm, SettingsForm, SittingForm
from table.web.play.kinds import kind_of
from table.web.play.replies import done, next_options, show, with_settings
from table.web.play.sittings import at_the_table, named_sitting

MOVED_ON = "The table has changed since that turn, so there is no hint. Here it is as it stands."
STILL_IN_SETTINGS = "Your changes wait in Settings, unsaved."


@require_safe
@at_the_table
def table(request: Request, sitting: Sitting | None) -> HttpResponse:
    return show(request, sitting)


@require_POST
def resume(request: Request) -> HttpResponse:
    player, form = request.visitor.player, GameNumberForm(request.POST)
    if not form.is_valid():
        return refuse(request, 422, "Which game?", form.cause)
    own = player and Sitting.objects.of(player).filter(game=form.cleaned_data["game"]).first()
    if not player or not own:
        return refuse(request, 404, "Not in this deck", "You have no game with that number.")
    if own.game.finished:
        return refuse(request, 409, "That game is over", "Its review is in your history.")
    if not (sitting := request.visitor.sitting(own.pk)):
        return refuse(request, 409, "You left that table", "Only its invitation leads back to it.")
    players.make_current(player, sitting)
    return done(request, sitting)


@require_safe
@limited("hints")
@at_the_table
def hint(request: Request, sitting: Sitting | None) -> HttpResponse:
    seen = SeenHand.in_play(sitting) if sitting else None
    if cause := _why_no_hint(request, sitting, seen):
        return show(request, sitting, cause=cause, status=409)
    assert seen
    hinted = show(request, sitting, hinted=True)
    reviews.note_hint(seen)  # only now, since a busy coach may have refused
    return hinted


def _why_no_hint(request: Request, sitting: Sitting | None, seen: SeenHand | None) -> str:
    if sitting and (cause := kind_of(sitting.game).why_no_hints(sitting.game)):
        return cause
    if not seen:
        return "There is no game yet, so there is no hint."
    form = AtATurnForm(request.GET)
    if form.is_valid() and form.cleaned_data["turn"] not in (None, seen.hand.turn_id):
        return MOVED_ON
    if seen.hand.over:
        return "This hand is over, so there is no hint."
    return "" if seen.views[-1].on_turn else "It is not your turn, so there is no hint."


@require_safe
def position(request: Request) -> HttpResponse:
    if not (form := SittingForm(request.GET)).is_valid():
        return JsonResponse({"error": form.cause}, status=422)
    sitting = named_sitting(request, form.cleaned_data["sitting"])
    if not (seen := SeenHand.in_play(sitting) if sitting else None):
        return JsonResponse({"error": "This browser has no game yet."}, status=404)
    return JsonResponse(write_position(seen.views[-1]))


def _refuse_settings(request: Request, sitting: Sitting | None, form: SettingsForm) -> HttpResponse:
    if not request.htmx:
        cause = f"{form.cause} {STILL_IN_SETTINGS}"
        return show(request, sitting, cause=cause, status=422, unsaved=form)
    words = HttpResponse(form.cause, "text/plain; charset=utf-8", 422)  # which the open sheet shows
    return with_settings(words, request.visitor.preferences, sitting)


def _makes_a_player(request: Request) -> bool:
    return posting(request) and not request.visitor.player


@require_http_methods(["GET", "HEAD", "POST"])
@limited("new games", when=_makes_a_player)
def settings(request: Request) -> HttpResponse:
    visitor = request.visitor
    if not (form := SettingsForm(sent(request))).is_valid():
        return show(request, visitor.current(), cause=form.cause, status=422)
    sitting = named_sitting(request, form.cleaned_data["sitting"])
    if request.method == "POST":
        table = next_options(sitting).table
        if not form.is_playable_for(visitor.preferences) or (
            table and not form.is_playable_for(table)
        ):
            return _refuse_settings(request, sitting, form)
        player = visitor.join(form.ticket(request))
        players.change(player, **form.changes(player))
        if table and (host := table.guest_of(player)) and (options := form.changes(table)):
            with suppress(parties.RefusedError):  # the seat has gone meanwhile
                parties.change_options(host, **options)
        if sitting and not request.htmx:
            players.make_current(player, sitting)
    if request.htmx:
        return with_settings(HttpResponse(status=204), visitor.preferences, sitting)
    return redirect("table")
