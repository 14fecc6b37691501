"""Hangman, the handheld word game."""
