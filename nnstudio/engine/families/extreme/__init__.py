"""The extreme learning machine: a random hidden layer, and an output layer that is solved for."""
