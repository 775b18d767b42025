"""The coach: all that teaches. It works from one seat's view, and without Django."""
