"""Looking back on a game: where it was lost, its moves, and how the solver would have won."""
