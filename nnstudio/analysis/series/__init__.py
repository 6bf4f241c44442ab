"""A series that is predicted from its own past: the automatic choices, and forecasts from any row."""
