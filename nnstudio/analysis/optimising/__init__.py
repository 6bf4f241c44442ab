"""Searching a trained network's inputs for the best predictions."""
