"""Play my deals: a finished game as a link, and how each person did with its cards."""
