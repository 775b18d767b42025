"""Bringing a visitor's games to another browser."""
