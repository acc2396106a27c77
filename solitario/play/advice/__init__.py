"""What M, H and V offer, and the searches behind them."""
