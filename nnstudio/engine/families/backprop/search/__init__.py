"""Searches for initial weights: a genetic algorithm (GA-BP) and a particle swarm (PSO-BP)."""
