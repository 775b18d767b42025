"""Hints, and the reason that one move is better than another."""
