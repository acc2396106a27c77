"""FreeCell's solver and hints."""
