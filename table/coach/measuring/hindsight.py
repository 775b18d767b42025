"""How a hand would end if all four players saw every card, and made no mistake.

No grade or hint may use this. It is only ever shown beside them, as hindsight.
"""

from collections.abc import Hashable

from table.engine import (
    LONE_MARCH,
    SEATS,
    Action,
    Board,
    Card,
    Hand,
    Phase,
    SeatView,
    Side,
    in_suit,
)

Held = tuple[tuple[Card, ...], ...]  # by seat
TRICKS, TO_MAKE_IT = 5, 3


def of_each_option(hand: Hand) -> dict[Action, int]:
    """The net points for the side on turn. An option that leaves trump unmade has none."""
    sign = 1 if hand.board.turn.side is Side.NS else -1
    afters = {action: hand.after(action) for action in hand.to_act.legal()}
    return {
        action: sign * _points(after, -LONE_MARCH, LONE_MARCH)
        for action, after in afters.items()
        if after.board.maker
    }


def _points(hand: Hand, at_least: int, at_most: int) -> int:
    """North-South's, held within the bounds."""
    if hand.board.phase in (Phase.PLAY, Phase.OVER):
        return min(max(_once_hands_are_set(hand), at_least), at_most)
    ours = hand.board.turn.side is Side.NS
    for action in _worth_trying(hand.to_act):
        points = _points(hand.after(action), at_least, at_most)
        at_least, at_most = (points, at_most) if ours else (at_least, points)
        if at_least == at_most:
            break
    return at_least if ours else at_most


def _worth_trying(view: SeatView) -> list[Action]:
    """Of a suit, the best card is the one to pass, and the worst the one to discard."""
    board, legal = view.board, view.legal()
    cards = [action.card for action in legal if action.card]
    suits = (in_suit(cards, card.suit_under(board.trump), board.trump) for card in cards)
    ends = {suit[-1 if board.giving else 0] for suit in suits}
    return [action for action in legal if not action.card or action.card in ends]


def _once_hands_are_set(hand: Hand) -> int:
    board, held = hand.board, tuple(view.held for view in hand.views)
    assert board.result_so_far
    tricks = 0
    if _makers_take(TO_MAKE_IT, board, held, {}):
        tricks = TRICKS if _makers_take(TRICKS, board, held, {}) else TO_MAKE_IT
    return board.result_so_far._replace(tricks=tricks).net(Side.NS)


def _makers_take(wanted: int, board: Board, held: Held, known: dict[Hashable, bool]) -> bool:
    assert board.maker
    if board.trick:
        return _with_the_best_card(wanted, board, held, known)
    won = board.won(board.maker.side)
    if won >= wanted or won + TRICKS - len(board.tricks) < wanted:
        return won >= wanted
    if (state := (held, board.turn, won)) not in known:
        known[state] = _with_the_best_card(wanted, board, held, known)
    return known[state]


def _with_the_best_card(wanted: int, board: Board, held: Held, known: dict[Hashable, bool]) -> bool:
    assert board.maker
    at = SEATS.index(board.turn)

    def after(action: Action) -> bool:
        kept = tuple(card for card in held[at] if card != action.card)
        return _makers_take(wanted, board.after(action), (*held[:at], kept, *held[at + 1 :]), known)

    outcomes = map(after, SeatView(board.turn, board, held[at]).legal())
    return any(outcomes) if board.turn.side is board.maker.side else all(outcomes)
