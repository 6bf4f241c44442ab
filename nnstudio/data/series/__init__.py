"""Rows in time: what dates them, their order, and delay lines."""
