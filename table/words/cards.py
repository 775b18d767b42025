"""What cards are called."""

from table.engine import JOKER, RANKS, Card, Contract, NoTrump, SeatView, bowers, in_suit
from table.words.numbers import some
from table.words.sentences import listed

_BOWERS = {
    (True, True): "both bowers",
    (True, False): "the right bower",
    (False, True): "the left bower",
}


def named(card: Card, trump: Contract | None) -> str:
    """A card with its title, if it has one."""
    title = the(card, trump)
    return f"{card.words} ({title})" if title.endswith("bower") else card.words


def the(card: Card, trump: Contract | None) -> str:
    """A card by its title, if it has one."""
    if card in bowers(trump):
        return f"the {'right' if card.suit is trump else 'left'} bower"
    return f"the {card.words}"


def holding(view: SeatView, trump: Contract, with_upcard: bool = False) -> str:
    """The seat's trumps, bowers and side aces; or, with no trump, its cards that may win."""
    if isinstance(trump, NoTrump):
        return _winners(view, trump)
    cards = [*view.held, view.board.upcard] if with_upcard else view.held
    right, left = (bower in cards for bower in bowers(trump))
    held, joker = len(in_suit(cards, trump, trump)), JOKER in cards
    text = some(held, "trump")
    if titled := [name for name in (joker and "the joker", _BOWERS.get((right, left))) if name]:
        nothing_else = held == [joker, right, left].count(True)
        text += f" ({listed(titled)})" if nothing_else else f" (including {listed(titled)})"
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    return f"{text} and {some(aces, 'side ace')}" if aces else text


def _winners(view: SeatView, contract: NoTrump) -> str:
    """By rank, leaving out those ranks of which no card adds to the coach's count."""
    cards, deck = view.held, view.board.rules.deck
    best_first = deck.ranks if contract is NoTrump.LOW else deck.ranks[::-1]
    counted = {card.rank for card in cards if view.beaters(card, contract) <= 1}
    if not counted:
        return f"no {RANKS[best_first[0]]} or {RANKS[best_first[1]]}"
    ranks = [card.rank for card in cards]
    return listed([some(ranks.count(rank), RANKS[rank]) for rank in best_first if rank in counted])


def higher(trump: Contract | None) -> str:
    """The word for a card that beats another of its suit."""
    return "lower" if trump is NoTrump.LOW else "higher"


def lower(trump: Contract | None) -> str:
    """The word for a card that loses to another of its suit."""
    return "higher" if trump is NoTrump.LOW else "lower"


def in_contract(trump: Contract) -> str:
    return f"{'at' if isinstance(trump, NoTrump) else 'in'} {trump.word}"


def as_trump(trump: Contract) -> str:
    """A sentence with no stop."""
    if isinstance(trump, NoTrump):
        return "Low, with no trump" if trump is NoTrump.LOW else "No trump"
    return f"{trump.word.title()} are trump"
