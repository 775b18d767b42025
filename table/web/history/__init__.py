"""Past games, totals and progress."""
