"""The window. It edits an experiment, and draws the frames that a worker thread makes of it."""
