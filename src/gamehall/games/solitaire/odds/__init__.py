"""The coach of each solitaire."""
