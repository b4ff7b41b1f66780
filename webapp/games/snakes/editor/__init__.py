"""What the board editor does to a board, apart from HTTP."""
