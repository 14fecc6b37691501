"""What Immortals can do."""
