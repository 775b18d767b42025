"""The one panel of advice at the table: a lesson note, a hint or a tip."""

from typing import NamedTuple

from table.coach import hints, lesson, tips, words
from table.engine import Phase, SeatView
from table.store.computers import thinking


class Suggestion(NamedTuple):
    action: str
    order: str
    reason: str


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
    return Guide("hint", suggestion=_suggest(view))


def note(view: SeatView, page: str) -> Guide:
    notes = lesson.notes(view)
    at = next((at for at in range(len(notes)) if str(at + 1) == page), 0)
    suggestion = _suggest(view) if view.on_turn else None
    if suggestion and view.board.phase is Phase.BID:
        suggestion = suggestion._replace(reason=lesson.BID_REASON)
    return Guide("lesson", notes[at].text, notes[at].points_at, suggestion, at + 1, len(notes))


def tip(seen: dict[str, str], turn: str) -> Guide | None:
    due = (text for name, text in tips.TIPS.items() if seen.get(name) == turn)
    return next((Guide("tip", text) for text in due), None)


def _suggest(view: SeatView) -> Suggestion:
    with thinking:
        action, reason = hints.hint(view)
    return Suggestion(str(action), words.order(view.board, action), reason.text)
