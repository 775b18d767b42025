"""How the format writes cards, calls and rules, and our own notes for what it cannot say."""

from table.engine import (
    HOUSE_RULES,
    JOKER,
    Card,
    Contract,
    MalformedError,
    NoTrump,
    bowers,
    parse_card,
)

FILE_TYPE = "Euchre Game Notation"
UNKNOWN_CARD = "Xx"
NO_SUIT = {NoTrump.HIGH: "n", NoTrump.LOW: "x"}  # it has no call of low, and x is an unknown one
BY_LOWEST_RANK = {9: None, 8: "eights", 7: "sevens"}
# These go in the description.
KEYLESS_RULES = [
    rule for rule in HOUSE_RULES if not rule.egn_key and rule.name not in BY_LOWEST_RANK.values()
]
# Each follows a seat's name in an annotation, and any cards follow it.
WENT_UNDER = "went under, and gave up"
MISDEALT = "called a misdeal"
CALLED_BLIND = "named trump blind for the joker, and nobody else bid"
CALLED_LOW = "called low in the second round"
DISCARDED_SPARE = "was passed a card, and then discarded"


def written(card: Card) -> str:
    return card.rank + card.suit.lower() if card.suit else "B"


def card_of(text: object, trump: Contract | None = None) -> Card | None:
    """None for one that is not wholly known. `trump` says which jacks R and L are."""
    if not isinstance(text, str):
        raise MalformedError("a card is not written as text")
    tidy = text.strip().upper()
    titled = {"B": JOKER, **dict(zip("RL", bowers(trump), strict=False))}
    if tidy in titled:
        return titled[tidy]
    if tidy in ("", "R", "L") or (len(tidy) == 2 and ("X" in tidy or tidy[1] in "TNG")):
        return None
    try:
        return parse_card("9" + tidy[1:] if tidy.startswith("N") else tidy)
    except MalformedError:
        raise MalformedError(f"{text[:12]!r} is not a card") from None
