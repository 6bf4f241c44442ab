"""Writes the synthetic data of the map samples: python samples/generate_som.py"""

import numpy as np
from generate import write

LETTERS = {
    "C": ".#### #.... #.... #.... .####",
    "O": ".###. #...# #...# #...# .###.",
    "E": "##### #.... ####. #.... #####",
    "F": "##### #.... ####. #.... #....",
    "I": "##### ..#.. ..#.. ..#.. #####",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "X": "#...# .#.#. ..#.. .#.#. #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
}
# The mean pH, dissolved oxygen, ammonia and salinity of each kind of water, and how far each scatters.
WATERS = {
    "spring": ((7.2, 9.5, 0.15, 0.2), (0.2, 0.6, 0.04, 0.05)),
    "farm ditch": ((7.9, 6.0, 1.6, 0.7), (0.2, 0.8, 0.3, 0.15)),
    "outfall": ((6.7, 2.8, 3.6, 1.0), (0.2, 0.6, 0.4, 0.2)),
    "estuary": ((8.1, 7.5, 0.5, 14), (0.15, 0.7, 0.12, 2.0)),
}


def write_square() -> None:
    points = np.random.default_rng(1).uniform(0, 1, (400, 2)).round(3)
    write("som-unfolding/synthetic_square.csv", ["x", "y"], points.tolist())


def write_smudged_letters() -> None:
    rng = np.random.default_rng(2)
    rows = []
    for letter, art in LETTERS.items():
        for _ in range(12):
            cells = np.array([cell == "#" for cell in art.replace(" ", "")])
            cells[rng.integers(len(cells))] ^= True
            rows.append([letter, *cells.astype(int).tolist()])
    header = ["letter", *(f"r{row}c{column}" for row in range(1, 6) for column in range(1, 6))]
    write("som-letters/synthetic_letters.csv", header, rows)


def write_waters() -> None:
    rng = np.random.default_rng(3)
    rows = [
        [*sample, kind]
        for kind, (mean, scatter) in WATERS.items()
        for sample in rng.normal(mean, scatter, (40, 4)).round(2).tolist()
    ]
    write("som-waters/synthetic_waters.csv", ["pH", "oxygen", "ammonia", "salinity", "source"], rows)


if __name__ == "__main__":
    write_square()
    write_smudged_letters()
    write_waters()
