"""The hall: players, gold, places and tables. The only owner of time, chance and storage."""
