"""Clusters, their grades and their zones on a map."""
