"""The House rules form."""
