"""The routes of a live game, for every kind of game."""
