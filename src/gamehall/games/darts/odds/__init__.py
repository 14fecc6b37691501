"""Where a dart lands and where best to aim it, and the coach and the analyst that come of that."""
