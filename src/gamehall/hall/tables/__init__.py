"""Tables: their modes, seats, steps, timers and results, and what a game may ask of them."""
