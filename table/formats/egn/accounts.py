"""What a file says of one deal. Real files leave out most of what was not played."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from table.engine import (
    CALLS,
    CONTRACTS,
    DEFEND,
    DEFEND_ALONE,
    HAND_SIZE,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
    HIDDEN_UNDER,
    MISDEAL,
    ORDER,
    PASS,
    PLAYS,
    SEATS,
    Action,
    Board,
    Card,
    IllegalError,
    MalformedError,
    NoTrump,
    Phase,
    Rules,
    Seat,
    Suit,
)
from table.formats.egn import notation

_CALLS = {
    **dict.fromkeys(("pass", "p"), PASS),
    **dict.fromkeys(("order", "o"), ORDER),
    **{word: CALLS[one][0] for one in CONTRACTS for word in (one.lower(), one.word)},
}
_MOST_CALLS = 2 * len(SEATS)
CUT_SHORT = "it stops before the end of the hand"


@dataclass
class Account:
    """The public course of the hand, and whatever else is stated."""

    board: Board
    actions: list[Action] = field(default_factory=list)  # the face-down ones with no card
    held: dict[Seat, list[Card]] = field(default_factory=dict)
    kitty: list[Card] = field(default_factory=list)
    discard: Card | None = None
    gift: Card | None = None
    spare: Card | None = None
    drawn: list[Card] = field(default_factory=list)  # in going under
    buried: list[Card] = field(default_factory=list)

    def add(self, action: Action) -> None:
        self.actions.append(action)
        self.board = self.board.after(action)

    def cards(self, texts: object) -> list[Card]:
        """Those of a list that are known."""
        found = (
            notation.card_of(text, self.board.trump) for text in _items(texts)[: 2 * HAND_SIZE]
        )
        return [card for card in found if card]


def account_of(deal: object, rules: Rules) -> Account:
    """Raises with a cause that can follow a colon."""
    if isinstance(deal, str):
        raise MalformedError("it is packed, and we read only deals that are written out")
    start = _fields(_fields(deal).get("initialState"))
    phases = {
        str(_fields(one).get("type")).upper(): one for one in _items(_fields(deal).get("phases"))
    }
    bidding, play = (_fields(phases.get(name)) for name in ("EUCHRE_BIDDING", "TRICK_PLAY"))
    dealer, upcard = _seat(start.get("dealer")), notation.card_of(start.get("upCard", ""))
    if not (dealer and upcard):
        raise MalformedError(
            f"it does not say {'which card was turned up' if dealer else 'who dealt'}"
        )
    account = Account(Board.start(dealer, upcard, rules, None))
    exchanges = [_fields(one) for one in _items(bidding.get("cardExchanges"))]
    notes = list(_notes(bidding))
    _bid(account, bidding, bool(bidding.get("isAlone") or play.get("isAlone")), exchanges, notes)
    _set_the_hands(account, _seat(bidding.get("aloneDefender")))
    _play(account, play)
    stated = _items(start.get("playerCards") or start.get("player_cards"))
    account.held = {seat: account.cards(cards) for seat, cards in zip(SEATS, stated, strict=False)}
    account.kitty = account.cards(start.get("kitty"))
    _note_face_down_cards(account, bidding, exchanges, notes)
    return account


def _bid(
    account: Account,
    bidding: dict[str, Any],
    alone: bool,
    exchanges: list[dict[str, Any]],
    notes: list[str],
) -> None:
    called_low = any(notation.CALLED_LOW in note for note in notes)
    bids = [_call(text, called_low) for text in _items(bidding.get("calls"))[: _MOST_CALLS + 1]]
    if account.board.calling_blind:
        if not (bids and isinstance(bids[-1].contract, Suit)):
            raise MalformedError("the joker is turned up, and no suit is named for it")
        account.add(bids[-1])
        bids = [ORDER]
    if any(notation.MISDEALT in note for note in notes):
        bids.append(MISDEAL)
    goes_under = next(
        (_seat(one.get("receiver")) for one in exchanges if "sender" not in one), None
    )
    for bid in bids:
        board = account.board
        if not board.naming_trump:
            raise IllegalError("its calls go on after the bidding is over")
        if board.turn is goes_under and not board.went_under:
            account.add(HIDDEN_UNDER)
        names_the_upcard = bid.contract is board.offered and not board.turned_down
        bid = ORDER if names_the_upcard else bid
        account.add(bid._replace(alone=alone) if bid.makes_trump else bid)
    if account.board.naming_trump:
        raise IllegalError(CUT_SHORT)


def _call(text: object, called_low: bool) -> Action:
    word = str(text).strip().lower()
    if called_low and word == notation.NO_SUIT[NoTrump.LOW]:
        return CALLS[NoTrump.LOW][0]
    if word not in _CALLS:
        raise MalformedError(f"{word[:12]!r} is not a call that we know")
    return _CALLS[word]


def _set_the_hands(account: Account, lone_defender: Seat | None) -> None:
    while account.board.phase is Phase.DISCARD:
        account.add(HIDDEN_GIFT if account.board.giving else HIDDEN_DISCARD)
    while account.board.answering:
        account.add(DEFEND_ALONE if account.board.turn is lone_defender else DEFEND)


def _play(account: Account, play: dict[str, Any]) -> None:
    if account.board.phase is Phase.PLAY and _seat(play.get("initialLead")) not in (
        None,
        account.board.turn,
    ):
        raise IllegalError("its first lead is by a player whom its rules do not give the lead")
    tricks = _items(play.get("tricks"))
    for number, trick in enumerate(tricks, 1):
        size, texts = account.board.cards_in_a_trick, _items(trick)
        if account.board.phase is Phase.OVER:
            raise IllegalError("its tricks go on after the hand is over")
        if len(texts) < size and number == len(tricks):
            break
        if len(texts) != size:
            raise IllegalError(f"trick {number} has {len(texts)} cards, and not {size}")
        if len(cards := account.cards(texts)) != size:
            raise IllegalError(f"a card of trick {number} is not known")
        for card in cards:
            if card not in account.board.rules.deck.cards:
                raise IllegalError(f"its deck has no {card.words}")
            account.add(PLAYS[card])
    if account.board.phase is not Phase.OVER:
        raise IllegalError(CUT_SHORT)


def _note_face_down_cards(
    account: Account, bidding: dict[str, Any], exchanges: list[dict[str, Any]], notes: list[str]
) -> None:
    def after(deed: str) -> list[Card]:
        said = next((note.partition(deed)[2] for note in notes if deed in note), "")
        return account.cards(said.strip(". ").split())

    def first(cards: list[Card]) -> Card | None:
        return cards[0] if cards else None

    board = account.board
    if board.picked_up:
        account.discard = first(account.cards([bidding.get("discard") or ""]))
    for exchange in exchanges:
        if "sender" not in exchange and board.went_under:
            account.drawn, account.buried = (
                account.cards(exchange.get("cards")),
                after(notation.WENT_UNDER),
            )
        elif board.card_passed and _seat(exchange.get("receiver")) is board.maker:
            account.gift, account.spare = (
                first(account.cards(exchange.get("cards"))),
                first(after(notation.DISCARDED_SPARE)),
            )


def _notes(bidding: dict[str, Any]) -> Iterator[str]:
    for notes in _fields(bidding.get("callAnnotations")).values():
        yield from (note for note in _items(notes) if isinstance(note, str))


def _seat(number: object) -> Seat | None:
    return next((seat for at, seat in enumerate(SEATS) if number in (at, str(at))), None)


def _fields(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
