"""Away from the board: finding a game, offering one to someone, and looking back on old ones."""
