"""A line is read once, finds its command, and goes one way down. Each command has its help beside it."""
