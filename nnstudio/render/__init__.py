"""Draws the engine's figures, for the window and for files alike."""
