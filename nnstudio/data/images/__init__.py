"""Images as tables: a folder of classes, a mask, or on-off patterns."""
