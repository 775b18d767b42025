"""South's view as the values that the table's templates show."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from table.coach import words
from table.engine import (
    DISCARDS,
    PASS,
    PLAYS,
    SUITS,
    Action,
    Board,
    Card,
    Phase,
    Seat,
    SeatView,
    Side,
    Suit,
    in_suit,
)
from table.screens.replay import Beat, Cue, Replay, Span, recap, when


class Contract(NamedTuple):
    trump: Suit
    maker: str
    alone: bool


class Place(NamedTuple):
    letter: str
    name: str
    deals: bool
    states: tuple[Span, ...]
    bids: tuple[Span, ...]
    counts: tuple[Span, ...]


class Held(NamedTuple):
    cards: tuple[Card | None, ...]  # None where a card has been played, so that the rest stay put
    trump: Suit | None


class Button(NamedTuple):
    action: str
    label: str
    kind: str = ""
    suit: Suit | None = None
    card: Card | None = None
    objection: str | None = None


def table(views: Sequence[SeatView], animated: bool) -> dict[str, Any]:
    """`views` is South's view at the deal and after each action since."""
    view, replay = views[-1], Replay(views, animated)
    board = view.board
    assert board.score
    over, score, last = (
        board.phase is Phase.OVER,
        board.score.after(board.result),
        len(replay.beats) - 1,
    )
    return {
        "phase": ("game-over" if score.winner else "hand-over") if over else board.phase.value,
        "score": score,
        "scores": replay.spans(lambda beat: score if beat.kind == "end" else board.score),
        "beats": [Cue(*beat[1:]) for beat in replay.beats] if animated else (),
        "turn": replay.beats[-1].turn,
        "at_end": replay.at_end,
        "before_end": when(0, last) if last else None,
        "seats": [_seat(replay, seat) for seat in Seat],
        "contracts": replay.spans(lambda beat: contract(beat.view.board)),
        "tallies": replay.spans(_tally),
        "upcards": replay.spans(_upcard),
        "tricks": replay.tricks,
        "hands": replay.spans(_waiting_hand),
        "trump": board.trump,
        "upcard": board.upcard,
        "upcard_went": _where_upcard_went(view),
        "last_trick": board.tricks[-1] if board.tricks else None,
        "recap": () if animated else recap(views),
        "prompt": prompt(view),
        "why": words.outcome(board)[1] if over else "",
        "bids": bid_buttons(view) if board.phase is Phase.BID else (),
        "cards": card_buttons(view) if board.phase in (Phase.DISCARD, Phase.PLAY) else (),
    }


def prompt(view: SeatView) -> str:
    board = view.board
    if board.phase is Phase.OVER:
        return words.outcome(board)[0]
    if board.phase is Phase.DISCARD:
        return "Choose a card to discard."
    if board.phase is Phase.PLAY:
        return (
            f"Your turn. {board.trick.led.word.title()} were led." if board.trick else "Your lead."
        )
    if board.turned_down:
        return "You are stuck: name a trump suit." if board.stuck else "Name a trump suit, or pass."
    return f"Make {board.upcard.suit.word} trump?"


def bid_buttons(view: SeatView) -> list[Button]:
    def button(bid: Action) -> Button:
        kind = "pass" if bid == PASS else "alone" if bid.alone else "make"
        return Button(str(bid), words.order(view.board, bid), kind, bid.suit)

    return [button(bid) for bid in sorted(view.legal(), key=lambda bid: bid.alone)]


def card_buttons(view: SeatView) -> list[Button | None]:
    actions = DISCARDS if view.board.phase is Phase.DISCARD else PLAYS
    return [
        card and Button(str(actions[card]), "", card=card, objection=view.objection(actions[card]))
        for card in held(view).cards
    ]


