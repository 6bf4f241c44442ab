"""Writes the synthetic data of the Boltzmann samples: python samples/generate_annealing.py"""

import numpy as np
from generate import write

if __name__ == "__main__":
    rng = np.random.default_rng(4)
    write("annealing-tour/synthetic_cities.csv", ["x", "y"], rng.uniform(0, 100, (10, 2)).round().tolist())
    pairs = np.argwhere(np.triu(rng.random((24, 24)) < 0.2, 1)) + 1
    write(
        "annealing-cut/synthetic_edges.csv", ["from", "to", "weight"], [[*pair, 1] for pair in pairs.tolist()]
    )
    upper = np.triu(rng.normal(0, 1, (5, 5)).round(1), 1)
    matrix = np.column_stack([upper + upper.T, rng.normal(0, 0.5, 5).round(1)]) + 0.0
    write(
        "boltzmann-states/synthetic_weights.csv",
        [*(f"u{n}" for n in range(1, 6)), "threshold"],
        matrix.tolist(),
    )
    write("annealing-queens/board.csv", ["row"], [[row] for row in range(1, 9)])
    names = [f"{side}{n}" for side in "ab" for n in range(1, 5)]
    write("boltzmann-encoder/encoder.csv", names, np.tile(np.eye(4, dtype=int), 2).tolist())
