"""The solver of any game that has no tuned one. It reads only what the game declares."""
