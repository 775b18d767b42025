"""A Euchre night's lists of names, plans, scores and standings, as pure functions."""
