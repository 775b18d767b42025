"""The table, and starting a game."""
