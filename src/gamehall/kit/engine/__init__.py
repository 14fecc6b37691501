"""The one engine: how a game is advanced, what its effects do, and how a round is written down."""
