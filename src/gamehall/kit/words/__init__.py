"""What sentences are made of, and how amounts and options are read."""
