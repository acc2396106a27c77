"""Searches and hints: pure, bounded by states, and run a slice at a time."""
