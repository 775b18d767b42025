"""Taking a move, and explaining one that comes too late."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, Literal

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from table.coach import words
from table.engine import Action, IllegalError, MalformedError, parse_action
from table.models import Hand, SeenHand
from table.store import games
from table.web.common.request import Request
from table.web.play.replies import show

DEAL: Final = "deal"
Move = Action | Literal["deal"]

TURN = re.compile(r"([0-9]{1,18})\.([0-9]{1,3})")  # as `Hand.turn` writes it
LOST = "This browser has no saved game, so nothing was played. Its cookie may have been cleared."
REPEAT = "That move had already arrived."
STALE = "That turn was already played, here or in another tab."
OTHER_GAME = "That move was for another game, so nothing was played. This is your current one."
LONGEST_WAIT = 2  # seconds
_turnstile = threading.Lock()


@contextmanager
def _in_turn() -> Iterator[None]:
    """Moves go one at a time: threads that share Python and SQLite's lock all but stop each other.

    One that has waited long goes ahead, so that a locked database refuses them all promptly.
    """
    my_turn = _turnstile.acquire(timeout=LONGEST_WAIT)
    try:
        yield
    finally:
        if my_turn:
            _turnstile.release()


@require_POST
@_in_turn()
def move(request: Request) -> HttpResponse:
    if not (seen := request.visitor.current_hand()):
        return show(request, None, cause=LOST, status=409)
    if not (turn := TURN.fullmatch(request.POST.get("turn", ""))):
        return show(request, seen, cause="The move did not say which turn it answers.", status=422)
    try:
        if turn[0] != seen.hand.turn:
            raise games.StaleError
        sent = _sent(request)
        seen = games.move(seen, sent) if isinstance(sent, Action) else games.deal_next(seen)
    except (MalformedError, IllegalError) as error:
        return show(request, seen, cause=str(error), status=422)
    except games.StaleError:
        return _too_late(request, hand_id=int(turn[1]), step=int(turn[2]))
    if not request.htmx:
        return redirect("table")
    return show(request, seen, just_played=True, same_game=True)


def _sent(request: Request) -> Move:
    sent = request.POST.getlist("action")
    if len(sent) != 1:
        raise MalformedError("Send exactly one move at a time.")
    return DEAL if sent[0].strip().lower() == DEAL else parse_action(sent[0])


def _too_late(request: Request, hand_id: int, step: int) -> HttpResponse:
    """The table as it stands. A repeat also gets the replay that its first copy never showed."""
    request.visitor.catch_up()
    if not (now := request.visitor.current_hand()):
        return show(request, None, cause=LOST, status=409)
    own = Hand.objects.played_by(request.visitor.preferences)
    if not (hand := own.filter(pk=hand_id).first()):
        return show(request, now, cause=STALE, status=409)
    if hand.game_id != now.hand.game_id:
        return show(request, now, cause=OTHER_GAME, status=409)
    then = SeenHand(hand, now.sitting)
    made: Move
    if step < hand.step and then.views[step].on_turn:
        made = then.views[-1].actions[step]
        told = words.deed(then.views[step].board, made)
    elif step == hand.step and hand != now.hand:
        made, told = DEAL, "The next hand was dealt."
    else:
        return show(request, now, cause=STALE, status=409)
    if _repeats(request, made):
        return show(request, now, cause=f"{REPEAT} {told}", status=409, just_played=True)
    return show(request, now, cause=f"{STALE} {told}", status=409)


def _repeats(request: Request, made: Move) -> bool:
    try:
        return _sent(request) == made
    except MalformedError:
        return False
