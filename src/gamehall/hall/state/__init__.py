"""What the hall knows just now, and the change by which alone that is altered."""
