"""The pages of the club's people: a player, the members, the high scores, and the host's."""
