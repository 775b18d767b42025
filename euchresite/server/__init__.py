"""The web server of the `euchre` command: uvicorn in front, and Django on every core behind it."""
