"""A graded hand or game as the values that the review pages show."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from table import engine, reviews
from table.coach import grades, hints, reading, words
from table.engine import Seat, SeatView, parse_action
from table.models import Choice, Hand
from table.screens import charts, summary
from table.screens.table import contract, last_bid, sort_cards


class Graded(NamedTuple):
    choice: Choice
    action: str
    moment: str
    deed: str
    grade: str
    hinted: bool
    better: str
    reason: str
    points: float  # lost
    chance: float  # of the game, lost, in percentage points


class Ledger(NamedTuple):
    """How the chance of the game moved, in whole percentage points that add up."""

    before: int
    after: int
    choices: int

    @property
    def cards(self) -> int:
        return self.after - self.before - self.choices


def moment(view: SeatView) -> str:
    board = view.board
    if board.phase is engine.Phase.BID:
        return "Second round" if board.turned_down else "First round"
    return "Discard" if board.phase is engine.Phase.DISCARD else f"Trick {len(board.tricks) + 1}"


def graded(choice: Choice, steps: Sequence[engine.Hand]) -> Graded:
    view, action = steps[choice.step].view(Seat.SOUTH), steps[-1].actions[choice.step]
    best, lost = parse_action(choice.best), reviews.loss(choice)
    return Graded(
        choice,
        str(action),
        moment(view),
        words.deed(view.board, action),
        grades.label(lost),
        choice.step in choice.hand.hinted,
        words.order(view.board, best),
        hints.compare(view, best, action).text,
        lost,
        _cost(choice),
    )


def _cost(choice: Choice) -> float:
    return 100 * reviews.loss(choice) * choice.point_value


def ledger(hands: Sequence[Hand]) -> Ledger:
    """For one finished hand, or a run of them."""
    first, last = hands[0], hands[-1]
    before = grades.chance_of_game(first.score, Seat(first.dealer))
    after = grades.chance_of_game(last.score_after, Seat(last.dealer).left)
    cost = sum(_cost(choice) for hand in hands for choice in hand.choices.all())
    return Ledger(round(100 * before), round(100 * after), -round(cost))


def hand_review(hand: Hand, steps: Sequence[engine.Hand]) -> dict[str, Any]:
    headline, why = words.outcome(steps[-1].board)
    return {
        "headline": headline,
        "why": why,
        "choices": [graded(choice, steps) for choice in hand.choices.all()],
        "readings": [_told(reading.Reading(*one), steps) for one in hand.readings or ()],
        "ledger": ledger([hand]),
    }


def _told(read: reading.Reading, steps: Sequence[engine.Hand]) -> tuple[str, str]:
    before, after = (step.view(Seat.SOUTH) for step in steps[read.step : read.step + 2])
    deed = f"{moment(before)}: {words.deed(before.board, steps[-1].actions[read.step])}"
    if abs(read.chance - read.blind) < 0.15:
        return deed, "That told you little: North would do the same with most hands."
    suit = reading.suit_at_stake(after).word
    opening = "After that," if after.board.trump else f"If {suit} were trump,"
    return deed, (
        f"{opening} North {'still ' * bool(after.board.plays)}has {read.clue} "
        f"{words.in_ten(read.chance)}. Going by the deal alone, {words.in_ten(read.blind)}."
    )


def open_table(steps: Sequence[engine.Hand], step: int) -> dict[str, Any]:
    """The table after `step` actions, with all four hands face up."""
    now, last = steps[step], len(steps) - 1
    board = now.board
    trick = board.trick or (board.tricks[-1] if board.tricks else None)
    played = dict(trick.plays) if trick else {}
    if step:
        said = words.deed(steps[step - 1].board, now.actions[-1])
    else:
        said = words.sentence(f"{words.who(board.dealer)} dealt.")
    if trick and not board.trick:
        said += f" {words.sentence(words.who(trick.best.seat))} took the trick."
    seats = [
        {
            "letter": seat.value,
            "name": words.sentence(words.who(seat)),
            "deals": seat is board.dealer,
            "out": seat is board.sitting_out,
            "cards": sort_cards(now.view(seat).held, board.trump),
            "played": played.get(seat),
            "winning": trick and trick.best.seat is seat,
            "bid": "" if trick else last_bid(board, seat),
        }
        for seat in Seat
    ]
    return {
        "seats": seats,
        "said": said,
        "step": step,
        "last": last,
        "back": max(step - 1, 0),
        "forward": min(step + 1, last),
        "upcard": board.upcard,
        "turned_down": board.turned_down,
        "contract": contract(board),
        "trump": board.trump,
        "tally": [board.won(side) for side in engine.Side],
    }


def game_review(hands: Sequence[Hand]) -> dict[str, Any]:
    ledgers = [ledger([hand]) for hand in hands]
    chances = [ledgers[0].before / 100, *(one.after / 100 for one in ledgers)]
    labels = ["0", *(str(hand.number) for hand in hands)]
    choices = [choice for hand in hands for choice in hand.choices.all()]
    costly = [choice for choice in choices if reviews.loss(choice) > 0]
    worst = sorted(costly, key=_cost, reverse=True)[:3]
    return {
        "score": hands[-1].score_after,
        "ledger": ledger(hands),
        "chart": charts.lines({"Chance of winning": chances}, labels, 1, ".0%"),
        "rows": list(zip(map(summary.line, hands), ledgers, strict=True)),
        "choices": [graded(choice, choice.hand.replay()) for choice in worst],
    }
