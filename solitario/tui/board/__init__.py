"""The `board` display: cards for the eye, and the mouse."""
