"""Hints noted, and finished hands graded, once each."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Exists, OuterRef

from table import workers
from table.coach.grading import review as coach
from table.models import Choice, Hand, Player, Review, SeenHand, Sitting
from table.models.games import SittingQuerySet
from table.models.hands import TOOK_PART
from table.store import locks
from table.workers.waiting_room import BusyError

UNTIL_ASKED_AGAIN = timedelta(days=3)
RECENT_HANDS = 200  # how far back progress and mistakes are graded unasked
HANDS_PER_ROUND = 6
SECONDS_PER_ROUND = 4  # no further hand is begun after that, so that a busy coach times out no page
# A request with a place holds one of the server's threads. It waits for one hand of every
# other's, and a hand can take seconds.
_background_places = threading.BoundedSemaphore(6)


@contextmanager
def _changing(seen: SeenHand) -> Iterator[Review]:
    """The sitting's review of the hand, unless its player has deleted it or been merged since."""
    assert seen.sitting.player_id, "only a player has reviews"
    with locks.holding(seen.sitting.player_id):
        sitting = Sitting.objects.get(pk=seen.sitting.pk, player=seen.sitting.player_id)
        yield Review.objects.get_or_create(hand=seen.hand, sitting=sitting)[0]


def note_hint(seen: SeenHand) -> None:
    with _changing(seen) as review:
        if seen.hand.step not in review.hinted:
            review.hinted.append(seen.hand.step)
            review.save(update_fields=["hinted"])


def graded(seen: SeenHand, in_background: bool = False) -> Review:
    """The sitting's review of a finished hand, which is graded now if it never was."""
    reviews = Review.objects.graded().filter(hand=seen.hand, sitting=seen.sitting)
    if not reviews.exists():
        claim = seen.hand.claimed_at
        run = workers.run_in_background if in_background else workers.run
        _keep(seen, run(coach.go_over, seen.views[-1 if claim is None else claim]))
    return reviews.prefetch_related("choices").get()


def _keep(seen: SeenHand, findings: coach.Findings) -> None:
    with _changing(seen) as review:
        ungraded = Review.objects.filter(pk=review.pk, coach_version=None)
        readings = [reading._asdict() for reading in findings.readings]
        if not ungraded.update(coach_version=coach.VERSION, readings=readings):
            return  # another request graded it meanwhile, and came to the same
        own = [choice for choice in findings.choices if choice.step not in seen.hand.stand_ins]
        rows = [_row(review, one) for one in own if seen.record.is_known(seen.views[one.step])]
        Choice.objects.bulk_create(rows, ignore_conflicts=True)  # a stored grade never changes


def _row(review: Review, choice: coach.GradedChoice) -> Choice:
    return Choice(
        review=review,
        step=choice.step,
        bidding=choice.bidding,
        best=str(choice.best),
        loss=choice.loss,
        point_value=choice.point_value,
        principle=choice.principle,
    )


def ungraded(player: Player) -> list[tuple[int, int]]:
    """The keys of the hand and the sitting, among the player's recent hands, the latest first."""
    hands = Hand.objects.finished().unsealed().played_by(player).filter(TOOK_PART).reverse()
    recent = list(hands.values_list("pk", "game__sittings")[:RECENT_HANDS])
    reviews = Review.objects.of(player).graded().filter(hand__in=[hand for hand, _ in recent])
    done = set(reviews.values_list("hand_id", "sitting_id"))
    return [keys for keys in recent if keys not in done]


def wholly_graded(player: Player, sittings: SittingQuerySet) -> SittingQuerySet:
    """Those of the player's `sittings` that have no finished hand still to be graded."""
    graded = Review.objects.of(player).graded().filter(hand=OuterRef("pk"))
    hands = Hand.objects.finished().played_by(player).filter(TOOK_PART)
    return sittings.exclude(game__in=hands.exclude(Exists(graded)).values("game"))


def grade_some(player: Player, in_background: bool = False) -> None:
    """One hand at a time, so that other people's work comes between them."""
    deadline = time.monotonic() + SECONDS_PER_ROUND
    for hand_id, sitting_id in ungraded(player)[:HANDS_PER_ROUND]:
        hand = Hand.objects.select_related("game").get(pk=hand_id)
        graded(SeenHand(hand, player.sittings.get(pk=sitting_id)), in_background)
        if time.monotonic() > deadline:
            break


def grade_some_of(hands: Iterable[SeenHand]) -> None:
    """As many of those as there is time for, in the background, unless the coach is too busy."""
    deadline = time.monotonic() + SECONDS_PER_ROUND
    with suppress(BusyError), background_place():
        for seen in hands:
            with suppress(ObjectDoesNotExist):  # its player has just deleted it
                graded(seen, in_background=True)
            if time.monotonic() > deadline:
                break


def background_has_room() -> bool:
    if room := _background_places.acquire(blocking=False):
        _background_places.release()
    return room


@contextmanager
def background_place() -> Iterator[None]:
    """Raises `BusyError`, at once, if enough people are waiting for such work already."""
    if not _background_places.acquire(blocking=False):
        raise BusyError("The coach is at work for others.")
    try:
        yield
    finally:
        _background_places.release()


def grade_some_in_the_background(player: Player) -> bool:
    """False if the coach was too busy."""
    try:
        with background_place():
            grade_some(player, in_background=True)
    except BusyError:
        return False
    return True


def put_right(choice: Choice, today: date) -> None:
    """It will come back once. Putting it right a second time changes nothing."""
    unmended = Choice.objects.filter(pk=choice.pk, put_right=False)
    unmended.update(put_right=True, due_again=today + UNTIL_ASKED_AGAIN)


def put_right_again(choice: Choice, today: date) -> None:
    Choice.objects.filter(pk=choice.pk, due_again__lte=today).update(due_again=None)
