"""The game under way: the focus, the hand, moves, questions and notices."""
