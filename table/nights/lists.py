"""Reading a list of names as people type it, or paste it from a spreadsheet or a message."""

import csv
import re
from collections.abc import Sequence
from itertools import dropwhile

HEADING_WITHIN = 4  # lines; a spreadsheet may have a title and a date above its heading
_NAME_COLUMN = re.compile(
    r"((full|first|last|given|family|player'?s?|guest)[ _]?)?(sur|fore|nick)?names?"
    r"|players?|partners?|attendees?|first|last",
    re.IGNORECASE,
)
_SURNAME_COLUMN = re.compile(r"(last|family)([ _]?names?)?|surnames?", re.IGNORECASE)
_TITLE = re.compile(
    r".*:|.*\b(euchre|players|names|guests|list|roster|sign.?ups?)\b.*", re.IGNORECASE
)
_TITLE_BEFORE_NAMES = re.compile(r"\s*[^,\t:]*\b(players|names|guests):", re.IGNORECASE)
_NUMBERING = re.compile(r"^(\(?#?\d+\s*([.):]|\s[-–—]\s|\s)|[-–—*]\s|[•·◦▪])\s*(?=\S)")
_NUMBER = re.compile(r"[#(]?\d+[.):]?")
# Only a name is wanted, so an e-mail address or a phone number is dropped unread.
_CONTACT = re.compile(r"(?<!\S)[^\s@]+@[^\s@]+\.\S+|\+?\(?\d[\d ().-]{5,}\d")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
_COUPLE = re.compile(r"\sand\s|\s\+\s|[&/]")


def read_names(text: str, in_couples: bool = False) -> list[str]:
    """With `in_couples`, a line such as "Ann & Bob" is two names."""
    lines = [line for line in text.replace("\ufeff", "").splitlines() if any(_names_in(line))]
    if lines and (title := _TITLE_BEFORE_NAMES.match(lines[0])):
        lines[0] = lines[0][title.end() :]
    rows = _rows(list(dropwhile(_is_a_title, lines)))
    cells = [_NUMBERING.sub("", _CONTACT.sub("", cell).strip()) for row in rows for cell in row]
    if in_couples:
        cells = [name.strip() for cell in cells for name in _COUPLE.split(cell)]
    names = list(filter(None, cells))
    # Some organisers give each player a number in place of a name.
    return [name for name in names if not _NUMBER.fullmatch(name)] or names


def _rows(lines: Sequence[str]) -> list[list[str]]:
    """The names on each line. Under a heading of several columns, only some cells hold any."""
    rows = [_names_in(line) for line in lines]
    for at, row in enumerate(rows[:-1][:HEADING_WITHIN]):
        if len(row) > 1 and any(map(_NAME_COLUMN.fullmatch, row)):
            separator = next((mark for mark in "\t;" if mark in lines[at]), ",")
            heading, *cells = (_cells(line, separator) for line in lines[at:])
            return [_under(heading, one) for one in cells]
    if rows and _NAME_COLUMN.fullmatch(rows[0][0]):
        del rows[0][0]
    return rows


def _cells(line: str, separator: str) -> list[str]:
    (cells,) = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _names_in(line: str) -> list[str]:
    cells = _cells(re.sub("[\t;\uff0c\u3001]", ",", line), ",")
    if len(cells) > 1 and "," in line:  # as in "Ann, Bob and Cy"
        cells[-1:] = _AND.split(cells[-1])
    return cells


def _is_a_title(line: str) -> bool:
    """Or all that was left of a line once its title was taken off."""
    cells = [*filter(None, _names_in(line))]
    return len(cells) < 2 and all(map(_TITLE.fullmatch, cells))


def _under(heading: Sequence[str], row: Sequence[str]) -> list[str]:
    """A surname's column is joined to the one for the first name."""
    columns = [pair for pair in zip(heading, row, strict=False) if _NAME_COLUMN.fullmatch(pair[0])]
    if not any(_SURNAME_COLUMN.fullmatch(title) for title, _ in columns):
        return [cell for _, cell in columns]
    columns.sort(key=lambda column: bool(_SURNAME_COLUMN.fullmatch(column[0])))
    return [" ".join(cell for _, cell in columns)]
