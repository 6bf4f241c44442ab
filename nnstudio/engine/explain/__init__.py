"""The arithmetic of a step, for a student to follow."""
