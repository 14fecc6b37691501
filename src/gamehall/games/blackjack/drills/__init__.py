"""Practice at the chart, at the count, and at the plays that the count changes."""
