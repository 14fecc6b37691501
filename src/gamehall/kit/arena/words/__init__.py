"""A fight in text and speech: its news, the map, the answers to questions, hints and the rules."""
