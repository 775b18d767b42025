"""The sheet that says how the cards rank in this hand, and where the face-down ones went."""

from typing import NamedTuple

from table import words
from table.engine import Action, Card, NoTrump, SeatView, Suit, Verb, in_suit


class Trumps(NamedTuple):
    title: str
    caption: str
    order: tuple[Card, ...]  # best first
    upcard: Card
    story: str


def of(view: SeatView, names: words.Names) -> Trumps | None:
    board, trump = view.board, view.board.trump
    if not trump:
        return None
    suit, caption = trump, "From highest to lowest:"
    if isinstance(trump, NoTrump):
        suit, best = Suit.SPADES, "lowest" if trump is NoTrump.LOW else "highest"
        caption = f"The {best} card of the suit led wins. From best to worst, in every suit:"
    order = tuple(reversed(in_suit(board.rules.deck.cards, suit, trump)))
    story = (_where_upcard_went(view, names), _who_went_under(view, names), _gift(view, names))
    return Trumps(
        words.as_trump(trump), caption, order, board.upcard, " ".join(filter(None, story))
    )


def _where_upcard_went(view: SeatView, names: words.Names) -> str:
    board = view.board
    if board.turned_down:
        return "It was turned down, and is out of play."
    if board.picked_up:
        discarded = f" and discarded the {view.discard.words}" if view.discard else ""
        return f"{words.name(board.dealer, names)} picked it up{discarded}."
    if view.gift == board.upcard:
        return "It went to the lone maker."
    if board.upcard_holder and not view.gift:
        return "A dealer who sits out may pass it to the lone maker."
    return "The dealer sits out, so it is out of play."


def _who_went_under(view: SeatView, names: words.Names) -> str:
    if not (seat := view.board.went_under):
        return ""
    swap = Action(Verb.UNDER, cards=view.buried)
    return words.deed(view.board._replace(turn=seat), swap, names)


def _gift(view: SeatView, names: words.Names) -> str:
    board = view.board
    if not (board.maker and board.card_passed):
        return ""
    deeds = [(board.maker.partner, Action(Verb.GIVE, view.gift))]
    if view.spare:
        deeds.append((board.maker, Action(Verb.DISCARD, view.spare)))
    return " ".join(words.deed(board._replace(turn=seat), deed, names) for seat, deed in deeds)
