"""Playing a tournament: its tables, its rounds from first to last, and the work that goes to workers."""
