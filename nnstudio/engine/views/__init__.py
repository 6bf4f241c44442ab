"""Views that suit more than one family. Each turns a snapshot into a figure."""
