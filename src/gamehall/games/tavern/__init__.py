"""Tavern blackjack: one player against a dealer who stands in a town."""
