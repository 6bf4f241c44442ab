"""Networks whose units compete to stand for the data."""
