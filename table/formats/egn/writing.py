"""Finished hands as a file."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from table.engine import (
    HOUSE_RULES,
    JOKER,
    PASS,
    SEATS,
    STANDARD_DECK,
    Action,
    Board,
    Card,
    NoTrump,
    Rules,
    Seat,
    in_force,
)
from table.formats.egn import notation
from table.formats.records import Record


def write(records: Sequence[Record]) -> dict[str, Any]:
    """They are one hand, or a run of one game's hands."""
    first, last = records[0].hand.board, records[-1].hand.board
    metadata: dict[str, Any] = {
        "players": [seat.word for seat in SEATS],
        "initialScore": [0, 0],
        "ruleset": _ruleset(first.rules),
    }
    if keyless := [rule for rule in in_force(first.rules) if rule in notation.KEYLESS_RULES]:
        metadata["description"] = " ".join(f"{rule.label}: {rule.summary}" for rule in keyless)
    if first.score and last.score:
        metadata["initialScore"] = [first.score.ns, first.score.ew]
        metadata["ruleset"]["winning_score"] = first.score.target
        if (final := last.score.after(last.result)).winner:  # the format reads this as a game's end
            metadata["finalScore"] = [final.ns, final.ew]
    deals = [_deal(number, record) for number, record in enumerate(records)]
    return {"fileType": notation.FILE_TYPE, "version": "1.4", "metadata": metadata, "deals": deals}


def _ruleset(rules: Rules) -> dict[str, bool | str | int]:
    """On or off, since the format assumes stick the dealer unless it is told otherwise."""
    ruleset: dict[str, bool | str | int] = {
        rule.egn_key: rule.egn_values[rule in in_force(rules)]
        for rule in HOUSE_RULES
        if rule.egn_key
    }
    if rules.deck.ranks != STANDARD_DECK.ranks:
        ruleset["min_rank"] = int(rules.deck.ranks[0])
    return ruleset


def _deal(number: int, record: Record) -> dict[str, Any]:
    hand, board = record.hand, record.hand.board
    start = {
        "dealer": SEATS.index(board.dealer),
        "upCard": notation.written(board.upcard),
        "playerCards": [_cards(record, view.bid_with) for view in hand.views],
    }
    phases = [_bidding(record)]
    if tricks := [_cards(record, (card for _, card in trick.plays)) for trick in board.tricks]:
        phases.append({"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": tricks})
    return {"dealNumber": number, "initialState": start, "phases": phases}


def _bidding(record: Record) -> dict[str, Any]:
    board = record.hand.board
    bidding: dict[str, Any] = {
        "phaseNumber": 0,
        "type": "EUCHRE_BIDDING",
        "calls": _calls(board),
        "isAlone": board.alone,
    }
    if discard := record.hand.view(board.dealer).discard:
        (bidding["discard"],) = _cards(record, [discard])
    if board.answers:
        bidding["aloneDefender"] = SEATS.index(board.lone_defender) if board.lone_defender else -1
    if exchanges := list(_exchanges(record)):
        bidding["cardExchanges"] = exchanges
    if notes := _notes(record):
        bidding["callAnnotations"] = notes
    return bidding


def _calls(board: Board) -> list[str]:
    if board.upcard == JOKER:  # the format's calls go round from the dealer's left
        return [*[_call(PASS)] * (len(SEATS) - 1), _call(board.bids[0].action)]
    return [_call(bid.action) for bid in board.bids if bid.action.is_bid]


def _call(bid: Action) -> str:
    if bid == PASS:
        return "Pass"
    if isinstance(bid.contract, NoTrump):
        return notation.NO_SUIT[bid.contract]
    return bid.contract.lower() if bid.contract else "Order"


def _exchanges(record: Record) -> Iterator[dict[str, Any]]:
    hand, board = record.hand, record.hand.board
    if seat := board.went_under:  # the undealt cards come from no seat, so there is no sender
        yield {"receiver": SEATS.index(seat), "cards": _cards(record, hand.view(seat).drawn)}
    if (maker := board.maker) and (gift := hand.view(maker).gift):
        sender, receiver = SEATS.index(maker.partner), SEATS.index(maker)
        yield {"sender": sender, "receiver": receiver, "cards": _cards(record, [gift])}


def _notes(record: Record) -> dict[str, list[str]]:
    """What the format has no field for, under the number of that seat's first call."""
    notes: dict[str, list[str]] = {}
    for seat, deed, cards in _unlisted_deeds(record):
        first_call = SEATS.index(seat.seen_from(record.hand.board.dealer.left))
        said = " ".join([seat.word, deed, *_cards(record, cards)])
        notes.setdefault(str(first_call), []).append(f"{said}.")
    return notes


def _unlisted_deeds(record: Record) -> Iterator[tuple[Seat, str, Sequence[Card]]]:
    hand, board, maker = record.hand, record.hand.board, record.hand.board.maker
    if seat := board.went_under:
        yield seat, notation.WENT_UNDER, hand.view(seat).buried
    if board.misdealt:
        yield board.turn, notation.MISDEALT, ()
    if board.upcard == JOKER:
        yield board.dealer, notation.CALLED_BLIND, ()
    if maker and board.trump is NoTrump.LOW:
        yield maker, notation.CALLED_LOW, ()
    if maker and (spare := hand.view(maker).spare):
        yield maker, notation.DISCARDED_SPARE, [spare]


def _cards(record: Record, cards: Iterable[Card]) -> list[str]:
    return [
        notation.UNKNOWN_CARD if card in record.guessed else notation.written(card)
        for card in cards
    ]
