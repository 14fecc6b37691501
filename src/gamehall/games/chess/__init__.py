"""Alyrian chess."""
