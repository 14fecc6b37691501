"""Fronts carry lines in, and text, HTML or JSON out. They know no game."""
