"""How much each input matters to a trained network, and how the prediction depends on it."""
