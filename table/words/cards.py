"""What cards are called."""

from collections.abc import Sequence

from table.engine import JOKER, RANKS, Card, Contract, NoTrump, bowers, in_suit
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


def holding(cards: Sequence[Card], trump: Contract) -> str:
    """Its trumps, bowers and side aces; or, with no trump, the cards that may win."""
    if isinstance(trump, NoTrump):
        return _winners(cards, trump)
    right, left = (bower in cards for bower in bowers(trump))
    held, joker = len(in_suit(cards, trump, trump)), JOKER in cards
    text = some(held, "trump")
    if titled := [name for name in (joker and "the joker", _BOWERS.get((right, left))) if name]:
        nothing_else = held == [joker, right, left].count(True)
        text += f" ({listed(titled)})" if nothing_else else f" (including {listed(titled)})"
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    return f"{text} and {some(aces, 'side ace')}" if aces else text


def _winners(cards: Sequence[Card], contract: NoTrump) -> str:
    ranks = "AK" if contract is NoTrump.HIGH else "789T"
    counts = {rank: sum(card.rank == rank for card in cards) for rank in ranks}
    held = [some(count, RANKS[rank]) for rank, count in counts.items() if count]
    return (
        listed(held) if held else f"no {'ace or king' if contract is NoTrump.HIGH else 'low card'}"
    )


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
