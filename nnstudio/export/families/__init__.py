"""Each family's prediction as a program, from raw inputs to the user's units. It is written here only."""
