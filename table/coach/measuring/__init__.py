"""The one measurement of a position, from which all of the coach's numbers are read."""
