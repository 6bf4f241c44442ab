"""Scores on test rows, beside those of simple baselines."""
