"""One-time tips for what a first hand may not show. Their names are stored."""

from collections.abc import Container

from table.engine import HOUSE_RULES, JOKER, HouseRule, Phase, SeatView, in_force

TIPS = {
    **{rule.name: f"House rule: {rule.label}. {rule.summary}" for rule in HOUSE_RULES},
    "second round": "The upcard was turned down. Now any other suit may be named as trump.",
    "thrown in": "After eight passes the cards are thrown in, and the next seat deals.",
    "sitting out": "Your partner went alone, so you sit this hand out, but share its result.",
    "alone": "A maker who goes alone plays without a partner, and scores four for all five tricks.",
    "euchre": "Makers who take fewer than three tricks are euchred: the other side scores two.",
    "march": "Taking all five tricks is a march. It scores two, or four for a lone maker.",
}


def due(view: SeatView) -> list[str]:
    """The names of the tips that fit this moment, but for those on house rules."""
    board, result = view.board, view.board.result
    fits = {
        "second round": board.naming_trump and board.turned_down,
        "thrown in": board.phase is Phase.OVER and not result and not board.misdealt,
        "sitting out": view.seat in board.sitting_out,
        "alone": board.alone and view.seat not in board.sitting_out,
        "euchre": result and result.euchred and not result.defended_alone,
        "march": result and result.march,
    }
    return [name for name, fitting in fits.items() if fitting]


def first_new(view: SeatView, seen: Container[str], in_lesson: bool) -> str | None:
    """The lesson's notes take a tip's place and explain no house rule, so those tips wait."""
    rules = [rule for rule in in_force(view.board.rules) if rule.comes_up(view) and not in_lesson]
    rules.sort(key=lambda rule: not _shapes_this_turn(rule, view))
    names = [*(rule.name for rule in rules), *due(view)]
    return next((name for name in names if name not in seen), None)


def _shapes_this_turn(rule: HouseRule, view: SeatView) -> bool:
    """Does it add a choice to those in front of the seat, or take one away?"""
    if view.board.upcard == JOKER and view.board.naming_trump:
        return rule.name == "benny"
    adds = any(map(rule.brings, view.legal()))
    return adds or any(
        rule.objection(view.board, one, view.held) for one in view.board.usual_bids()
    )
