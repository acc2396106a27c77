"""What Klondike and FreeCell share: 52 card codes, plans made of them, and two searches."""
