"""CSV in which a person's text stays text, however a spreadsheet is told to split it."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from typing import TextIO

_BIDI_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_SIGN = "[=+@\\-\uff1d\uff0b\uff20\uff0d\ufe66\ufe62\ufe6b\ufe63]"  # in full and small widths too
# A spreadsheet may begin a cell after any mark, space or line break, whatever the quotes say.
_FORMULA = re.compile(
    rf"""
    (?<![^\W_])                        # not within a word, as in well-played
    (?!(?<=[^\W_][ ]){_SIGN}[ ])       # nor standing alone after one, as in 2 + 2
    (?={_SIGN})
    """,
    re.VERBOSE,
)


def write_csv(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Numbers and dates are written as they are. `file` must have been opened with newline=""."""
    csv.writer(file).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )


def _as_text(text: str) -> str:
    """With an apostrophe wherever a formula could begin."""
    return _FORMULA.sub("'", inert(text))


def inert(text: str) -> str:
    """The text with anything that a terminal would obey spelled out."""
    return "".join(
        char.encode("unicode_escape").decode()
        if char not in "\n\t" and (unicodedata.category(char) == "Cc" or char in _BIDI_CONTROLS)
        else char
        for char in text
    )