def sort_cards(cards: Sequence[Card], trump: Suit | None) -> list[Card]:
    """Trump first, each suit from the top, and colours in turn where that can be done."""
    suits = [suit for suit in SUITS if in_suit(cards, suit, trump)]
    ordered: list[Suit] = []
    while suits:
        last = ordered[-1].next if ordered else None
        suits.sort(key=lambda suit: (suit is not trump, suit is last, suit.next not in suits))
        ordered.append(suits.pop(0))
    return [card for suit in ordered for card in reversed(in_suit(cards, suit, trump))]


@lru_cache(maxsize=1024)
def _sorted(cards: frozenset[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Every beat of every move in a hand asks for the same order."""
    return tuple(sort_cards(list(cards), trump))


def whole_hand(view: SeatView) -> list[Card]:
    """Cards held or played. In the first round they sort as if the upcard's suit were trump."""
    board = view.board
    played = [card for seat, card in board.plays if seat is view.seat]
    order = board.trump or (None if board.turned_down else board.upcard.suit)
    return list(_sorted(frozenset([*view.held, *played]), order))


def held(view: SeatView) -> Held:
    return Held(
        tuple(card if card in view.held else None for card in whole_hand(view)), view.board.trump
    )


def contract(board: Board) -> Contract | None:
    if not (board.trump and board.maker):
        return None
    return Contract(board.trump, words.who(board.maker), board.alone)


def last_bid(board: Board, seat: Seat) -> str:
    bids = [bid.action for bid in board.bids if bid.seat is seat]
    if not bids:
        return ""
    dealing, bid = seat is board.dealer, bids[-1]
    if bid == PASS:
        return "Pass again" if len(bids) > 1 else "Turn it down" if dealing else "Pass"
    if bid.alone:
        return "Going alone"
    return bid.suit.word.title() if bid.suit else "Pick it up" if dealing else "Order it up"


def _seat(replay: Replay, seat: Seat) -> Place:
    return Place(
        letter=seat.value,
        name=words.sentence(words.who(seat)),
        deals=seat is replay.view.board.dealer,
        states=replay.spans(partial(_state, seat)) if replay.view.board.alone else (),
        bids=replay.spans(partial(_bid, seat)),
        counts=replay.spans(partial(_count, seat)) if seat is not Seat.SOUTH else (),
    )


def _state(seat: Seat, beat: Beat) -> str:
    out = beat.view.board.sitting_out
    return "" if out is None else "Sits out" if out is seat else "Alone" * (out is seat.partner)


def _bid(seat: Seat, beat: Beat) -> str:
    board = beat.view.board
    cleared = board.trick or board.tricks or (beat.kind == "end" and board.phase is Phase.OVER)
    return "" if cleared else last_bid(board, seat)


def _count(seat: Seat, beat: Beat) -> int:
    board = beat.view.board
    if seat is board.sitting_out:
        return 0
    played = bool(board.trick) and any(play.seat is seat for play in board.all_tricks[-1].plays)
    return 5 - len(board.tricks) - played + (board.phase is Phase.DISCARD and seat is board.dealer)


def _tally(beat: Beat) -> tuple[int, int] | None:
    board = beat.view.board
    return (board.won(Side.NS), board.won(Side.EW)) if board.trump else None


def _upcard(beat: Beat) -> dict[str, Any] | None:
    board = beat.view.board
    if board.trump or (beat.kind == "end" and board.phase is Phase.OVER):
        return None
    if board.turned_down:
        return {"down": board.upcard.suit}
    return {"taker": words.sentence(words.who(board.dealer))}


def _waiting_hand(beat: Beat) -> Held | None:
    """South's cards while they are not buttons."""
    view, board = beat.view, beat.view.board
    if beat.kind != "end" or board.phase is Phase.BID:
        return held(view)
    return Held(tuple(whole_hand(view)), board.trump) if board.phase is Phase.OVER else None


def _where_upcard_went(view: SeatView) -> str:
    board = view.board
    if board.turned_down:
        return "It was turned down, and is out of play."
    if not board.picked_up:
        return "The dealer sits out, so it is out of play."
    discarded = f" and discarded the {view.discard.words}" if view.discard else ""
    return words.sentence(f"{words.who(board.dealer)} picked it up{discarded}.")
