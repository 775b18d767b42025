"""A graded hand or game, as the one value that its page shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from django.urls import reverse

from table import words, workers
from table.coach.explain import study
from table.coach.explain.reasons import Reason
from table.coach.grading import grades, reading
from table.engine import Rules, Score, Seat, Side
from table.models import Choice, Game, Review, ReviewKey, SeenHand, Sitting
from table.web.common import charts
from table.web.common.analysis import address_of
from table.web.common.lines import Line, lines, played_with
from table.web.play.kinds import kind_of
from table.web.review.move import by_name
from table.web.review.open_table import OpenTable

WORTH_TELLING = 0.15  # how far a partner's choice must move a chance
WORST_SHOWN = 3


class Reviewed(NamedTuple):
    seen: SeenHand
    review: Review


class Graded(NamedTuple):
    hand: ReviewKey
    hand_number: int
    step: int
    action: str
    moment: str
    deed: str
    grade: str
    saw_a_hint: bool
    was_the_hint: bool
    well_found: bool
    better: str
    reason: Reason | None
    points: float  # lost
    chance: int | None  # of the game, lost, in percentage points; there is none without a target


class Told(NamedTuple):
    deed: str
    meaning: str


class Ledger(NamedTuple):
    """How the chance of the game moved, in whole percentage points that add up."""

    before: int
    after: int
    choices: int

    @property
    def cards(self) -> int:
        return self.after - self.before - self.choices


@dataclass(frozen=True)
class HandReview:
    game: ReviewKey
    hand: ReviewKey
    number: int
    headline: str
    why: str
    rules: Rules
    open: OpenTable
    choices: list[Graded]
    stood_in_for: int  # moves
    readings: list[Told]
    partner: str
    partner_is_a_person: bool
    ledger: Ledger | None  # only a game with a target has a chance of being won
    noun: str  # what its kind calls a game
    way_back: str
    share: str
    has_guesses: bool
    points: int
    par: int | None


class Chances(NamedTuple):
    """How the chance of winning went, in a game with a target."""

    chart: charts.Chart
    rows: list[tuple[Line, Ledger]]
    ledger: Ledger


@dataclass(frozen=True)
class GameReview:
    game: Game
    sitting: Sitting
    can_be_sent: bool  # as a challenge
    verdict: str
    first: Score  # at the first deal
    score: Score
    opponents: str  # their level, in a game played alone
    friends: str
    lines: list[Line]
    chances: Chances | None
    accuracy: int | None  # None if nothing was graded
    choices: list[Graded]
    way_back: str


def hand_review(reviewed: Reviewed, face_up: OpenTable) -> HandReview:
    seen, review = reviewed
    callers = words.callers(seen.views, seen.hand.stand_ins, seen.names)
    headline, why = words.outcome(seen.views[-1].board, callers)
    return HandReview(
        game=seen.sitting.game_key,
        hand=seen.key,
        number=seen.hand.number,
        headline=headline,
        why=why,
        rules=seen.hand.game.rules,
        open=face_up,
        choices=_all_graded([(reviewed, choice) for choice in review.choices.all()]),
        readings=[_told(seen, reading.Reading(**one)) for one in review.readings],
        stood_in_for=seen.stood_in_for,
        partner=seen.names[Seat.NORTH],
        partner_is_a_person=Seat.NORTH in seen.friends,
        ledger=_ledger([reviewed]) if seen.hand.game.target else None,
        noun=kind_of(seen.hand.game).noun,
        way_back=_way_back(seen.sitting),
        share=address_of(seen.record),
        has_guesses=bool(seen.hand.guessed),
        points=seen.points,
        par=seen.hand.par,
    )


def game_review(hands: Sequence[Reviewed]) -> GameReview:
    last, game = hands[-1].seen, hands[-1].seen.hand.game
    return GameReview(
        game=game,
        sitting=last.sitting,
        can_be_sent=game.finished and kind_of(game).can_be_sent,
        verdict=_verdict(last),
        first=hands[0].seen.score,
        score=last.score_after,
        opponents=last.sitting.opponents,
        friends=played_with(hand.seen for hand in hands),
        lines=lines(hand.seen for hand in hands),
        chances=_chances(hands) if game.target else None,
        accuracy=_accuracy(hands),
        choices=_costliest(hands),
        way_back=_way_back(last.sitting),
    )


def _verdict(last: SeenHand) -> str:
    if not last.hand.ends_the_game:
        return "Not finished"
    if not (lead := last.score_after.net(Side.NS)):
        return "A draw"
    return "You won" if lead > 0 else "You lost"


def _way_back(sitting: Sitting) -> str:
    """To this game's own table while it goes on, since another tab may be playing another."""
    goes_on = not (sitting.game.finished or sitting.has_left)
    return reverse("table", query={"sitting": sitting.pk} if goes_on else None)


