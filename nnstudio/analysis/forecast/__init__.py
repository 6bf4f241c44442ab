"""The steps past the end of a series, and their band."""
