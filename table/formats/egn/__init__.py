"""Euchre Game Notation: version 1.4 is written, and 1.0 to 1.6 are read."""

from table.formats.egn.reading import LARGEST_FILE, MOST_DEALS, RecordedGame, read
from table.formats.egn.writing import write

__all__ = ["LARGEST_FILE", "MOST_DEALS", "RecordedGame", "read", "write"]
