"""The help that the window shows: its pages, and their browser."""
