"""Challenges in generated arenas, and the open arenas of the towns."""
