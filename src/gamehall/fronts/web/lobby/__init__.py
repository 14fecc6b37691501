"""The lobby: a card for each game, the room that the player stands in, and the door."""
