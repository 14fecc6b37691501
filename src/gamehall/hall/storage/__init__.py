"""What is kept on disk: one SQLite file, written in groups and read through a second connection."""
