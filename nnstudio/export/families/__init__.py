"""Each family's answer as a program, from raw inputs to the user's units. It is written here only."""
