"""The Train and Weights tabs, and the arithmetic of this step."""
