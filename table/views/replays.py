"""Hands played again as practice. South's moves live in the address, so nothing is stored."""

from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from table import engine, play, visitors
from table.coach import lesson as first_hand
from table.engine import IllegalError, MalformedError, Score, Seat, parse_action
from table.models import Hand, Player
from table.screens import guide, summary
from table.screens import table as screen
from table.views import game, rates
from table.views.errors import is_htmx
from table.views.review import own_hand


@require_safe
def lesson(request: HttpRequest) -> HttpResponse:
    player = visitors.find(request) or Player()
    start = engine.Hand.start(first_hand.DEAL, score=Score(player.target))
    return _play(request, player, [start], None)


@require_safe
def again(request: HttpRequest, hand_id: int, step: int) -> HttpResponse:
    player, hand = own_hand(request, hand_id)
    steps = hand.replay()[: step + 1]
    if len(steps) <= step or not steps[-1].view(Seat.SOUTH).on_turn:
        raise Http404
    return _play(request, player, steps, hand)


def _way_out(player: Player, hand: Hand | None) -> dict[str, str]:
    if hand:
        return {"address": reverse("hand-review", args=[hand.pk]), "label": "Back to the review"}
    if player.hand:
        return {"address": reverse("table"), "label": "Back to the game"}
    return {"address": reverse("table"), "label": "Play a game"}


def _play(
    request: HttpRequest, player: Player, steps: play.Steps, hand: Hand | None
) -> HttpResponse:
    """Play on from `steps`, in the stored `hand` or else in the lesson."""
    if refusal := rates.refusal(request, "drills"):
        return refusal
    level, scripted = (hand.game.level, hand.lesson) if hand else (player.level, True)
    steps, moves, cause = play.answer(steps, level, scripted), [], ""
    try:
        for word in filter(
            None, [*request.GET.get("moves", "").split(","), request.GET.get("action")]
        ):
            steps = play.answer(
                [*steps, steps[-1].after(action := parse_action(word))], level, scripted
            )
            moves.append(str(action))
    except (MalformedError, IllegalError) as error:
        cause = str(error)
    views = [step.view(Seat.SOUTH) for step in steps]
    context = screen.table(
        views, animated=is_htmx(request) and "action" in request.GET and not cause
    )
    context |= {
        "player": player,
        "cause": cause,
        "refused": bool(cause),
        "here": f"{request.path}?{urlencode({'moves': ','.join(moves)})}&",
        "practice": {
            "path": request.path,
            "moves": ",".join(moves),
            "way_out": _way_out(player, hand),
        },
    }
    if not hand:
        context["guide"] = guide.note(views[-1], request.GET.get("note", ""))
    elif "hint" in request.GET and not steps[-1].over:
        context["guide"] = guide.hint(views[-1])
    if steps[-1].over:
        context |= {"phase": "hand-over", "all_hands": summary.all_hands(steps[-1])}
    return game.respond(request, context, 422 if cause else 200)
