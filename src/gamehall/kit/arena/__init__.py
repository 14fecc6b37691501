"""One combat model for every arena: orders queue, and a tick resolves them together."""
