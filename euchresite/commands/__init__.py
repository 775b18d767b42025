"""What each `euchre` subcommand does."""
