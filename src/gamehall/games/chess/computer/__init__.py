"""The computer's chess: the bots and the analyst, and the search and the engine that they ask."""
