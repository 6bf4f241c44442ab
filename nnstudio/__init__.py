"""A desktop simulator of the classical neural networks."""
