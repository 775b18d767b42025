"""Why an action is not allowed, in a player's words, and from what one seat can tell."""

from collections.abc import Sequence

from table.engine.actions import HIDDEN_UNDER, Action, Verb
from table.engine.board import Board, Phase
from table.engine.cards import JOKER, Card, in_suit
from table.engine.house_rules import HOUSE_RULES, in_force
from table.engine.knowledge import Knowledge


def by_a_house_rule(board: Board, action: Action, cards: Sequence[Card]) -> str | None:
    """`cards` are all that the seat on turn holds, or might hold."""
    for rule in in_force(board.rules):
        if objection := rule.objection(board, action, cards):
            return f"{rule.label}: {objection}"
    return None


def to_own_action(view: Knowledge, action: Action) -> str:
    """Why the seat may not take `action`, which is known not to be among its legal ones."""
    board, card = view.board, action.card
    if board.phase is not Phase.OVER and not view.on_turn:
        return f"It is {board.turn.word}'s turn."
    if objection := _to_its_kind(board, action, view.held):
        return objection
    if action == HIDDEN_UNDER:
        return "Farmer's hand: Name the three cards to give up, as in 'under 9C 9D TH'."
    if not card:
        return _waiting_for(board)
    if card not in view.held:
        return f"You do not hold the {card.words}."
    if not board.trick:
        for_now = " for now" if board.gift_is_to_come and board.maker is view.seat else ""
        return f"The {card.words} is the card you picked up, so you must keep it{for_now}."
    led = board.trick.led
    opening = f"{led.word.title()} were led"
    if card.suit is led:
        return f"{opening}, and your {card.words} is a trump now, not a {led.singular}."
    if (only := in_suit(view.held, led, board.trump)[0]).suit is not led:
        return f"{opening}, and your {only.words} is a {led.singular} now."
    return f"{opening}. You hold a {led.singular}, so you must play one."


def to_anothers(view: Knowledge, action: Action) -> str | None:
    """Why the seat on turn, which is not the view's, cannot have taken `action`."""
    board, card, outstanding = view.board, action.card, view.outstanding()
    if action.cards and board.rules.going_under:
        return "Only the seat that goes under sees its cards: write 'under ?'."
    if objection := _to_its_kind(board, action, outstanding):
        return objection
    if board.giving and view.seat is board.maker:
        if card is None:
            return "The maker sees the card that is passed: name it, as in 'give JH'."
    elif card is None:
        return None
    elif board.giving:
        return "Only the two partners see the card that is passed: write 'give ?'."
    elif board.phase is Phase.DISCARD:
        discarder = "maker" if board.card_passed else "dealer"
        return f"Only the {discarder} sees the discard: write 'discard ?'."
    who, suit = board.turn.word, card.suit_under(board.trump)
    if card not in board.rules.deck.cards:
        return f"This game's deck has no {card.words}."
    holder = board.dealer if board.giving else board.upcard_holder
    if card not in outstanding or (card == board.upcard and board.turn is not holder):
        return f"{who} cannot hold the {card.words}: it is known to be elsewhere."
    if suit in board.voids(board.turn):
        return f"{who} did not follow {suit.word} earlier, yet holds the {card.words}."
    has_upcard = board.turn is board.dealer and board.upcard_is_kept and board.upcard in outstanding
    if has_upcard and card != board.upcard:
        if board.trick and board.trick.led is board.trump is not suit:
            return f"{who} picked up the {board.upcard.words}, and so must follow trump."
        if len(board.tricks) == 4:
            return f"{who}'s last card must be the {board.upcard.words} that was picked up."
    return None


def in_hindsight(view: Knowledge) -> str | None:
    """How the hand so far shows that an earlier action broke a house rule."""
    for rule in in_force(view.board.rules):
        if contradiction := rule.contradiction(view):
            return f"{rule.label}: {contradiction}"
    return None


_WAITING_FOR = {
    Phase.BID: "Trump has not been made yet: bid first.",
    Phase.DISCARD: "The dealer must name a card to discard first.",
    Phase.PLAY: "Trump is made, and it is time to play a card.",
    Phase.OVER: "This hand is over.",
}


def _waiting_for(board: Board) -> str:
    if board.giving:
        return "The lone maker's partner must name a card to pass first."
    if board.phase is Phase.DISCARD and board.card_passed:
        return "The lone maker must name a card to discard first."
    return _WAITING_FOR[board.phase]


def _to_its_kind(board: Board, action: Action, cards: Sequence[Card]) -> str | None:
    """Any objection but to which card is discarded or played."""
    if board.phase is Phase.OVER:
        return _WAITING_FOR[Phase.OVER]
    if source := next((rule for rule in HOUSE_RULES if rule.brings(action)), None):
        if source not in in_force(board.rules):
            return f"{source.label} is a house rule, and this game is played without it."
        return by_a_house_rule(board, action, cards)
    if board.answering or action in board.usual_bids():
        return by_a_house_rule(board, action, cards)
    if board.phase is not Phase.BID:
        fits = action.verb is Verb(board.phase.value) and not board.giving
        return None if fits else _waiting_for(board)
    if board.calling_blind:
        return "The joker is turned up, so the dealer first names a suit, as in 'call H'."
    if board.upcard == JOKER:
        return "The dealer must now take up the joker, with a partner or alone."
    if not action.makes_trump:
        return _WAITING_FOR[Phase.BID]
    if not board.turned_down:
        return f"In the first round only {board.offered.word} can be trump: order up or pass."
    return f"{board.offered.word.title()} were turned down, so they cannot be trump."
