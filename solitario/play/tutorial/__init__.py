"""Short prepared games, one lesson at a time."""
