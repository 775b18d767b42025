"""The daily five: its page, and starting or resuming an attempt."""
