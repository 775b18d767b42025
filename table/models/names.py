"""What people are called: the name that they typed, or else their face."""

import unicodedata
from collections.abc import Iterable
from typing import Protocol

from table.engine import Seat
from table.models.options import Face

LONGEST = 20  # characters
_THE_TABLES_OWN = {"you", "computer", "partner", *(seat.word.casefold() for seat in Seat)}
_TURNS_TEXT_ROUND = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_ISOLATED = "\N{FIRST STRONG ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def face(self) -> str: ...


def tidied(typed: str) -> str:
    """On one line, with no control character. It is blank if nothing in it can be seen."""
    kept = "".join(
        one
        for one in " ".join(unicodedata.normalize("NFC", typed).split())
        if unicodedata.category(one) != "Cc"
        if unicodedata.bidirectional(one) not in _TURNS_TEXT_ROUND
    )
    return kept.strip() if any(unicodedata.category(one)[0] in "LNPS" for one in kept) else ""


def isolated(name: str) -> str:
    """So that one which is written from right to left turns no words round beside it."""
    right_to_left = any(unicodedata.bidirectional(one) in ("R", "AL") for one in name)
    return _ISOLATED.format(name) if right_to_left else name


def called(person: Named, company: Iterable[Named]) -> str:
    """A name that could be taken for another at the table has its owner's face after it.

    It is blank for someone who has deleted their history.
    """
    face = Face(person.face).label if person.face else ""
    if not person.name:
        return face
    others = {(one.name or one.face).casefold() for one in company if one.face != person.face}
    name = isolated(person.name)
    return f"{name} ({face})" if person.name.casefold() in others | _THE_TABLES_OWN else name
