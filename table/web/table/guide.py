"""What the coach says beside the hand: a lesson's note, a hint, a tip, or a verdict on a move."""

from typing import NamedTuple


class Suggestion(NamedTuple):
    action: str
    order: str  # the action in words
    reason: str
    principle: str = ""  # the name of the one behind the reason, if there is one
    title: str = ""  # of that principle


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
