"""The ways to lower an error: one pattern at a time, or a whole batch a step."""
