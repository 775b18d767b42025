"""How good a player is, over many hands."""
