"""Taking a move, and explaining one that comes too late."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from table import words
from table.engine import Action, IllegalError
from table.models import Hand, SeenHand, Sitting, TurnId
from table.store import games
from table.web.common.request import Request
from table.web.play.forms import DEAL, START, AtATurnForm, MoveForm
from table.web.play.kinds import kind_of
from table.web.play.replies import show
from table.web.play.sittings import at_the_table

CLAIM = "claim"
LOST = (
    "This browser has no saved game, so nothing was played. "
    "Its cookie may have been cleared, or another device may have signed it out."
)
REPEAT = "That move had already arrived."
STALE = "That turn was already played, here or in another tab."
OTHER_GAME = "That move was for another game, so nothing was played. This is your current one."
STOOD_IN = "A computer played that turn for you."
DEALT = "The next hand has already been dealt."
STARTED = "The game has already started."


@require_POST
@at_the_table
def move(request: Request, sitting: Sitting | None) -> HttpResponse:
    if not sitting:
        return show(request, None, cause=LOST, status=409)
    form = MoveForm(request.POST)
    valid, turn_id = form.is_valid(), form.cleaned_data.get("turn")
    if turn_id and turn_id != sitting.game.turn_id:
        cause, repeat = _too_late(sitting, turn_id, form.cleaned_data.get("action"))
        # A repeat also gets the replay that its first copy never showed.
        return show(request, sitting, cause=cause, status=409, just_played=repeat)
    if not valid:
        return show(request, sitting, cause=form.cause, status=422)
    try:
        sitting = _make(sitting, form)
    except IllegalError as error:
        return show(request, sitting, cause=str(error), status=422)
    return _made(request, sitting)


@require_POST
@at_the_table
def claim(request: Request, sitting: Sitting | None) -> HttpResponse:
    if not sitting:
        return show(request, None, cause=LOST, status=409)
    form = AtATurnForm(request.POST)
    turn_id = form.cleaned_data["turn"] if form.is_valid() else None
    if turn_id and turn_id != sitting.game.turn_id:
        cause, repeat = _too_late(sitting, turn_id, CLAIM)
        return show(request, sitting, cause=cause, status=409, just_played=repeat)
    try:
        games.claim(sitting)
    except IllegalError as error:
        return show(request, sitting, cause=str(error), status=422)
    return _made(request, sitting)


def _made(request: Request, sitting: Sitting) -> HttpResponse:
    if not request.htmx:
        return redirect("table")
    return show(request, sitting, just_played=True, same_game=True)


def _make(sitting: Sitting, form: MoveForm) -> Sitting:
    move, kind = form.cleaned_data["action"], kind_of(sitting.game)
    if move == START:
        return kind.leave_the_lobby(sitting, form.cleaned_data["day"])
    if move == DEAL:
        games.deal_next(sitting, kind.deal)
    else:
        games.move(sitting, move)
    return sitting


def _too_late(sitting: Sitting, turn_id: TurnId, move: Action | str | None) -> tuple[str, bool]:
    """What became of that turn, and whether this very move had been made at it."""
    if move == START:
        return STARTED, True
    hand = next((one for one in sitting.game.all_hands if one.pk == turn_id.hand_id), None)
    if not hand or not sitting.covers(hand):
        assert sitting.player
        elsewhere = Hand.objects.played_by(sitting.player).filter(pk=turn_id.hand_id).exists()
        return OTHER_GAME if elsewhere and not hand else STALE, False
    then, step = SeenHand(hand, sitting), turn_id.step
    made: Action | str
    if step == hand.claimed_at and then.views[step].on_turn:
        made, told = CLAIM, "You claimed the rest."
    elif step < hand.step and then.views[step].on_turn:
        if step in hand.stand_ins:
            return STOOD_IN, False
        made = then.views[-1].actions[step]
        told = words.deed(then.views[step].board, made)
    elif step == hand.step and then.friends:  # the deal may as well have been a friend's
        return DEALT, True
    elif step == hand.step:
        made, told = DEAL, "The next hand was dealt."
    else:
        return STALE, False
    return f"{REPEAT if move == made else STALE} {told}", move == made
