"""Paints figures that are made of cells."""
