"""What lies on the felt at each beat of a replay."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from table import words
from table.engine import (
    HAND_SIZE,
    MISDEAL,
    PASS,
    Board,
    Card,
    Contract,
    Phase,
    Seat,
    Side,
    Suit,
    Verb,
)
from table.web.table import hand, moments
from table.web.table.occasion import COMPUTERS_FACES, Occasion, Occupant
from table.web.table.replay import Beat, Kind, Replay, ShownTrick, Span


class Made(NamedTuple):
    trump: Contract
    maker: str
    alone: bool

    @property
    def has_trumps(self) -> bool:
        return isinstance(self.trump, Suit)


class Tally(NamedTuple):
    us: int
    them: int


class Upcard(NamedTuple):
    card: Card
    taker: str
    turned_down: bool
    named: Suit | None  # blind, for the joker


class Held(NamedTuple):
    cards: tuple[Card | None, ...]
    trump: Contract | None
    idle: bool  # the cards have been played, or sit out
    face_down: tuple[None, ...] = ()  # one for each that a dealer has yet to look at


class Spoken(NamedTuple):
    text: str
    makes_trump: bool


class Place(NamedTuple):
    letter: str
    name: str
    face: str  # South has none in a game played alone
    person: Occupant | None  # at a friends' table
    deals: bool
    makes: tuple[Span, ...]  # the contract, if it is this seat's
    states: tuple[Span, ...]
    sits_out: tuple[Span, ...]
    bids: tuple[Span, ...]
    counts: tuple[Span, ...]


class Felt(NamedTuple):
    score_lines: tuple[Span, ...]
    seats: list[Place]
    upcards: tuple[Span, ...]
    tricks: list[ShownTrick]
    contracts: tuple[Span, ...]
    tallies: tuple[Span, ...]
    claims: tuple[Span, ...]
    moments: tuple[Span, ...]
    victories: tuple[Span, ...]
    hands: tuple[Span, ...]  # South's cards, while they are not buttons

    @property
    def faces(self) -> dict[str, str]:
        return {place.letter: place.face for place in self.seats}

    @property
    def makers_face(self) -> str:
        return next(place.face for place in self.seats if place.makes)


def lay_out(replay: Replay, occasion: Occasion, cards_are_buttons: bool) -> Felt:
    before, after, people = occasion.line_before, occasion.line_after, occasion.people
    return Felt(
        score_lines=replay.spans(lambda beat: after if _scored(beat) else before),
        seats=[_place(replay, seat, people) for seat in Seat],
        upcards=replay.spans(partial(_upcard, replay.names)),
        tricks=replay.tricks,
        contracts=replay.spans(lambda beat: contract(beat.view.board, replay.callers)),
        tallies=replay.spans(_piled),
        claims=replay.spans(partial(_claim, replay)),
        moments=replay.spans(partial(_moment, replay.callers)),
        victories=replay.spans(lambda beat: beat.kind is Kind.VICTORY),
        hands=replay.spans(partial(_waiting_hand, cards_are_buttons)),
    )


def contract(board: Board, names: words.Names = words.COMPASS) -> Made | None:
    if not (board.trump and board.maker):
        return None
    return Made(board.trump, words.who(board.maker, names), board.alone)


def tally(board: Board) -> Tally | None:
    return Tally(board.won(Side.NS), board.won(Side.EW)) if board.trump else None


def last_bid(board: Board, seat: Seat) -> str:
    bids = [bid.action for bid in (*board.bids, *board.answers) if bid.seat is seat]
    if not bids:
        return ""
    dealing, bid = seat is board.dealer, bids[-1]
    if bid.verb is Verb.DEFEND:
        if seat in board.sitting_out:  # its partner has answered otherwise since
            return ""
        return "Defend alone" if bid.alone else "Defend together"
    if not bid.is_bid:
        return "Misdeal" if bid == MISDEAL else "Went under"
    if bids.count(PASS) > 1 and bid == PASS:
        return "Pass again"
    if bid == PASS:
        return "Turn it down" if dealing else "Pass"
    if bid.alone:
        return "Going alone"
    if bid.contract:
        return words.sentence(bid.contract.word)
    return "Pick it up" if dealing else "Order it up"


def _place(replay: Replay, seat: Seat, people: Mapping[Seat, Occupant]) -> Place:
    return Place(
        letter=seat.value,
        name=words.name(seat, replay.names),
        face=people[seat].face if seat in people else COMPUTERS_FACES.get(seat, ""),
        person=people.get(seat),
        deals=seat is replay.view.board.dealer,
        makes=replay.spans(partial(_makes, seat)),
        states=replay.spans(partial(_state, seat)),
        sits_out=replay.spans(lambda beat: seat in beat.view.board.sitting_out),
        bids=replay.spans(partial(_bid, seat)),
        counts=replay.spans(partial(_count, seat)) if seat is not Seat.SOUTH else (),
    )


def _scored(beat: Beat) -> bool:
    """Has the replay reached the end of a finished hand?"""
    return beat.kind in (Kind.VICTORY, Kind.END) and beat.view.board.phase is Phase.OVER


def _piled(beat: Beat) -> Tally | None:
    """A trick counts once it has reached its pile."""
    board = beat.view.board
    on_its_way = beat.kind in (Kind.WON, Kind.SWEPT)
    return tally(board._replace(tricks=board.tricks[:-1]) if on_its_way else board)


def _claim(replay: Replay, beat: Beat) -> moments.Claim | None:
    if beat.kind is not Kind.CLAIM:
        return None
    return moments.claimed(beat.view.board, replay.view.board, replay.names)


def _moment(names: words.Names, beat: Beat) -> moments.Moment | None:
    return moments.of(beat.view.board, names) if beat.kind is Kind.MOMENT else None


def _makes(seat: Seat, beat: Beat) -> Made | None:
    board = beat.view.board
    return contract(board) if board.maker is seat else None


def _state(seat: Seat, beat: Beat) -> str:
    board = beat.view.board
    if seat is board.maker and board.alone:  # the maker's mark says so
        return ""
    if seat in board.sitting_out:
        return "Sits out"
    if seat is board.lone_defender:
        return "Alone"
    if seat is board.went_under:
        return "Under"
    return ""


def _bid(seat: Seat, beat: Beat) -> Spoken | None:
    board = beat.view.board
    if board.all_tricks or _scored(beat) or not (text := last_bid(board, seat)):
        return None
    return Spoken(text, seat is board.maker)


def _count(seat: Seat, beat: Beat) -> int:
    """How many cards the seat holds."""
    board = beat.view.board
    if board.phase is Phase.DISCARD and seat is board.turn:
        has_one_more = not board.giving or (seat is board.dealer and board.ordered_up)
        return HAND_SIZE + has_one_more
    if seat in board.sitting_out:
        return 0
    return HAND_SIZE - len([play for play in board.plays if play.seat is seat])


def _upcard(names: words.Names, beat: Beat) -> Upcard | None:
    board = beat.view.board
    if board.trump or _scored(beat):
        return None
    taker = words.name(board.dealer, names)
    return Upcard(board.upcard, taker, board.turned_down, board.called_blind)


def _waiting_hand(cards_are_buttons: bool, beat: Beat) -> Held | None:
    view, board = beat.view, beat.view.board
    if board.calling_blind and view.on_turn:
        return Held((), None, idle=False, face_down=(None,) * HAND_SIZE)
    if beat.kind is Kind.END and board.phase is Phase.OVER:
        return Held(tuple(hand.whole_hand(view)), board.trump, idle=True)
    if beat.kind is not Kind.END or not cards_are_buttons:
        trump = board.trump or board.called_blind
        return Held(tuple(hand.with_gaps(view)), trump, view.seat in board.sitting_out)
    return None
