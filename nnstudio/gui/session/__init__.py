"""The open document and its training. Panels read it, and send it orders."""
