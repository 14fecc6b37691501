"""Serving a hall: its ports and addresses, and how the command line finds one that is running."""
