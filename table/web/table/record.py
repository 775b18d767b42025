"""The written record of a hand: its bids and its tricks, in a column for each seat."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.safestring import SafeString

from table import words
from table.engine import (
    JOKER,
    MISDEAL,
    PASS,
    Action,
    Board,
    Card,
    Contract,
    Play,
    Seat,
    Trick,
    Verb,
)
from table.web.table.replay import Kind, Replay, when

TRICKS = 5


class Said(NamedTuple):
    text: str
    trump: Contract | None  # that this bid made
    when: SafeString


class Played(NamedTuple):
    card: Card
    marks: str  # "led", "won", both or neither
    when: SafeString


Round = tuple[tuple[Said, ...], ...]  # what each seat said in it


class Record(NamedTuple):
    turned_up: SafeString  # when the upcard shows
    names: list[str]  # from the dealer's left, so that the bids read in order
    rounds: tuple[Round, ...]  # a seat that goes under speaks twice in one
    tricks: list[tuple[Played | None, ...]]  # blank rows for those to come


def of(replay: Replay) -> Record:
    first = replay.view.board.dealer.left
    seats = [first, first.left, first.partner, first.partner.left]
    rounds: list[dict[Seat, list[Said]]] = [{}, {}, {}]
    for number, seat, said in _bids(replay):
        rounds[number].setdefault(seat, []).append(said)
    tricks = [_trick(replay, number) for number in range(TRICKS)]
    # Both rounds of bidding always have a row, or its coming would give away a replay's course.
    shown = rounds if replay.view.board.rules.defend_alone else rounds[:2]
    return Record(
        turned_up=when(1 if replay.beats[0].kind is Kind.DEAL else 0),
        names=[words.name(seat, replay.names) for seat in seats],
        rounds=tuple(tuple(tuple(one.get(seat, ())) for seat in seats) for one in shown),
        tricks=[tuple(trick.get(seat) for seat in seats) for trick in tricks],
    )


def _bids(replay: Replay) -> Iterator[tuple[int, Seat, Said]]:
    """Each with its round. The answers to a lone bid are a third."""
    board, passes = replay.view.board, 0
    for earlier, (seat, bid) in enumerate((*board.bids, *board.answers)):
        heard = replay.once_over(earlier, _bids_made)
        number = 2 if bid.verb is Verb.DEFEND else passes // len(Seat)
        is_blind = board.upcard == JOKER and not earlier
        made = board.contract_of(bid) if bid.makes_trump else None
        yield number, seat, Said("Blind" if is_blind else _text(bid), made, heard)
        passes += bid == PASS


def _bids_made(board: Board) -> int:
    return len(board.bids) + len(board.answers)


def _text(bid: Action) -> str:
    if bid.alone:
        return "Alone"
    if bid.verb is Verb.DEFEND:
        return "Defend"
    if bid.verb is Verb.UNDER:
        return "Under"
    if bid == MISDEAL:
        return "Misdeal"
    return "Pass" if bid == PASS else ""


def _trick(replay: Replay, number: int) -> dict[Seat, Played]:
    tricks = replay.view.board.tricks
    if number >= len(tricks):
        return {}
    trick, won = tricks[number], replay.once_over(number, lambda board: len(board.tricks))
    return {play.seat: Played(play.card, _marks(play, trick), won) for play in trick.plays}


def _marks(play: Play, trick: Trick) -> str:
    marked = {"led": trick.plays[0], "won": trick.best}
    return " ".join(mark for mark, one in marked.items() if one == play)
