"""What has been tapped in, turned into a seat's view. Bad input raises with its cause."""

from collections.abc import Sequence

import numpy as np
from django.http import QueryDict

from table.bots.draws import draw
from table.coach.words import some
from table.engine import (
    DEFEND,
    DEFEND_ALONE,
    HIDDEN_DISCARD,
    HIDDEN_UNDER,
    MISDEAL,
    PLAYS,
    Action,
    Card,
    IllegalError,
    MalformedError,
    Phase,
    Rules,
    Seat,
    SeatView,
    parse_card,
)
from table.formats.position import view_of, write_position

_ANY_BUT_A_BID = (HIDDEN_UNDER, MISDEAL, DEFEND, DEFEND_ALONE, HIDDEN_DISCARD, *PLAYS.values())


def ticked(sent: QueryDict, field: str, count: int) -> list[Card]:
    cards = sorted(set(map(parse_card, sent.getlist(field))))
    if len(cards) != count:
        raise MalformedError(f"Choose {some(count, 'card')}. You chose {len(cards)}.")
    return cards


def at_the_deal(sent: QueryDict, hand: Sequence[Card], upcard: str) -> SeatView:
    fields = {
        "seat": Seat.SOUTH,
        "dealer": sent.get("dealer", ""),
        "hand": list(map(str, hand)),
        "upcard": upcard,
        "actions": [],
        "rules": {name: True for name in Rules._fields if name in sent},
    }
    us, them = _points(sent, "us", "Your score"), _points(sent, "them", "Their score")
    if us is None and them is None:
        return view_of(fields)
    target = _points(sent, "target", "The points to win") or 10
    if max(us or 0, them or 0) >= target:
        raise MalformedError(
            f"A game to {target} is over at that score. Give the score before the hand."
        )
    return view_of(fields | {"score": {"NS": us or 0, "EW": them or 0}, "target": target})


def _points(sent: QueryDict, field: str, name: str) -> int | None:
    text = sent.get(field, "").strip()
    if text and not (text.isdecimal() and len(text) <= 3):
        raise MalformedError(f"{name} must be a whole number, such as 4.")
    return int(text) if text else None


def as_south(view: SeatView) -> SeatView:
    """The same position with the table turned, as everywhere else on the site."""
    board, fields = view.board, write_position(view)
    fields |= {"seat": Seat.SOUTH, "dealer": board.dealer.seen_from(view.seat)}
    if board.score:
        score = board.score.seen_from(view.seat)
        fields["score"] = {"NS": score.ns, "EW": score.ew}
    return view_of(fields)


def possible(view: SeatView) -> SeatView:
    """Raises unless some deal of the unseen cards fits all that has been played."""
    if view.board.phase is not Phase.OVER:
        draw(view, 1, np.random.default_rng(0))
    return view


def awaits_a_hidden_discard(view: SeatView) -> bool:
    """There is nothing to tap in for that, so the analyser steps over it."""
    return view.board.phase is Phase.DISCARD and not view.on_turn


def anothers_options(view: SeatView) -> list[Action]:
    """What the seat on turn can have done, as far as South can tell."""

    def fits(action: Action) -> bool:
        try:
            possible(view.after(action))
        except IllegalError:
            return False
        return True

    return list(filter(fits, (*view.board.usual_bids(), *_ANY_BUT_A_BID)))
