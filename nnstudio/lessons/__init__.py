"""A lesson as checked data, and those that ship with the studio."""
