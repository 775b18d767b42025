"""Self-play and the arena. The game imports nothing from here."""
