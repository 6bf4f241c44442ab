"""Prediction intervals, calibrated on held-out errors and wider where the data are noisier."""
