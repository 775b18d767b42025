"""Making the questions that the drills ask."""
