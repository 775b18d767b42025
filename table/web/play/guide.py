"""The coach at the table: a lesson note, a hint, a tip, or a word on a startling move."""

from collections.abc import Mapping
from typing import NamedTuple

from table.bots import expert
from table.coach import hints, lesson, surprises, tips, words, workers
from table.coach.reasons import Reason
from table.engine import Hand, Phase, Seat, SeatView
from table.store.computers import thinker


class Suggestion(NamedTuple):
    action: str
    order: str
    reason: Reason


class Guide(NamedTuple):
    kind: str
    text: str = ""
    points_at: str = ""
    suggestion: Suggestion | None = None
    page: int = 1
    pages: int = 1

    @property
    def next_page(self) -> int:
        return self.page % self.pages + 1


def hint(view: SeatView) -> Guide:
    return Guide("hint", suggestion=_suggest(view, workers.run(hints.hint, view)))


def note(view: SeatView, page: str) -> Guide:
    notes = lesson.notes(view)
    at = next((at for at in range(len(notes)) if str(at + 1) == page), 0)
    suggestion = None
    if view.on_turn:  # a lesson's notes come with each move, which cannot wait for a long search
        suggestion = _suggest(view, thinker.submit(hints.hint, view, expert.AT_THE_TABLE).result())
    if suggestion and view.board.phase is Phase.BID:
        suggestion = suggestion._replace(reason=Reason(lesson.BID_REASON))
    return Guide("lesson", notes[at].text, notes[at].points_at, suggestion, at + 1, len(notes))


def tip(seen: dict[str, str], turn: str) -> Guide | None:
    due = (text for name, text in tips.TIPS.items() if seen.get(name) == turn)
    return next((Guide("tip", text) for text in due), None)


def surprise(hand: Hand, computers: Mapping[Seat, str], names: words.Names) -> str:
    """Only an expert has a sound reason for a startling move. A partner's matters most."""
    experts = [
        seat for seat in (Seat.NORTH, Seat.WEST, Seat.EAST) if computers.get(seat) == "expert"
    ]
    found = thinker.submit(surprises.first_in, hand, experts).result()
    if not found:
        return ""
    deed = words.deed(found.board, found.move, names).removesuffix(".")
    return f"{deed}: “{found.reason.in_own_words().text}”"


def _suggest(view: SeatView, hint: hints.Hint) -> Suggestion:
    return Suggestion(str(hint.action), words.order(view.board, hint.action), hint.reason)
