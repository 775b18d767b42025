"""The live table."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import trigger_client_event

from table import forms, play, visitors
from table.engine import IllegalError, MalformedError, Seat, parse_action
from table.formats.position import write_position
from table.keys import Keyring
from table.models import Player
from table.screens import guide, summary
from table.screens import table as screen
from table.views import rates
from table.views.errors import is_htmx

TURN = re.compile(r"([0-9]{1,18})\.([0-9]{1,3})")
REPEAT = "That move had already arrived."
STALE = "That turn was already played, here or in another tab."
STARTED = "That game had already been started. Here it is."
UNDER_WAY = "You have a game under way. To leave it, choose New game in the menu."
LOST = "This browser has no saved game, so nothing was played. Its cookie may have been cleared."


def respond(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    if not is_htmx(request):
        settings = forms.settings_of(context["player"])
        return render(request, "table/page.html", context | {"settings": settings}, status=status)
    if status != 409:  # the visitor has watched the replay, and needs no recap
        context |= {"recap": ()}
    response = render(request, "table/table.html", context, status=status)
    return _with_settings(response, context["player"])


def _with_settings(response: HttpResponse, player: Player) -> HttpResponse:
    """Tell the page's Settings sheet, which no swap redraws, what is in force."""
    return trigger_client_event(response, "settings", {"saved": forms.settings_of(player)})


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
        unknown_key = not player and bool(Keyring.of(request).offered)
        context = {"player": player or Player(), "cause": cause, "unknown_key": unknown_key}
        return respond(request, context, status)
    steps = fresh or hand.replay()
    views = [step.view(Seat.SOUTH) for step in steps]
    context = screen.table(views, animated=bool(fresh))
    context |= {"player": player, "hand": hand, "cause": cause, "here": "/play/?"}
    context["refused"] = status == 422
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
    if not (named := TURN.fullmatch(turn)):
        cause = "The move did not say which turn it answers."
        return show(request, player, cause=cause, status=422)
    try:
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
        return _already_answered(request, int(named[1]), int(named[2]))
    return _done(request, player, steps)


def _already_answered(request: HttpRequest, hand_id: int, step: int) -> HttpResponse:
    """The table as it stands. A repeat also gets the replay that its first copy never showed."""
    player = visitors.find(request)
    if not player or not player.hand:
        return show(request, player, cause=LOST, status=409)
    made, told = play.answer_to(player, hand_id, step) or (None, "")
    if not _names(request.POST.get("action", ""), made):
        return show(request, player, cause=f"{STALE} {told}".strip(), status=409)
    fresh = player.hand.replay() if is_htmx(request) else None
    return show(request, player, fresh=fresh, cause=f"{REPEAT} {told}", status=409)


def _names(words: str, move: str | None) -> bool:
    try:
        return words.strip().lower() == move or str(parse_action(words)) == move
    except MalformedError:
        return False


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    player, form = visitors.find(request), forms.NewGameForm(request.POST)
    if not form.is_valid():
        return show(request, player, cause=forms.cause(form), status=422)
    chosen = {name: value for name, value in form.cleaned_data.items() if value}
    # A form from a page that knew of no game under way has not asked yet.
    ask = request.method != "POST" or ("unasked" in request.POST and play.under_way(player))
    if ask and not is_htmx(request):
        vars(player := player or Player()).update(chosen)
        return render(
            request, "pages/new.html", {"player": player, "under_way": play.under_way(player)}
        )
    if request.method != "POST":
        return show(request, player, cause=UNDER_WAY, status=409)
    if refusal := rates.refusal(request, "new games"):
        return refusal
    player = player or visitors.create(request)
    vars(player).update(chosen)
    after = request.POST.get("after", "")
    if after.isdecimal() and len(after) < 19 and play.began_after(player, int(after)):
        return show(request, player, cause=STARTED) if is_htmx(request) else redirect("table")
    if ask:
        return show(request, player, cause=UNDER_WAY, status=409)
    player.save(update_fields=chosen)
    try:
        day = forms.own_day(request.POST.get("day", ""))
        return _done(request, player, play.new_game(player, day))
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


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest) -> HttpResponse:
    player = visitors.find(request)
    if request.method == "POST":
        if not (form := forms.SettingsForm(request.POST)).is_valid():
            return show(request, player, cause=forms.cause(form), status=422)
        if not player and (refusal := rates.refusal(request, "new games")):
            return refusal
        player = player or visitors.create(request)
        vars(player).update(changes := form.changes())
        player.save(update_fields=changes)
    if is_htmx(request):
        return _with_settings(HttpResponse(status=204), player or Player())
    return redirect("table")
