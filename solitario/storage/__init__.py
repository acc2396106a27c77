"""Games, statistics, settings and board files on disk."""
