"""Hints noted, and finished hands graded, once each."""

import threading
import time

from django.db import transaction

from table.coach import review as coach
from table.coach import workers
from table.models import Choice, Hand, Player, Review, SeenHand

RECENT_HANDS = 200  # how far back progress and mistakes are graded unasked
HANDS_PER_ROUND = 6
SECONDS_PER_ROUND = 4  # no further hand is begun after that, so that a busy coach times out no page
# Each request that waits for background grading holds one of the server's threads.
_background_places = threading.BoundedSemaphore(24)


def note_hint(seen: SeenHand) -> None:
    review, _ = Review.objects.get_or_create(hand=seen.hand, sitting=seen.sitting)
    if seen.hand.step not in review.hinted:
        review.hinted.append(seen.hand.step)
        review.save(update_fields=["hinted"])


def graded(seen: SeenHand, by: workers.Worker = workers.foreground) -> Review:
    """The sitting's review of a finished hand, which is graded now if it never was."""
    reviews = Review.objects.graded().filter(hand=seen.hand, sitting=seen.sitting)
    if not reviews.exists():
        _keep(seen, by.run(coach.go_over, seen.views[-1]))
    return reviews.prefetch_related("choices").get()


def _keep(seen: SeenHand, findings: coach.Findings) -> None:
    with transaction.atomic():
        review, _ = Review.objects.get_or_create(hand=seen.hand, sitting=seen.sitting)
        ungraded = Review.objects.filter(pk=review.pk, coach_version=None)
        if not ungraded.update(coach_version=coach.VERSION, readings=findings.readings):
            return  # another request graded it meanwhile, and came to the same
        Choice.objects.bulk_create(
            Choice(
                review=review,
                step=choice.step,
                bidding=choice.bidding,
                best=str(choice.verdict.best),
                gap=choice.verdict.gap,
                error=choice.verdict.error,
                point_value=choice.point_value,
            )
            for choice in findings.choices
        )


def ungraded(player: Player) -> list[Hand]:
    """Among the player's recent hands, the latest first."""
    hands = Hand.objects.finished().played_by(player).select_related("game")
    recent = list(hands.reverse()[:RECENT_HANDS])
    reviews = Review.objects.of(player).graded().filter(hand__in=recent)
    done = set(reviews.values_list("hand_id", flat=True))
    return [hand for hand in recent if hand.pk not in done]


def grade_some(player: Player, by: workers.Worker = workers.foreground) -> None:
    """One hand at a time, so that other people's work comes between them."""
    deadline = time.monotonic() + SECONDS_PER_ROUND
    for hand in ungraded(player)[:HANDS_PER_ROUND]:
        graded(SeenHand(hand, player.sittings.get(game=hand.game)), by)
        if time.monotonic() > deadline:
            break


def background_has_room() -> bool:
    if room := _background_places.acquire(blocking=False):
        _background_places.release()
    return room


def grade_some_in_the_background(player: Player) -> bool:
    """False, at once, if enough people are waiting for that already."""
    if not _background_places.acquire(blocking=False):
        return False
    try:
        grade_some(player, workers.background)
    finally:
        _background_places.release()
    return True


def put_right(choice: Choice) -> None:
    choice.put_right = True
    choice.save(update_fields=["put_right"])
