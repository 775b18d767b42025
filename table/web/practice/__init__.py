"""Drills, and hands played again."""
