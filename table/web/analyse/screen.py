"""Each step of the analyser, as the one value that its page shows."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict

from table import engine, words
from table.coach.explain.reasons import Reason
from table.coach.explain.study import Advice, Study
from table.coach.grading import grades
from table.engine import ALL_CARDS, HOUSE_RULES, Card, Phase, Seat, SeatView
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
SENTENCE_ENDS = ".,;:!?) "  # which cling to an address that is sent in a message
Fields = list[tuple[str, str]]  # hidden ones, which carry what is known to the next step


class DeckCard(NamedTuple):
    card: Card
    fits: bool
    ticked: bool


class Deck(NamedTuple):
    cards: list[DeckCard]  # a row for each printed suit, and then any joker
    columns: int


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
    question: str = ""


@dataclass(frozen=True)
class Turn:
    known: Fields
    position: position.Position
    suggestion: Suggestion | None
    question: str  # about another seat's turn; blank on South's, and once the hand is over
    options: list[Option]
    deck: Deck | None
    verb: str  # for a card of that deck
    outcome: str
    marks: list[Mark]  # the latest first
    undo: str
    cause: str


Screen = Deal | Pick | Turn


def deal(sent: QueryDict, cause: str = "") -> Deal:
    dealer = sent.get("dealer", Seat.EAST)
    return Deal(
        dealers=[Option(seat, label, seat == dealer) for seat, label in DEALERS.items()],
        deck=_deck(engine.DECKS[-1], ALL_CARDS, sent.getlist("hand")),
        rules=[Option(rule.name, rule.label, rule.name in sent) for rule in HOUSE_RULES],
        us=sent.get("us", ""),
        them=sent.get("them", ""),
        target=sent.get("target", "10"),
        cause=cause,
    )


def upcard(sent: QueryDict, view: SeatView) -> Pick:
    deck = view.board.rules.deck
    return Pick(_fields(sent), _deck(deck, set(deck.cards) - set(view.held)))


def drawn(sent: QueryDict, view: SeatView, cause: str) -> Pick:
    board, known = view.board, [*analysis_query(view).items(), ("action", sent.get("action", ""))]
    deck = _deck(board.rules.deck, view.outstanding(), sent.getlist("drawn"))
    asked = (
        "Which five cards were you dealt?"
        if board.calling_blind
        else "Which three cards did you draw?"
    )
    return Pick(known, deck, cause, asked)


def turn(
    view: SeatView, advice: Advice | None, choices: dict[int, Study], cause: str, unseen: list[str]
) -> Turn:
    """`unseen` is South's cards, if they were tapped in before a blind call."""
    board, over = view.board, view.board.phase is Phase.OVER
    options = [] if over or view.on_turn else entry.anothers_options(view)
    cards = [option.card for option in options if option.card]
    deed = "pass" if board.giving else "play" if cards else "do"
    earlier = [then for then in view.history()[:-1] if not entry.awaits_a_hidden_card(then)]
    return Turn(
        known=[*analysis_query(view).items(), *(("drawn", card) for card in unseen)],
        position=position.of(view, cause),
        suggestion=_suggestion(view, advice) if advice else None,
        question=f"What did {board.turn.word} {deed}?" if options else "",
        options=[Option(str(one), words.order(board, one)) for one in options if not one.card],
        deck=_deck(board.rules.deck, cards) if cards else None,
        verb="give" if board.giving else "play",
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


def _deck(deck: engine.Deck, fitting: Container[Card], ticked: Container[str] = ()) -> Deck:
    cards = [
        card for suit in (*engine.SUITS, None) for card in reversed(deck.cards) if card.suit is suit
    ]
    return Deck(
        [DeckCard(one, one in fitting, str(one) in ticked) for one in cards], len(deck.ranks)
    )


def _fields(sent: QueryDict) -> Fields:
    return [(name, value) for name, values in sent.lists() for value in values]
