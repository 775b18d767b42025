"""The ordinary game, which one person plays with three computers."""
