"""The model designer and its editors."""
