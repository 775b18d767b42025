"""Asking the coach what to say at the table. These may search, so they come before drawing.

What comes unasked with a move is left out if the coach is too busy, so that the move is answered.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from table import words, workers
from table.coach.explain import accounts, hints, surprises
from table.coach.explain.reasons import Reason
from table.coach.newcomers import first_hand, tips
from table.engine import Hand, Seat, SeatView
from table.web.table.guide import Guide, Suggestion


def hint(view: SeatView, names: words.Names = words.COMPASS) -> Guide:
    found = _hinted(view, workers.run(hints.hint, view))
    return Guide("hint", suggestion=found._replace(reason=words.by_name(found.reason, names)))


def note(view: SeatView, page: str) -> Guide:
    """A page of the notes on the first hand. One that does not exist gives the first."""
    notes = first_hand.notes(view)
    at = next((at for at in range(len(notes)) if str(at + 1) == page), 0)
    suggested = None
    if view.on_turn and at == len(notes) - 1:  # or a tap on the lit move would skip the rest
        with suppress(workers.BusyError):
            suggested = _in_the_lesson(view)
    return Guide("lesson", notes[at].text, notes[at].points_at, suggested, at + 1, len(notes))


@lru_cache(maxsize=512)  # every newcomer plays the same deal
def _in_the_lesson(view: SeatView) -> Suggestion:
    return _hinted(view, workers.run(first_hand.suggestion, view))


def tip(seen: dict[str, str], turn_id: str) -> Guide | None:
    due = (text for name, text in tips.TIPS.items() if seen.get(name) == turn_id)
    return next((Guide("tip", text) for text in due), None)


def startling(hand: Hand, computers: Mapping[Seat, str]) -> surprises.Surprise | None:
    """Only an expert has a sound reason for a startling move. A partner's matters most."""
    seats = (Seat.NORTH, Seat.WEST, Seat.EAST)
    return surprises.first_in(hand, [seat for seat in seats if computers.get(seat) == "expert"])


def surprise(hand: Hand, computers: Mapping[Seat, str], names: words.Names) -> str:
    """That move with its reason, which takes the coach as long as a hint does."""
    with suppress(workers.BusyError):
        if (found := startling(hand, computers)) and (reason := _accounted_for(found)):
            deed = words.deed(found.view.board, found.move, names).removesuffix(".")
            return f"{deed}: “{words.by_name(reason.text, names)}”"
    return ""


@lru_cache(maxsize=128)  # a finished hand may be drawn many times
def _accounted_for(found: surprises.Surprise) -> Reason | None:
    return workers.run_if_idle(accounts.instead_of, *found)


def suggestion(action: str, order: str, reason: Reason) -> Suggestion:
    return Suggestion(action, order, reason.text, reason.principle or "", reason.title)


def _hinted(view: SeatView, hint: hints.Hint) -> Suggestion:
    return suggestion(str(hint.action), words.order(view.board, hint.action), hint.reason)
