"""Euchre nights: parties that play rounds with real cards, on screens, or both."""
