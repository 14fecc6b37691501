"""A player's own account and settings."""
