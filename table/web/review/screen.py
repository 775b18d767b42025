"""A graded hand or game, as the one value that its page shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from table.coach import grades, reading, words, workers
from table.coach import review as coach
from table.coach.reasons import Reason
from table.engine import Rules, Score, Seat, Side, parse_action
from table.models import Choice, Key, Review, SeenHand
from table.store.computers import thinker
from table.web.common import charts
from table.web.common.lines import Line, lines, played_with
from table.web.review.open_table import OpenTable

WORTH_TELLING = 0.15  # how far a partner's choice must move a chance
WORST_SHOWN = 3
VERDICTS = {Side.NS: "You won", Side.EW: "You lost", None: "Not finished"}


class Reviewed(NamedTuple):
    seen: SeenHand
    review: Review


class Graded(NamedTuple):
    hand: Key
    hand_number: int
    step: int
    action: str
    moment: str
    deed: str
    grade: str  # blank if the coach could not judge it
    saw_a_hint: bool
    was_the_hint: bool
    well_found: bool
    better: str
    reason: Reason | None
    points: float  # lost
    chance: int | None  # of the game, lost, in percentage points; the daily five has none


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
    game: Key
    hand: Key
    number: int
    headline: str
    why: str
    rules: Rules
    open: OpenTable
    choices: list[Graded]
    stood_in_for: int  # moves
    readings: list[Told]
    partner_is_a_person: bool
    ledger: Ledger | None  # the daily five has no game to win
    daily: date | None
    points: int
    par: int | None


@dataclass(frozen=True)
class GameReview:
    verdict: str
    score: Score
    rules: Rules
    opponents: str  # their level, in a game played alone
    friends: str
    day: date
    chart: charts.Chart
    rows: list[tuple[Line, Ledger]]
    ledger: Ledger
    accuracy: int | None  # None if nothing was graded
    choices: list[Graded]


@dataclass(frozen=True)
class DailyReview:
    day: date
    lines: list[Line]
    accuracy: int | None
    choices: list[Graded]


def hand_review(reviewed: Reviewed, face_up: OpenTable) -> HandReview:
    seen, review = reviewed
    callers = words.callers(seen.views, seen.hand.stand_ins, words.COMPASS)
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
        readings=[_told(seen, reading.Reading(*one)) for one in review.readings],
        stood_in_for=seen.stood_in_for,
        partner_is_a_person=Seat.NORTH in seen.friends,
        ledger=None if seen.hand.game.daily else _ledger([reviewed]),
        daily=seen.hand.game.daily,
        points=seen.points,
        par=seen.hand.par,
    )


def game_review(hands: Sequence[Reviewed]) -> GameReview:
    last = hands[-1].seen
    ledgers = [_ledger([hand]) for hand in hands]
    chances = [ledgers[0].before / 100, *(ledger.after / 100 for ledger in ledgers)]
    numbers = ["0", *(str(hand.seen.hand.number) for hand in hands)]
    return GameReview(
        verdict=VERDICTS[last.score_after.winner],
        score=last.score_after,
        rules=last.hand.game.rules,
        opponents=last.sitting.opponents,
        friends=played_with(hand.seen for hand in hands),
        day=last.hand.game.day,
        chart=charts.plot(
            "Your side's chance of winning after each hand", chances, numbers, 1, ".0%"
        ),
        rows=list(zip(lines(hand.seen for hand in hands), ledgers, strict=True)),
        ledger=_ledger(hands),
        accuracy=_accuracy(hands),
        choices=_costliest(hands),
    )


def daily_review(day: date, hands: Sequence[Reviewed]) -> DailyReview:
    return DailyReview(day, lines(hand.seen for hand in hands), _accuracy(hands), _costliest(hands))


def _accuracy(hands: Sequence[Reviewed]) -> int | None:
    losses = [one.loss for hand in hands for one in hand.review.choices.all() if one.judged]
    return grades.accuracy(losses) if losses else None


def _costliest(hands: Sequence[Reviewed]) -> list[Graded]:
    costly = [(hand, one) for hand in hands for one in hand.review.choices.all() if one.loss]
    costly.sort(key=lambda found: found[1].cost, reverse=True)
    return _all_graded(costly[:WORST_SHOWN])


def _all_graded(choices: list[tuple[Reviewed, Choice]]) -> list[Graded]:
    marked = {one.pk: (*one.weighed_in(hand.seen), one.loss) for hand, one in choices if one.loss}
    faults = workers.run(coach.faults, list(marked.values())) if marked else []
    reasons = dict(zip(marked, faults, strict=True))
    return [_graded(hand, choice, reasons.get(choice.pk)) for hand, choice in choices]


def _graded(reviewed: Reviewed, choice: Choice, fault: Reason | None) -> Graded:
    seen, review = reviewed
    view, action = seen.views[choice.step], seen.views[-1].actions[choice.step]
    best = parse_action(choice.best) if choice.judged else None
    saw_a_hint = choice.step in review.hinted
    unaided = choice.judged and not (fault or saw_a_hint or seen.hand.lesson)
    well_found = unaided and thinker.submit(grades.is_hard_to_find, view, action).result()
    return Graded(
        hand=seen.key,
        hand_number=seen.hand.number,
        step=choice.step,
        action=str(action),
        moment=words.moment(view.board),
        deed=words.deed(view.board, action),
        grade=grades.label(choice.loss) if best else "",
        saw_a_hint=saw_a_hint,
        was_the_hint=best is not None and view.alike(best, action),
        well_found=well_found,
        better=words.order(view.board, best) if best else "",
        reason=fault,
        points=choice.loss,
        chance=None if seen.hand.game.daily else round(choice.cost),
    )


def _ledger(hands: Sequence[Reviewed]) -> Ledger:
    """For one finished hand, or a run of them."""
    first, last = hands[0].seen, hands[-1].seen
    before = grades.chance_of_game(first.score, first.dealer)
    after = grades.chance_of_game(last.score_after, last.views[-1].board.next_dealer)
    cost = sum(round(choice.cost) for hand in hands for choice in hand.review.choices.all())
    return Ledger(round(100 * before), round(100 * after), -cost)


def _told(seen: SeenHand, read: reading.Reading) -> Told:
    before, after = seen.views[read.step].board, seen.views[read.step + 1]
    deed = f"{words.moment(before)}: {words.deed(before, after.actions[-1])}"
    if abs(read.chance - read.blind) < WORTH_TELLING:
        return Told(deed, "That told you little about North's trumps and aces.")
    suit = reading.suit_at_stake(after).word
    opening = "After that," if after.board.trump else f"If {suit} were trump,"
    left = " left" if after.board.plays else ""
    chance, blind = words.in_ten(read.chance), words.in_ten(read.blind)
    if chance.startswith("almost"):
        said = f"North {chance} has {read.clue}{left}"
    else:
        said = f"North has {read.clue}{left} {chance}"
    return Told(deed, f"{opening} {said}. Going by the deal alone, it would be {blind}.")
