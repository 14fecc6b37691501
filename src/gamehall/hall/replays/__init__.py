"""Finished rounds: keeping them, who may watch them again, and how much of them was luck."""
