"""The hall's own commands, each with its help beside it."""
