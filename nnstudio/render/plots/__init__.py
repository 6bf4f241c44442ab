"""Paints plots with axes."""
