"""Comparing configurations over several seeds."""
