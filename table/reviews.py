"""Grading finished hands, once each, and reading the grades back."""

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from table.coach import grades, reading
from table.engine import Phase, Seat, SeatView
from table.models import Choice, Hand, Player

RECENT_HANDS = 200  # how far back progress and mistakes are graded unasked
HANDS_PER_REQUEST = 6


def finished(player: Player) -> QuerySet[Hand]:
    return Hand.objects.filter(game__player=player, points__isnull=False).select_related("game")


def ensure_graded(hand: Hand) -> None:
    if hand.readings is not None:
        return
    steps = hand.replay()
    choices = []
    for step, action in enumerate(steps[-1].actions):
        view = steps[step].view(Seat.SOUTH)
        if view.on_turn and grades.is_real_choice(view):
            best, gap, error = grades.judge(view, action)
            bidding, value = view.board.phase is Phase.BID, grades.point_value(view)
            choices.append(
                Choice(
                    hand=hand,
                    step=step,
                    bidding=bidding,
                    best=str(best),
                    gap=gap,
                    error=error,
                    point_value=value,
                )
            )
    hand.readings = [list(one) for one in reading.read_partner(steps[-1].view(Seat.SOUTH))]
    try:
        with transaction.atomic():
            Choice.objects.bulk_create(choices)
            Hand.objects.filter(pk=hand.pk).update(readings=hand.readings)
    except IntegrityError:
        pass  # another request graded it meanwhile, and came to the same


def grade_some(player: Player) -> int:
    """Grade a few of the latest ungraded hands, and return how many are left."""
    recent = finished(player).reverse()[:RECENT_HANDS]
    waiting = [hand for hand in recent if hand.readings is None]
    for hand in waiting[:HANDS_PER_REQUEST]:
        ensure_graded(hand)
    return len(waiting[HANDS_PER_REQUEST:])


def mistakes(player: Player) -> QuerySet[Choice]:
    """The player's mistakes and blunders that have not been put right."""
    return Choice.objects.filter(
        hand__game__player=player, put_right=False, gap__gte=F("error") + grades.MISTAKE
    ).select_related("hand__game")


def loss(choice: Choice) -> float:
    return grades.loss(choice.gap, choice.error)


def view_at(choice: Choice) -> SeatView:
    return choice.hand.replay()[choice.step].view(Seat.SOUTH)
