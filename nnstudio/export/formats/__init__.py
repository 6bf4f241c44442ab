"""One file for each format that a network is written in."""
