"""Euchre in and out of text."""
