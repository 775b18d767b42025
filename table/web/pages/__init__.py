"""The landing page, the rules, feedback and privacy."""
