"""Commands in, events out. Knows no words and no screens."""
