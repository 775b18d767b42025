"""The one panel of advice at the table: a lesson note, a hint or a tip."""

from typing import NamedTuple

from table.coach import hints, lesson, tips, words
from table.engine import Phase, SeatView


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


def suggest(view: SeatView) -> Suggestion:
    action, reason = hints.hint(view)
    return Suggestion(str(action), words.order(view.board, action), reason.text)


def hint(view: SeatView) -> Guide:
    return Guide("hint", suggestion=suggest(view))


def note(view: SeatView, page: str) -> Guide:
    notes = lesson.notes(view)
    at = next((at for at in range(len(notes)) if str(at + 1) == page), 0)
    suggestion = suggest(view) if view.on_turn else None
    if suggestion and view.board.phase is Phase.BID:
        suggestion = suggestion._replace(reason=lesson.BID_REASON)
    return Guide("lesson", notes[at].text, notes[at].points_at, suggestion, at + 1, len(notes))


def tip(seen: dict[str, str], turn: str) -> Guide | None:
    return next(
        (Guide("tip", text) for name, text in tips.TIPS.items() if seen.get(name) == turn), None
    )
