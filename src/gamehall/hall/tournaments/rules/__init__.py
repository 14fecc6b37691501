"""What follows from a tournament's record alone: formats, pairings, standings, prizes and words."""
