"""Darts: cricket, 301 and 501 on a regulation board."""
