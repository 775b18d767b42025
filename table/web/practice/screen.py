"""Each drill, as the one value that its page shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from table.bots import expert
from table.coach import drills, hints, words
from table.engine import PASS, Action, Board, Card, Rules, Score, SeatView, Suit
from table.models import Key
from table.store.computers import thinking
from table.web.play import bids, hand


class ShownCard(NamedTuple):
    name: str
    card: Card
    best: bool


class Position(NamedTuple):
    dealer: str
    upcard: Card
    upcard_state: str
    bidding: str  # how it went
    score: Score | None
    rules: Rules
    trump: Suit | None
    tricks: list[list[ShownCard]]
    held: list[Card]
    prompt: str
    bids: bids.Bids | None
    cards: list[hand.CardButton]
    cause: str  # why the answer that was sent is none


class Answer(NamedTuple):
    right: bool | None  # None if the coach cannot judge it
    best: str
    reason: str


class BidValue(NamedTuple):
    order: str
    value: float
    euchred: str
    chosen: bool


class LeadAnswer(NamedTuple):
    chosen: str
    likeliest: str
    often: str
    north: list[Card]


@dataclass(frozen=True)
class Judge:
    seed: int
    position: Position
    answer: Answer | None
    bids: list[BidValue]


@dataclass(frozen=True)
class Lead:
    seed: int
    position: Position
    question: str
    chances: dict[str, float]
    answer: LeadAnswer | None


@dataclass(frozen=True)
class Mistake:
    position: Position
    choice_id: int
    hand: Key
    put_right: bool
    left: int
    answer: Answer | None


@dataclass(frozen=True)
class NoMistakes:
    waiting: int  # hands not yet graded


def judge(seed: int, view: SeatView, chosen: Action | None, cause: str) -> Judge:
    if not chosen:
        return Judge(seed, position(view, cause), None, [])
    with thinking:
        best, values, euchres = expert.assess(view)
    values_of_bids = [
        BidValue(
            order=words.order(view.board, bid),
            value=values[bid],
            euchred=f"{euchres[bid]:.0%}" if bid in euchres else "",
            chosen=bid == chosen,
        )
        for bid in sorted(values, key=values.__getitem__, reverse=True)
    ]
    return Judge(
        seed, position(view, cause), answer(view, best, chosen, chosen == best), values_of_bids
    )


def lead(seed: int, drill: drills.LeadDrill, chosen: str | None) -> Lead:
    chances, cause, found = drill.answers, "", None
    if chosen in chances:
        likeliest = max(chances, key=chances.__getitem__)
        north = hand.sort_cards(drill.north, drill.view.board.trump)
        found = LeadAnswer(chosen, likeliest, words.in_ten(chances[likeliest]), north)
    elif chosen is not None:
        cause = f"Choose one of these: {', '.join(chances)}."
    return Lead(seed, position(drill.view, cause), drill.question, chances, found)


def answer(view: SeatView, best: Action, chosen: Action, right: bool | None) -> Answer:
    with thinking:
        reason = hints.answer(view, best, chosen)
    return Answer(right, words.order(view.board, best), reason.text)


def position(view: SeatView, cause: str) -> Position:
    board = view.board
    return Position(
        dealer=words.name(board.dealer),
        upcard=board.upcard,
        upcard_state=_upcard_state(board),
        bidding=" ".join(_bidding(board)),
        score=board.score,
        rules=board.rules,
        trump=board.trump,
        tricks=[
            [
                ShownCard(words.name(play.seat), play.card, play == trick.best)
                for play in trick.plays
            ]
            for trick in board.all_tricks
        ],
        held=[card for card in hand.with_gaps(view) if card],
        prompt=hand.prompt(view),
        bids=bids.of(view),
        cards=[button for button in hand.card_buttons(view) if button],
        cause=cause,
    )


def _upcard_state(board: Board) -> str:
    if board.turned_down:
        return "turned down"
    return "picked up" if board.picked_up else ""


def _bidding(board: Board) -> Iterator[str]:
    if board.went_under:
        yield f"{words.name(board.went_under)} went under."
    if board.trump and board.maker:
        alone = ", alone" if board.alone else ""
        yield f"{words.name(board.maker)} made {board.trump.word} trump{alone}."
    else:
        yield _passes(board)
    if board.lone_defender:
        yield f"{words.name(board.lone_defender)} defended alone."


def _passes(board: Board) -> str:
    passed = [bid.seat.word for bid in board.bids if bid.action == PASS]
    passers = words.listed(passed[4:] if board.turned_down else passed)
    if board.turned_down:
        return f"{passers} passed again." if passers else "You speak first in the second round."
    return f"{passers} passed." if passers else "You speak first."
