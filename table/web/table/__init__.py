"""Drawing a table from values. Nothing here queries, searches, writes or knows a game's kind."""
