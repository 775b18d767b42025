"""How each person did with a challenge's deals, for one who has played them all."""

from collections import defaultdict
from typing import NamedTuple

from table import words
from table.coach.grading import grades
from table.engine import Seat, parse_action
from table.models import Challenge, Choice, Review, ReviewKey, SeenHand, Sitting, names
from table.store import reviews

YOU = "You"
Losses = dict[int, list[float]]  # of each graded hand, by its row


class Person(NamedTuple):
    name: str
    hands: list[SeenHand]


class Total(NamedTuple):
    name: str
    points: int
    accuracy: int | None  # None until all is graded
    hints: int


class InOneHand(NamedTuple):
    name: str
    points: int
    accuracy: int | None  # None until it is graded, or with no choice in it
    difference: str  # from the viewer's play


class Compared(NamedTuple):
    number: int
    own: ReviewKey
    people: list[InOneHand]


class Result(NamedTuple):
    totals: list[Total]  # the best first
    still_playing: list[str]
    hands: list[Compared]
    ungraded: int

    @property
    def verdict(self) -> str:
        """Who has the most points, once there is someone to compare with."""
        best = [one.name for one in self.totals if one.points == self.totals[0].points]
        if len(best) > 1:
            return f"{words.listed(best)} are level on points."
        lead = self.totals[0].points - self.totals[1].points
        verb = "are" if best == [YOU] else "is"
        return f"{best[0]} {verb} ahead by {lead} point{'' if lead == 1 else 's'}."


def of(challenge: Challenge, viewer: Sitting) -> Result:
    named = _named(challenge, viewer)
    people = [
        Person(name, SeenHand.all_of(one)) for one, name in named.items() if one.game.finished
    ]
    everyones = [seen for person in people for seen in person.hands]
    losses, _ = _graded(everyones)
    reviews.grade_some_of(seen for seen in everyones if seen.hand.pk not in losses)
    losses, hints = _graded(everyones)
    totals = [_total(person, losses, hints) for person in people]
    return Result(
        totals=sorted(totals, key=lambda one: (one.points, one.accuracy or 0), reverse=True),
        still_playing=[name for one, name in named.items() if not one.game.finished],
        hands=[_compared(at, people, losses) for at in range(len(people[0].hands))],
        ungraded=len(everyones) - len(losses),
    )


def _named(challenge: Challenge, viewer: Sitting) -> dict[Sitting, str]:
    """The viewer first. Of one player's sittings only the earliest counts."""
    takers = challenge.takers.select_related("sitting__game").prefetch_related(
        "sitting__game__hands"
    )
    everyone = [(challenge.sitting, challenge.name or "The challenger")]
    everyone += [(one.sitting, one.name or f"Friend {at}") for at, one in enumerate(takers, 1)]
    named, players = {viewer: YOU}, {viewer.player_id}
    for sitting, name in everyone:
        if sitting.player_id not in players:
            is_taken = name.casefold() in (other.casefold() for other in named.values())
            named[sitting] = names.isolated(name) + (f" ({len(named) + 1})" if is_taken else "")
            players.add(sitting.player_id)
    return named


def _graded(hands: list[SeenHand]) -> tuple[Losses, dict[int, int]]:
    """The losses in each hand that is graded, and how many hints each sitting saw."""
    found = Review.objects.filter(sitting__in={seen.sitting.pk for seen in hands})
    losses: Losses = {hand: [] for hand in found.graded().values_list("hand", flat=True)}
    for hand, loss in Choice.objects.filter(review__in=found.graded()).values_list(
        "review__hand", "loss"
    ):
        losses.setdefault(hand, []).append(loss)
    hints: dict[int, int] = defaultdict(int)
    for sitting, hinted in found.values_list("sitting", "hinted"):
        hints[sitting] += len(hinted)
    return losses, hints


def _total(person: Person, losses: Losses, hints: dict[int, int]) -> Total:
    is_graded = all(seen.hand.pk in losses for seen in person.hands)
    lost = [loss for seen in person.hands for loss in losses.get(seen.hand.pk, [])]
    points, accuracy = (
        sum(seen.points for seen in person.hands),
        grades.accuracy(lost) if is_graded else None,
    )
    return Total(person.name, points, accuracy, hints[person.hands[0].sitting.pk])


def _compared(at: int, people: list[Person], losses: Losses) -> Compared:
    own, rows = people[0].hands[at], []
    for name, hands in people:
        theirs, lost = hands[at], losses.get(hands[at].hand.pk)
        difference = "" if theirs is own else _first_difference(own, theirs, name)
        rows.append(
            InOneHand(name, theirs.points, grades.accuracy(lost) if lost else None, difference)
        )
    return Compared(at + 1, own.key, rows)


def _first_difference(own: SeenHand, theirs: SeenHand, name: str) -> str:
    """The first that could matter. After it, the two had different things to choose between."""
    pairs = zip(own.hand.words, theirs.hand.words, strict=False)
    for hand, pair in zip(own.face_up, pairs, strict=False):
        board, (ours, other) = hand.board, map(parse_action, pair)
        if board.settled or hand.to_act.alike(ours, other):
            continue
        if board.turn is not Seat.SOUTH:
            return f"{words.moment(board)}: {board.turn.word} chose differently at that table."
        deeds = words.deed(board, other, {Seat.SOUTH: name}), words.deed(board, ours)
        return f"{words.moment(board)}: {' '.join(deeds)}"
    return "Every choice that mattered was the same as yours."
