"""Spider: a search from draw to draw, a proof of loss, and fair hints."""
