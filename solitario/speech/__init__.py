"""Speech, braille and sounds. Knows nothing of the game, and has no words of its own."""
