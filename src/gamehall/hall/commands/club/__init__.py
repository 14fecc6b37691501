"""The commands for daily deals, tournaments and game nights."""
