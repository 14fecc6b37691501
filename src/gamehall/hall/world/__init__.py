"""The world: towns, rooms, people and things, from a data file that an operator can replace."""
