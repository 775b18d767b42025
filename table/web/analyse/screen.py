"""Each step of the analyser, as the one value that its page shows."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict

from table import words
from table.coach.explain.reasons import Reason
from table.coach.explain.study import Advice, Study
from table.coach.grading import grades
from table.engine import DECK, HOUSE_RULES, SUITS, Card, Phase, Seat, SeatView, Suit, in_suit
from table.web.analyse import entry
from table.web.common import worths
from table.web.common.analysis import analysis_of, analysis_query
from table.web.table import position

DEALERS = {
    Seat.SOUTH: "You",
    Seat.WEST: "West, on your left",
    Seat.NORTH: "North, your partner",
    Seat.EAST: "East, on your right",
}
Fields = list[tuple[str, str]]  # hidden ones, which carry what is known to the next step


class DeckCard(NamedTuple):
    card: Card
    fits: bool
    ticked: bool


Deck = list[list[DeckCard]]  # a row for each printed suit


class Option(NamedTuple):
    value: str
    label: str
    chosen: bool = False


class Suggestion(NamedTuple):
    action: str
    order: str
    reason: Reason
    worths: worths.Worths


class Mark(NamedTuple):
    grade: str
    moment: str
    deed: str
    better: str  # blank for a good choice
    reason: Reason
    worths: worths.Worths
    address: str  # of that turn


@dataclass(frozen=True)
class Deal:
    dealers: list[Option]
    deck: Deck
    rules: list[Option]
    us: str
    them: str
    target: str
    cause: str

    @property
    def has_extras(self) -> bool:
        return bool(self.us or self.them or any(rule.chosen for rule in self.rules))


@dataclass(frozen=True)
class Pick:
    known: Fields
    deck: Deck
    cause: str = ""


@dataclass(frozen=True)
class Turn:
    known: Fields
    position: position.Position
    suggestion: Suggestion | None
    question: str  # about another seat's turn; blank on South's, and once the hand is over
    options: list[Option]
    deck: Deck
    outcome: str
    marks: list[Mark]  # the latest first
    undo: str
    cause: str


Screen = Deal | Pick | Turn


def deal(sent: QueryDict, cause: str = "") -> Deal:
    dealer = sent.get("dealer", Seat.EAST)
    return Deal(
        dealers=[Option(seat, label, seat == dealer) for seat, label in DEALERS.items()],
        deck=_deck(DECK, sent.getlist("hand")),
        rules=[Option(rule.name, rule.label, rule.name in sent) for rule in HOUSE_RULES],
        us=sent.get("us", ""),
        them=sent.get("them", ""),
        target=sent.get("target", "10"),
        cause=cause,
    )


def upcard(sent: QueryDict, hand: list[Card]) -> Pick:
    return Pick(_fields(sent), _deck([card for card in DECK if card not in hand]))


def drawn(sent: QueryDict, view: SeatView, cause: str) -> Pick:
    known = [*analysis_query(view).items(), ("action", sent.get("action", ""))]
    return Pick(known, _deck(view.outstanding(), sent.getlist("drawn")), cause)


def turn(view: SeatView, advice: Advice | None, choices: dict[int, Study], cause: str) -> Turn:
    board, over = view.board, view.board.phase is Phase.OVER
    options = [] if over or view.on_turn else entry.anothers_options(view)
    cards = [option.card for option in options if option.card]
    earlier = [then for then in view.history()[:-1] if not entry.awaits_a_hidden_discard(then)]
    return Turn(
        known=list(analysis_query(view).items()),
        position=position.of(view, cause),
        suggestion=_suggestion(view, advice) if advice else None,
        question=f"What did {board.turn.word} {'play' if cards else 'do'}?" if options else "",
        options=[Option(str(one), words.order(board, one)) for one in options if not one.card],
        deck=_deck(cards) if cards else [],
        outcome=". ".join(words.outcome(board)) if over else "",
        marks=[_mark(view, step, choices[step]) for step in reversed(choices)],
        undo=analysis_of(earlier[-1]) if earlier else "",
        cause=cause,
    )


def _suggestion(view: SeatView, advice: Advice) -> Suggestion:
    (action, _, reason), measurement = advice
    order = words.order(view.board, action)
    return Suggestion(str(action), order, reason, worths.of(view, measurement))


def _mark(view: SeatView, step: int, found: Study) -> Mark:
    then, made = view.history()[step], view.actions[step]
    return Mark(
        grade=grades.label(found.loss),
        moment=words.moment(then.board),
        deed=words.deed(then.board, made),
        better=words.order(then.board, found.measurement.best) if found.loss else "",
        reason=found.reason,
        worths=worths.of(then, found.measurement, made),
        address=analysis_of(then),
    )


def _deck(fitting: Container[Card], ticked: Container[str] = ()) -> Deck:
    def row(suit: Suit) -> Iterable[DeckCard]:
        cards = reversed(in_suit(DECK, suit, None))
        return (DeckCard(card, card in fitting, str(card) in ticked) for card in cards)

    return [list(row(suit)) for suit in SUITS]


def _fields(sent: QueryDict) -> Fields:
    return [(name, value) for name, values in sent.lists() for value in values]
