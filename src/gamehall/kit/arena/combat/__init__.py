"""From an order to its outcome: whether it may be given, and what the tick that obeys it does."""
