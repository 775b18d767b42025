"""Hints, grades, drills and the lesson. All work from one seat view, without Django."""
