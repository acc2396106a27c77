"""Looking back on the moves of a game: whether one was a mistake, why, and which were wasted."""
