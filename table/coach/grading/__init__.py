"""What each choice in a finished hand cost, and what the partner's moves gave away."""
