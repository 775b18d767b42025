"""Taking a move, and explaining one that comes too late."""

from typing import Final, Literal

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from table.coach import words
from table.engine import Action, IllegalError, MalformedError, parse_action
from table.models import Guest, Hand, SeenHand
from table.store import games, party_games
from table.web.common import turnstile
from table.web.common.request import Request
from table.web.common.visitor import Place, hand_at
from table.web.play.forms import browsers_day
from table.web.play.replies import show
from table.web.play.turns import Turn, at_the_table

DEAL: Final = "deal"
START: Final = "start"
Move = Action | Literal["deal", "start"]

LOST = "This browser has no saved game, so nothing was played. Its cookie may have been cleared."
REPEAT = "That move had already arrived."
STALE = "That turn was already played, here or in another tab."
OTHER_GAME = "That move was for another game, so nothing was played. This is your current one."
STOOD_IN = "A computer played that turn for you."
DEALT = "The next hand has already been dealt."
STARTED = "The game has already started."


@require_POST
@turnstile.tables.in_turn()
@at_the_table
def move(request: Request, place: Place) -> HttpResponse:
    if not place:
        return show(request, None, cause=LOST, status=409)
    if not (turn := Turn.parse(request.POST.get("turn", ""))):
        return show(request, place, cause="The move did not say which turn it answers.", status=422)
    try:
        if isinstance(place, Guest):
            place = _with_friends(request, place, turn)
        else:
            place = _alone(request, place, turn)
    except (MalformedError, IllegalError) as error:
        return show(request, place, cause=str(error), status=422)
    except games.StaleError:
        return _too_late(request, turn)
    if not request.htmx:
        return redirect("table")
    return show(request, place, just_played=True, same_game=True)


def _alone(request: Request, seen: SeenHand, turn: Turn) -> SeenHand:
    if str(turn) != seen.hand.turn:
        raise games.StaleError
    if (sent := _sent(request)) == START:
        raise IllegalError("This game has already started.")
    return games.move(seen, sent) if isinstance(sent, Action) else games.deal_next(seen)


def _with_friends(request: Request, guest: Guest, turn: Turn) -> Guest:
    if isinstance(sent := _sent(request), Action):
        return party_games.move(guest, str(turn), sent)
    if sent == DEAL:
        return party_games.deal_next(guest, str(turn))
    return party_games.start(guest, browsers_day(request.POST.get("day", "")))


def _sent(request: Request) -> Move:
    sent = request.POST.getlist("action")
    if len(sent) != 1:
        raise MalformedError("Send exactly one move at a time.")
    for word in (DEAL, START):
        if sent[0].strip().lower() == word:
            return word
    return parse_action(sent[0])


def _too_late(request: Request, turn: Turn) -> HttpResponse:
    """The table as it stands. A repeat also gets the replay that its first copy never showed."""
    request.visitor.catch_up()
    if not (place := request.visitor.place()):
        return show(request, None, cause=LOST, status=409)
    cause, repeat = _explain(request, place, turn)
    return show(request, place, cause=cause, status=409, just_played=repeat)


def _explain(request: Request, place: Guest | SeenHand, turn: Turn) -> tuple[str, bool]:
    """What became of that turn, and whether this very move had been made at it."""
    now = hand_at(place)
    if isinstance(place, Guest) and _repeats(request, START):
        return STARTED, True
    own = Hand.objects.played_by(request.visitor.preferences)
    if not now or not (hand := own.filter(pk=turn.hand_id).first()):
        return STALE, False
    if not now.sitting.covers(hand):
        return OTHER_GAME, False
    then, step = SeenHand(hand, now.sitting), turn.step
    made: Move
    if step < hand.step and then.views[step].on_turn:
        if step in hand.stand_ins:
            return STOOD_IN, False
        made = then.views[-1].actions[step]
        told = words.deed(then.views[step].board, made)
    elif step == hand.step and hand != now.hand:
        if isinstance(place, Guest):  # it may as well have been a friend's
            return DEALT, True
        made, told = DEAL, "The next hand was dealt."
    else:
        return STALE, False
    repeat = _repeats(request, made)
    return f"{REPEAT if repeat else STALE} {told}", repeat


def _repeats(request: Request, made: Move) -> bool:
    try:
        return _sent(request) == made
    except MalformedError:
        return False
