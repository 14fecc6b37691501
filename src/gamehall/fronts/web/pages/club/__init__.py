"""The pages of daily deals, tournaments and game nights."""
