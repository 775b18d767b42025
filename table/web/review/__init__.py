"""Reviews of finished hands and games."""
