"""A play-money games hall, and its rules as a library."""
