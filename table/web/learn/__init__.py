"""The course: its lessons, and their positions on the table."""
