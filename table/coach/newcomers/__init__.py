"""What a newcomer is told at the table: the notes on the first hand, and one-time tips."""
