"""`coach` and `odds`."""
