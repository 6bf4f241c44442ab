"""Annealing on its defaults, against published optima: python benchmarks/optima.py FOLDER

The folder holds burma14.tsp and berlin52.tsp (TSPLIB), G1.txt and G11.txt (Gset), and the ten cities
of Hopfield and Tank as tsp_hopfield_tank10.csv.
"""

import sys
import time
from pathlib import Path

import numpy as np

import nnstudio

BEST_KNOWN = {
    "tsp_hopfield_tank10.csv": 2.690671,
    "burma14.tsp": 3323,
    "berlin52.tsp": 7542,
    "G1.txt": 11624,
    "G11.txt": 564,
}
SEEDS = 10

if __name__ == "__main__":
    for name, best in BEST_KNOWN.items():
        path = Path(sys.argv[1]) / name
        nnstudio.anneal(path, epochs=1)  # Compiles the kernels, or loads them.
        began = time.perf_counter()
        found = np.array([nnstudio.anneal(path, seed=seed).objective for seed in range(SEEDS)], dtype=float)
        seconds = (time.perf_counter() - began) / SEEDS
        hits = np.isclose(found, best, rtol=1e-6).sum()
        spread = f"{found.min():.7g} to {found.max():.7g}"
        print(f"{name}: {spread}, best known in {hits} of {SEEDS}, {seconds:.2f} s each")
