"""`coach`, `odds` and `drill`."""
