"""Duel blackjack: one player against a dealer who thinks."""
