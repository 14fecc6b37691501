"""Life around the tables: places, talk, gold and things."""
