"""What looks back: `replay`, `share`, `analyse`, `stats GAME`, `drill mistakes` and `fairness`."""
