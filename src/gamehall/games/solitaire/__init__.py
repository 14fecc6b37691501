"""The solitaire set: Rakshasa, which is spider, and Klondike, on one table."""
