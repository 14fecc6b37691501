"""The laws of the board, and how a move is read, named and written down."""
