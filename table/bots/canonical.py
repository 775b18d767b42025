"""One form for all the positions that differ only in the chair and in the names of the suits.

Random draws and tie-breaks follow the order of the seats and suits. Whatever does either works on
this form, so that its answer depends on what a position means and not on how it is written.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from table.engine import SUITS, Action, Board, Card, Contract, Seat, SeatView, Suit

Names = dict[Suit, Suit]


class Canonical(NamedTuple):
    """A position turned so that its seat is South, and renamed so that clubs are offered."""

    view: SeatView
    names: Names  # each original suit's name in `view`

    def card(self, original: Card) -> Card:
        return _card(original, self.names)

    def action(self, original: Action) -> Action:
        return renamed_action(original, self.names)

    def original(self, action: Action) -> Action:
        return renamed_action(action, {new: old for old, new in self.names.items()})


@lru_cache(maxsize=64)  # one decision asks several times
def canonical(view: SeatView) -> Canonical:
    names = _names(view, view.actions)
    return Canonical(renamed(view, names), names)


def renamed(view: SeatView, names: Names) -> SeatView:
    """The same position in other suits, with the table turned so that its seat is South."""
    board = view.board
    score = board.score.seen_from(view.seat) if board.score else None
    dealer = board.dealer.seen_from(view.seat)
    turned = Board.start(dealer, _card(board.upcard, names), board.rules, score)
    for action in view.actions:
        turned = turned.after(renamed_action(action, names))
    held, buried, drawn = (_cards(cards, names) for cards in (view.held, view.buried, view.drawn))
    discard, gift, spare = (
        card and _card(card, names) for card in (view.discard, view.gift, view.spare)
    )
    return SeatView(Seat.SOUTH, turned, held, discard, buried, drawn, gift, spare)


def _names(view: SeatView, actions: list[Action]) -> Names:
    """The suit offered names its own colour. The other two suits go by what is known of each."""

    def known(suit: Suit) -> tuple[list[str], list[int], list[str], list[str]]:
        """This is the same for two suits only if they are interchangeable."""
        held, buried, drawn = (
            [card.rank for card in cards if card.suit is suit]
            for cards in (view.held, view.buried, view.drawn)
        )
        mentions = [at for at, action in enumerate(actions) if _suit_named(action) is suit]
        return held, mentions, buried, drawn

    offered = Suit.CLUBS if view.board.calling_blind else view.board.offered
    first, second = sorted((s for s in SUITS if s not in (offered, offered.next)), key=known)
    return {
        offered: Suit.CLUBS,
        offered.next: Suit.SPADES,
        first: Suit.DIAMONDS,
        second: Suit.HEARTS,
    }


def _suit_named(action: Action) -> Contract | None:
    return action.card.suit if action.card else action.contract


def _card(card: Card, names: Names) -> Card:
    return Card(card.rank, names[card.suit]) if card.suit else card


def _cards(cards: Iterable[Card], names: Names) -> tuple[Card, ...]:
    return tuple(sorted(_card(card, names) for card in cards))


def renamed_action(action: Action, names: Names) -> Action:
    if action.card:
        return action._replace(card=_card(action.card, names))
    if isinstance(action.contract, Suit):
        return action._replace(contract=names[action.contract])
    if action.cards:
        return action._replace(cards=_cards(action.cards, names))
    return action