def _chances(hands: Sequence[Reviewed]) -> Chances:
    ledgers = [_ledger([hand]) for hand in hands]
    chances = [ledgers[0].before / 100, *(ledger.after / 100 for ledger in ledgers)]
    numbers = ["0", *(str(hand.seen.hand.number) for hand in hands)]
    title = "Your side's chance of winning after each hand"
    return Chances(
        chart=charts.plot(title, chances, numbers, 1, ".0%"),
        rows=list(zip(lines(hand.seen for hand in hands), ledgers, strict=True)),
        ledger=_ledger(hands),
    )


def _accuracy(hands: Sequence[Reviewed]) -> int | None:
    losses = [one.loss for hand in hands for one in hand.review.choices.all()]
    return grades.accuracy(losses) if losses else None


def _costliest(hands: Sequence[Reviewed]) -> list[Graded]:
    """By the chance of the game that they lost, or by points where there is no game to win."""
    costly = [(hand, one) for hand in hands for one in hand.review.choices.all() if one.loss]
    costly.sort(key=lambda found: (found[1].cost, found[1].loss), reverse=True)
    return _all_graded(costly[:WORST_SHOWN])


def _all_graded(choices: list[tuple[Reviewed, Choice]]) -> list[Graded]:
    marked = {one.pk: one.weighed_in(hand.seen) for hand, one in choices if one.loss}
    faults = workers.run(study.faults, list(marked.values())) if marked else []
    by_choice, well_found = dict(zip(marked, faults, strict=True)), _well_found(choices)
    return [_graded(hand, one, by_choice.get(one.pk), one in well_found) for hand, one in choices]


def _well_found(choices: list[tuple[Reviewed, Choice]]) -> list[Choice]:
    likely = {}
    for (seen, review), choice in choices:
        view, _, action = choice.weighed_in(seen)
        unaided = not (choice.loss or choice.step in review.hinted or seen.hand.lesson)
        if unaided and grades.may_be_hard_to_find(view, action):
            likely[choice] = view, action
    confirmed = workers.run(grades.are_hard_to_find, list(likely.values())) if likely else []
    return list(compress(likely, confirmed))


def _graded(reviewed: Reviewed, choice: Choice, fault: Reason | None, well_found: bool) -> Graded:
    seen, review = reviewed
    view, best, action = choice.weighed_in(seen)
    return Graded(
        hand=seen.key,
        hand_number=seen.hand.number,
        step=choice.step,
        action=str(action),
        moment=words.moment(view.board),
        deed=words.deed(view.board, action),
        grade=grades.label(choice.loss),
        saw_a_hint=choice.step in review.hinted,
        was_the_hint=view.alike(best, action),
        well_found=well_found,
        better=words.order(view.board, best),
        reason=fault and by_name(fault, seen),
        points=choice.loss,
        chance=round(choice.cost) if seen.hand.game.target else None,
    )


def _ledger(hands: Sequence[Reviewed]) -> Ledger:
    """For one finished hand, or a run of them."""
    first, last = hands[0].seen, hands[-1].seen
    rules = first.hand.game.rules
    before = grades.chance_of_game(first.score, first.dealer, rules)
    after = grades.chance_of_game(last.score_after, last.views[-1].board.next_dealer, rules)
    cost = sum(round(choice.cost) for hand in hands for choice in hand.review.choices.all())
    return Ledger(round(100 * before), round(100 * after), -cost)


def _told(seen: SeenHand, read: reading.Reading) -> Told:
    before, after = seen.views[read.step].board, seen.views[read.step + 1]
    deed = f"{words.moment(before)}: {words.deed(before, after.actions[-1], seen.names)}"
    partner = seen.names[Seat.NORTH]
    if abs(read.chance - read.blind) < WORTH_TELLING:
        sought = ("remaining " if after.board.plays else "") + reading.sought(after.board)
        return Told(deed, f"That told you little about {partner}’s {sought}.")
    suit = reading.suit_at_stake(after).word
    opening = "After that," if after.board.trump else f"If {suit} were trump,"
    clue = reading.in_words(read.clue, after.board)
    left = " left" if after.board.plays else ""
    chance, blind = words.in_ten(read.chance), words.in_ten(read.blind)
    if chance.startswith("almost"):
        said = f"{partner} {chance} has {clue}{left}"
    else:
        said = f"{partner} has {clue}{left} {chance}"
    return Told(deed, f"{opening} {said}. Going by the deal alone, it would be {blind}.")
