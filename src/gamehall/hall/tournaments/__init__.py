"""Daily deals, tournaments and game nights: all one model, played at the tables below."""
