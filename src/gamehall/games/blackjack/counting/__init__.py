"""Counting cards: the Hi-Lo count, the plays that it changes, and the engine that tries them at speed."""
