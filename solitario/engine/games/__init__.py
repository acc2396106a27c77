"""One file for each game. `variants.py` is their register."""
