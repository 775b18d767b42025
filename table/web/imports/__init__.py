"""Reviewing a game that was recorded elsewhere."""
