"""The live table."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from table import forms, play, visitors
from table.engine import IllegalError, MalformedError, Seat, parse_action
from table.formats.position import write_position
from table.models import Player
from table.screens import guide, summary
from table.screens import table as screen
from table.views import rates
from table.views.errors import is_htmx

STALE = "That turn was already played, perhaps in another tab. Here is the table as it stands."
UNDER_WAY = "You have a game under way. To leave it, choose New game in the menu."
LOST = "This browser has no saved game, so nothing was played. Its cookie may have been cleared."


def respond(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    if is_htmx(request):  # the visitor has watched the replay, and needs no recap
        return render(request, "table/table.html", context | {"recap": ()}, status=status)
    return render(request, "table/page.html", context, status=status)


def show(
    request: HttpRequest,
    player: Player | None,
    *,
    fresh: play.Steps | None = None,
    cause: str = "",
    status: int = 200,
    hinted: bool = False,
) -> HttpResponse:
    """The player's table. `fresh` is the hand as a move has just left it, to be replayed."""
    if not player or not (hand := player.hand):
        return respond(request, {"player": player or Player(), "cause": cause}, status)
    steps = fresh or hand.replay()
    views = [step.view(Seat.SOUTH) for step in steps]
    context = screen.table(views, animated=bool(fresh))
    context |= {"player": player, "hand": hand, "cause": cause, "here": "/play/?"}
    if hand.lesson and not player.lesson_skipped:
        context["guide"] = guide.note(views[-1], request.GET.get("note", ""))
    elif hinted:
        context["guide"] = guide.hint(views[-1])
    elif player.tips:
        context["guide"] = guide.tip(player.tips_seen, hand.turn)
    if steps[-1].over:
        context["all_hands"] = summary.all_hands(steps[-1])
    if context["phase"] == "game-over":
        context["lines"] = [summary.line(one) for one in hand.game.hands.all()]
    return respond(request, context, status)


def _done(
    request: HttpRequest, player: Player | None, fresh: play.Steps | None = None
) -> HttpResponse:
    return show(request, player, fresh=fresh) if is_htmx(request) else redirect("table")


@require_safe
def table(request: HttpRequest) -> HttpResponse:
    return show(request, visitors.find(request))


@require_POST
def move(request: HttpRequest) -> HttpResponse:
    player = visitors.find(request)
    if not player or not (hand := player.hand):
        return show(request, player, cause=LOST, status=409)
    turn, words = request.POST.get("turn", ""), request.POST.getlist("action")
    try:
        if not turn.replace(".", "", 1).isdecimal():
            raise MalformedError("The move did not say which turn it answers.")
        if turn != hand.turn:
            raise play.StaleError
        if len(words) != 1:
            raise MalformedError("Send exactly one move at a time.")
        if words[0].strip().lower() == "deal":
            steps = play.next_hand(player, hand)
        else:
            steps = play.move(player, hand, parse_action(words[0]))
    except (MalformedError, IllegalError) as error:
        return show(request, player, cause=str(error), status=422)
    except play.StaleError:
        return show(request, visitors.find(request), cause=STALE, status=409)
    return _done(request, player, steps)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    player, form = visitors.find(request), forms.NewGameForm(request.POST)
    if not form.is_valid():
        return show(request, player, cause=forms.cause(form), status=422)
    chosen = {name: value for name, value in form.cleaned_data.items() if value}
    # A form from a page that knew of no game under way has not asked yet.
    if request.method != "POST" or ("unasked" in request.POST and play.under_way(player)):
        if is_htmx(request):
            return show(request, player, cause=UNDER_WAY, status=409)
        vars(player := player or Player()).update(chosen)
        return render(
            request, "pages/new.html", {"player": player, "under_way": play.under_way(player)}
        )
    if refusal := rates.refusal(request, "new games"):
        return refusal
    player = player or visitors.create(request)
    vars(player).update(chosen)
    player.save(update_fields=chosen)
    try:
        return _done(request, player, play.new_game(player))
    except play.StaleError:  # a second copy of this request has started the game
        return _done(request, visitors.find(request))


@require_safe
def hint(request: HttpRequest) -> HttpResponse:
    if refusal := rates.refusal(request, "hints"):
        return refusal
    player = visitors.find(request)
    if not player or not player.hand:
        return show(request, player, cause="There is no game yet, so there is no hint.", status=409)
    if player.hand.points is not None:
        return show(request, player, cause="This hand is over, so there is no hint.", status=409)
    play.note_hint(player.hand)
    return show(request, player, hinted=True)


@require_safe
def position(request: HttpRequest) -> HttpResponse:
    player = visitors.find(request)
    if not player or not player.hand:
        return JsonResponse({"error": "This browser has no game yet."}, status=404)
    return JsonResponse(write_position(player.hand.replay()[-1].view(Seat.SOUTH)))


@require_POST
def skip_lesson(request: HttpRequest) -> HttpResponse:
    if player := visitors.find(request):
        player.lesson_skipped = True
        player.save(update_fields=["lesson_skipped"])
    return _done(request, player)


@require_POST
def settings(request: HttpRequest) -> HttpResponse:
    player, form = visitors.find(request), forms.SettingsForm(request.POST)
    if not form.is_valid():
        return show(request, player, cause=forms.cause(form), status=422)
    if not player and (refusal := rates.refusal(request, "new games")):
        return refusal
    player = player or visitors.create(request)
    vars(player).update(form.cleaned_data)
    player.save(update_fields=form.cleaned_data)
    return _done(request, player)
