"""Fnargh, the handheld game of five dice."""
